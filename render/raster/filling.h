/* The samples that closed contours wind round. All lengths are in samples. */
#ifndef MM_FILLING_H
#define MM_FILLING_H

#include "samples.h"

typedef struct {
    mm_slant slant;
    mm_lines lines; /* that it crosses within the band */
    int winding;
    double x; /* on the line being filled */
} mm_shape_edge;

/* A shape, without the edges that cross no line of the band. It begins as zeros. */
typedef struct {
    mm_shape_edge *edges;
    size_t count, capacity;
    double left, right;
} mm_filled_shape;

void mm_shape_add_edge(mm_filled_shape *shape, const mm_samples *samples, mm_point from,
                       mm_point to, mm_task *task);
/* Draws the shape, and leaves it empty for the next. */
void mm_shape_fill(mm_filled_shape *shape, mm_samples *samples);

#endif
