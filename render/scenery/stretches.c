#include "stretches.h"

enum { LAST = MM_STRETCH_POINTS - 1 };

/* Beyond its ends it runs straight on. */
static mm_point point_at(const mm_stretch *stretch, double along)
{
    const size_t before = (size_t)MM_CLAMP(along * LAST, 0, LAST - 1);
    return mm_between(stretch->points[before], stretch->points[before + 1],
                      along * LAST - (double)before);
}

mm_point mm_stretch_heading(const mm_stretch *stretch, double along)
{
    return mm_heading(point_at(stretch, along - 1.0 / LAST), point_at(stretch, along + 1.0 / LAST));
}

mm_point mm_on_stretch(const mm_stretch *stretch, double along, double aside)
{
    return mm_offset(point_at(stretch, along), mm_right_of(mm_stretch_heading(stretch, along)),
                     aside * stretch->width);
}
