/* A canvas that turns all paths into short lines, for its owner to measure or mark. */
#ifndef MM_FLATTENING_H
#define MM_FLATTENING_H

#include "canvas.h"

typedef struct mm_flattening mm_flattening;

typedef void mm_line_fn(const mm_flattening *flattening, mm_point from, mm_point to);

/* A filled shape gives its outline, and an image its box. */
struct mm_flattening {
    mm_canvas canvas;
    mm_line_fn *on_line;
    void *context;
    double longest; /* of the lines that stand for a curve */
    mm_pen pen;
    mm_point at, first;
};

mm_flattening mm_flattening_begin(mm_line_fn *each_line, void *context, double longest);

/* Closes the last filled shape. */
void mm_flattening_end(mm_flattening *flattening);

#endif
