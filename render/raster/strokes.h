/* The samples that a straight stroke covers. All lengths are in samples. */
#ifndef MM_STROKES_H
#define MM_STROKES_H

#include "samples.h"

static inline mm_box mm_stroke_bounds(mm_point a, mm_point b, double half_width)
{
    const mm_box axis = {{MM_MIN(a.x, b.x), MM_MIN(a.y, b.y)},
                         {MM_MAX(a.x, b.x), MM_MAX(a.y, b.y)}};
    return mm_box_grow(axis, half_width, half_width);
}

/* With a square tip, level or upright. */
void mm_stroke_box(mm_samples *samples, mm_point from, mm_point to, double half_width);
/* With a round tip. */
void mm_stroke_capsule(mm_samples *samples, mm_point from, mm_point to, double half_width);

#endif
