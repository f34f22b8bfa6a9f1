/* One line or curve to stand for a row of points. */
#ifndef MM_CURVE_FIT_H
#define MM_CURVE_FIT_H

#include "point.h"

#include <stddef.h>

enum { MM_MOST_FITTED_POINTS = 129 };

typedef struct {
    const mm_point *points;
    size_t count;           /* from 2 to MM_MOST_FITTED_POINTS */
    mm_point leaves, meets; /* unit vectors along it: inwards from its first point, and its last */
} mm_trace;

typedef struct {
    unsigned degree;    /* 1 for a line, 2 or 3 for a curve, and 0 if none fits */
    mm_point points[4]; /* as a cubic, whatever its degree */
} mm_curve_fit;

/* The lowest degree that passes within `tolerance` of every point. It has the same ends, and a
 * curve has the same directions there, so what was smooth stays so. */
mm_curve_fit mm_fit_curve(const mm_trace *trace, double tolerance);

#endif
