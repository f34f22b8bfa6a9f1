/* A maze on the floor of a plate. */
#ifndef MM_PLATE_DRAWING_H
#define MM_PLATE_DRAWING_H

#include "scene.h"

/* What a scenery must keep clear of, in any colours. */
void mm_outline_plate(const mm_scene *scene, mm_canvas *canvas);

void mm_draw_plate_shadow(const mm_scene *scene, const mm_brush *brush);

/* With its floor, and the ways to that from the pictures at the ends. */
void mm_draw_scene_plate(const mm_scene *scene, mm_canvas *canvas);

#endif
