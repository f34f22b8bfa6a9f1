/* The order in which a plotter's pen takes its strokes. */
#ifndef MM_STROKE_ORDER_H
#define MM_STROKE_ORDER_H

#include "canvas.h"

typedef struct {
    mm_point from, to;
    uint32_t first, count; /* the caller's */
    bool is_reversed;
} mm_stroke;

/* Reorders and turns strokes that are in a fair order already. The first stays as it is. */
void mm_shorten_travel(mm_stroke *strokes, size_t count);

#endif
