/* Straight stretches of road, on which a bridge could be built. */
#ifndef MM_STRETCHES_H
#define MM_STRETCHES_H

#include "canvas.h"

enum { MM_STRETCH_POINTS = 9 };

/* Evenly along the middle of a road, about two of its widths from end to end. */
typedef struct {
    mm_point points[MM_STRETCH_POINTS];
    double width;
    bool is_bridge;
} mm_stretch;

static inline mm_point mm_stretch_middle(const mm_stretch *stretch)
{
    return stretch->points[MM_STRETCH_POINTS / 2];
}

/* At that share of its length; and so many of its widths to the right of that. */
mm_point mm_stretch_heading(const mm_stretch *stretch, double along);
mm_point mm_on_stretch(const mm_stretch *stretch, double along, double aside);

#endif
