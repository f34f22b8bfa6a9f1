/* A maze's walls, built of its scenery's material. */
#ifndef MM_BUILT_WALLS_H
#define MM_BUILT_WALLS_H

#include "scene.h"

/* If its layout gives them bulk. From then on the scene draws them so. */
bool mm_build_scene_walls(mm_scene *scene, mm_task *task);

#endif
