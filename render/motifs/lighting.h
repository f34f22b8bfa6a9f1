/* Light falls from the upper left of the page, so flat shapes look round if their other side is
 * left in shade. */
#ifndef MM_LIGHTING_H
#define MM_LIGHTING_H

#include "freehand.h"

/* The way that shadows fall. */
#define MM_SHADEWARD ((mm_point){0.6, 0.8})

/* Each shape of the path, less a crescent of about that depth. What is thin keeps most of its
 * width. The path is first drawn by that hand, unless it is NULL, so that the lit side lies within
 * what the same hand filled. */
void mm_trace_lit_side(const char *path, mm_transform transform, const mm_freehand *hand,
                       double depth, mm_canvas *canvas);

#endif
