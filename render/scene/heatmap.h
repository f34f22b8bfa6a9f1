/* Cells tinted by their distance from the start. */
#ifndef MM_HEATMAP_H
#define MM_HEATMAP_H

#include "scene.h"

/* For a tint from 1 to MM_HEAT_TINTS. */
mm_color mm_heat_color(const mm_scene *scene, unsigned tint);

bool mm_draw_heatmap(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);

#endif
