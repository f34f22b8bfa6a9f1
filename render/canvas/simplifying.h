/* A canvas that passes on what it is given in fewer steps: where one line or curve passes near
 * enough to several, it stands for them. Corners, and the ends of strokes, stay where they are. */
#ifndef MM_SIMPLIFYING_H
#define MM_SIMPLIFYING_H

#include "canvas.h"
#include "curve_fit.h"

enum {
    MM_SAMPLES_A_STEP = 4,
    MM_MOST_SIMPLIFIED_STEPS = 128 /* it holds no more: then it passes them on, and begins afresh */
};

typedef struct {
    mm_curve_fit curve;     /* of degree 0 for an arc, whose centre is then its second point */
    mm_point leaves, meets; /* as in an mm_trace */
} mm_held_step;

typedef struct {
    mm_canvas canvas;
    mm_canvas *to;
    double tolerance;
    /* The steps since the last corner, and points along them. */
    size_t count;
    mm_held_step steps[MM_MOST_SIMPLIFIED_STEPS];
    mm_point samples[MM_MOST_SIMPLIFIED_STEPS * MM_SAMPLES_A_STEP + 1];
} mm_simplifying;

/* All is passed on by the time that a group ends. */
mm_simplifying mm_simplifying_begin(mm_canvas *to, double tolerance);

#endif
