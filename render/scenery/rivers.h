/* A river that winds between the roads, and under them at bridges. */
#ifndef MM_RIVERS_H
#define MM_RIVERS_H

#include "landscape.h"

/* Only its water, and nothing if the landscape has no course for it. */
void mm_take_river(const mm_landscape *landscape, mm_plot *water);

/* Lays one out along the landscape's course, if that has bridges or runs through a lake; and takes
 * it on the plot. */
void mm_add_river(mm_landscape *landscape, mm_plot *plot, mm_task *task);

/* area_drawing.c: its banks and water, which lie over any roadside and under the roads. */
void mm_draw_river(const mm_landscape *landscape, const mm_brush *brush, mm_box window);

#endif
