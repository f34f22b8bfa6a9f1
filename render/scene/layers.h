/* Draws any window of a scene onto a canvas, and stores no shapes: vector formats ask once, PNG
 * band by band, a poster page by page. */
#ifndef MM_LAYERS_H
#define MM_LAYERS_H

#include "scene.h"

/* From the bottom up. */
typedef enum {
    MM_GROUND_LAYER,
    MM_HEAT_LAYER,
    MM_MAZE_LAYER,
    MM_ROUTE_LAYER,
    MM_MARKS_LAYER,
    MM_PICTURES_LAYER,
    MM_ITEMS_LAYER,
    MM_CLUES_LAYER,
    MM_CAPTION_LAYER,
    MM_LAYERS
} mm_layer;

/* Neither draws the background. */
bool mm_scene_draw(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);
bool mm_scene_draw_layer(const mm_scene *scene, mm_layer layer, mm_canvas *canvas, mm_box window,
                         mm_task *task);

/* Lists the colours that it draws with, the maze's own first. */
mm_inks mm_scene_inks(const mm_scene *scene);

#endif
