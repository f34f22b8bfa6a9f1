/* In a scenery, a maze that is shaped like a picture is painted like it. */
#ifndef MM_FIGURE_FLOOR_H
#define MM_FIGURE_FLOOR_H

#include "scene.h"

/* In pale colours, on which its walls and a pencil show. It leaves a clip. */
void mm_paint_figure(const mm_scene *scene, const mm_brush *brush);

#endif
