#ifndef MM_PICTURE_DRAWING_H
#define MM_PICTURE_DRAWING_H

#include "scene.h"

void mm_draw_placed_picture(const mm_scene *scene, const mm_placed_picture *placed,
                            mm_canvas *canvas);

#endif
