/* A maze's own lines, in any style, and the route through them. */
#ifndef MM_MAZE_DRAWING_H
#define MM_MAZE_DRAWING_H

#include "scene.h"

bool mm_draw_maze(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);
bool mm_draw_route(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);

#endif
