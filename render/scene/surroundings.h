/* The scenery round a maze. */
#ifndef MM_SURROUNDINGS_H
#define MM_SURROUNDINGS_H

#include "scene.h"

/* Once the layout is final, and only where the scenery is to show. */
bool mm_scene_add_scenery(mm_scene *scene, const char *const signs[2], mm_task *task);

void mm_draw_surroundings(const mm_scene *scene, mm_canvas *canvas, mm_box window);

#endif
