/* The straight stretches of road on which bridges are built. */
#ifndef MM_STRETCHES_H
#define MM_STRETCHES_H

#include "canvas.h"

typedef struct {
    mm_point from, to;
    double width;
} mm_stretch;

/* At that share of its length, and so many of its widths to the right. */
static inline mm_point mm_on_stretch(const mm_stretch *stretch, double along, double aside)
{
    return mm_offset(mm_between(stretch->from, stretch->to, along),
                     mm_right_of(mm_heading(stretch->from, stretch->to)), aside * stretch->width);
}

#endif
