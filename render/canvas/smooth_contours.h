#ifndef MM_SMOOTH_CONTOURS_H
#define MM_SMOOTH_CONTOURS_H

#include "canvas.h"
#include "contours.h"

/* As one shape, from the middle of each side to that of the next, which rounds its corners. */
void mm_draw_smooth_contours(const mm_contours *contours, mm_transform transform,
                             mm_canvas *canvas);

#endif
