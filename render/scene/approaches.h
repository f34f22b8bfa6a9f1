/* In a scenery, the paths that lead to the gaps of a maze of walls, from a clearing for each end's
 * picture. */
#ifndef MM_APPROACHES_H
#define MM_APPROACHES_H

#include "scene.h"

/* All of them, and `beyond` more on every side. */
void mm_paint_approaches(const mm_scene *scene, mm_color color, double beyond, mm_canvas *canvas);

#endif
