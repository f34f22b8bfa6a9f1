/* A canvas that passes on what it is given a little awry, as a hand would draw it: leaning, bowed
 * and sagging. What stands on the foot of the box stays there, and nothing rises above its top. */
#ifndef MM_FREEHAND_H
#define MM_FREEHAND_H

#include "canvas.h"

typedef struct {
    mm_canvas canvas;
    mm_canvas *to;
    mm_box box;
    double lean, bow, belly, sag, tilt; /* by the box's width or height */
    mm_point at;
} mm_freehand;

/* Nothing moves by much more than `most` of the box's width or height. Each manner is another
 * drawing. It takes only pens, lines and curves. */
mm_freehand mm_freehand_begin(mm_canvas *to, mm_box box, double most, uint64_t manner);

#endif
