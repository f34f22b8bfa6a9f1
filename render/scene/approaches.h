/* In a scenery, the paths that lead to the gaps of a maze of walls, from a clearing for each end's
 * picture. */
#ifndef MM_APPROACHES_H
#define MM_APPROACHES_H

#include "scene.h"

/* A clearing fills the place that was kept for its picture. */
mm_box mm_box_in_clearing(const mm_picture *picture, mm_art art, mm_box clearing);

/* All of them, and `beyond` more on every side. */
void mm_paint_approaches(const mm_scene *scene, mm_color color, double beyond, mm_canvas *canvas);

#endif
