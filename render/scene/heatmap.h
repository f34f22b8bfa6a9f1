/* Cells tinted by their distance from the start. */
#ifndef MM_HEATMAP_H
#define MM_HEATMAP_H

#include "scene.h"

/* For a band from 1 to MM_HEAT_BANDS. */
mm_color mm_heat_color(const mm_scene *scene, unsigned band);

bool mm_draw_heatmap(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);

#endif
