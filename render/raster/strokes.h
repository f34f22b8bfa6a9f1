/* The samples that a straight stroke covers. All lengths are in samples. */
#ifndef MM_STROKES_H
#define MM_STROKES_H

#include "samples.h"

/* With a square tip, level or upright. */
void mm_stroke_box(mm_samples *samples, mm_point from, mm_point to, double half_width);
/* With a round tip. */
void mm_stroke_capsule(mm_samples *samples, mm_point from, mm_point to, double half_width);

#endif
