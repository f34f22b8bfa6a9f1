/* The things of a puzzle with rules. */
#ifndef MM_ITEM_DRAWING_H
#define MM_ITEM_DRAWING_H

#include "scene.h"

/* By the cell: a road widens to this radius round a thing. */
#define MM_LAY_BY 0.47

void mm_draw_item(const mm_scene *scene, const mm_item *item, mm_canvas *canvas);
void mm_draw_items(const mm_scene *scene, mm_canvas *canvas, mm_box window);

/* Where the route is shown, numbers its keys in the order of fetching. */
void mm_number_keys(const mm_scene *scene, const mm_typesetter *setter);

#endif
