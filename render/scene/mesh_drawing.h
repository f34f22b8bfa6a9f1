/* What a mesh has as contours: its outline, its ornament and its tubes. */
#ifndef MM_MESH_DRAWING_H
#define MM_MESH_DRAWING_H

#include "scene.h"

/* The border with its gaps, and then the ornament. */
bool mm_draw_border(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);

bool mm_draw_mesh_tubes(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);

#endif
