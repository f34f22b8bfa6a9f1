/* Roads. Each cell draws curves from the middle of one of its passages to the middle of the next:
 * all edges first, and then all surfaces, so that forks are clean. */
#ifndef MM_ROAD_DRAWING_H
#define MM_ROAD_DRAWING_H

#include "road_curves.h"

bool mm_draw_roads(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);

mm_color mm_land_color(const mm_scene *scene);

/* The roads and clearings in one colour, reaching so far beyond their surfaces. */
void mm_paint_roads(const mm_scene *scene, mm_color color, double beyond, mm_canvas *canvas,
                    mm_box window);

#endif
