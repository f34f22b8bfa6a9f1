/* The marks at the start and finish. */
#ifndef MM_MARKS_H
#define MM_MARKS_H

#include "scene.h"

void mm_draw_marks(const mm_scene *scene, mm_canvas *canvas);

/* Whether any mark needs smoothed edges to look right in pixels. */
bool mm_marks_are_curved(const mm_scene *scene);

/* Whether any mark is cut out of the ink, in mm_scene_paper's colour. */
bool mm_marks_use_paper(const mm_scene *scene);

/* An arrow, or a star, with the canvas's pen. */
void mm_trace_usual_mark(bool is_start, mm_point center, double size, mm_canvas *canvas);

/* A square round the place of an end's mark. */
mm_box mm_mark_box(const mm_scene *scene, size_t end);

#endif
