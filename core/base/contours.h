/* Closed polygons. What they enclose is on their right, so a hole runs anticlockwise. */
#ifndef MM_CONTOURS_H
#define MM_CONTOURS_H

#include "position.h"

/* It begins as zeros. */
typedef struct {
    mm_position *points;
    size_t point_count, point_capacity;
    uint32_t *ends; /* by contour: the index after its last point */
    size_t count, capacity;
} mm_contours;

/* Adds a point to the open contour, unless it repeats the last. */
bool mm_contours_add(mm_contours *contours, mm_position point, mm_task *task);

/* Ends the open contour, or drops it if it has fewer than three points. */
bool mm_contours_close(mm_contours *contours, mm_task *task);

/* Leaves it empty. */
void mm_contours_free(mm_contours *contours);

mm_bounds mm_contours_bounds(const mm_contours *contours, mm_bounds so_far);

/* Each point is multiplied by part / whole, and then shifted. */
typedef struct {
    int64_t part, whole;
    mm_position shift;
} mm_scaling;

static inline mm_position mm_scaled(mm_position point, mm_scaling scaling)
{
    return mm_advance(scaling.shift, point, scaling.part, scaling.whole);
}

static inline uint32_t mm_contour_first(const mm_contours *contours, size_t contour)
{
    return contour ? contours->ends[contour - 1] : 0;
}

static inline uint32_t mm_contour_next(const mm_contours *contours, size_t contour, uint32_t point)
{
    return point + 1 < contours->ends[contour] ? point + 1 : mm_contour_first(contours, contour);
}

#endif
