/* What a mesh has as contours: its outline, its ornament and its tubes. */
#ifndef MM_MESH_DRAWING_H
#define MM_MESH_DRAWING_H

#include "scene.h"

/* The border with its gaps, and then the ornament. */
bool mm_draw_border(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);

/* Of a maze in a motif's shape. It leaves a clip, so it must come last in its group. */
bool mm_draw_figure_face(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);

bool mm_draw_mesh_tubes(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);

#endif
