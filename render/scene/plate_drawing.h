/* A maze on the floor of a plate. */
#ifndef MM_PLATE_DRAWING_H
#define MM_PLATE_DRAWING_H

#include "scene.h"

/* What a scenery must keep clear of, in any colours. */
void mm_outline_plate(const mm_scene *scene, mm_canvas *canvas);

/* With its floor, and the ways to that from the pictures at the ends. It leaves a clip. */
void mm_draw_scene_plate(const mm_scene *scene, mm_canvas *canvas);

#endif
