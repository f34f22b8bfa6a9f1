/* Boxes with questions, and the links between them. */
#ifndef MM_BOX_DRAWING_H
#define MM_BOX_DRAWING_H

#include "scene.h"

void mm_draw_boxes(const mm_scene *scene, mm_canvas *canvas);
void mm_draw_box_route(const mm_scene *scene, mm_canvas *canvas);

/* All questions have one size, and all answers. If `may_drop`, those with no room are left out. */
void mm_draw_box_text(const mm_scene *scene, const mm_typesetter *setter, bool may_drop);

#endif
