/* Ponds. Each takes the shape of a gap between laid roads, so that it seems to
 * have been drawn for its page. */
#ifndef MM_AREAS_H
#define MM_AREAS_H

#include "landscape.h"

/* Lays out that thing's area where there is most room, if that is enough; fills it; and takes it on
 * the plot. */
void mm_add_area(mm_landscape *landscape, const mm_thing *thing, mm_plot *plot, mm_task *task);

/* area_drawing.c */
void mm_draw_area(const mm_landscape *landscape, const mm_brush *brush, mm_box window);

/* Likewise: the lake round roads that are flooded. */
void mm_draw_shore(const mm_landscape *landscape, const mm_rim *shore, const mm_brush *brush,
                   mm_box window);

/* planting.c: fills one that is not yet taken on the plot. `ground` has its pixels. If it would
 * look bare, it adds nothing and returns false. */
bool mm_fill_area(mm_landscape *landscape, mm_area *area, const mm_plot *ground, mm_plot *plot,
                  mm_task *task);

/* Likewise, for the landscape's river. */
void mm_stock_river(mm_landscape *landscape, const mm_plot *water, mm_plot *plot, mm_task *task);

#endif
