/* Walls that swell where a photograph is dark. */
#ifndef MM_PHOTO_WALLS_H
#define MM_PHOTO_WALLS_H

#include "scene.h"

void mm_draw_photo_walls(const mm_scene *scene, mm_canvas *canvas, mm_box window);

#endif
