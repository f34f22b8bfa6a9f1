#include "contours.h"

#include <stdlib.h>

static size_t open_points(const mm_contours *contours)
{
    return contours->point_count - mm_contour_first(contours, contours->count);
}

bool mm_contours_add(mm_contours *contours, mm_position point, mm_task *task)
{
    if (open_points(contours) > 0 &&
        mm_same_position(contours->points[contours->point_count - 1], point))
        return true;
    mm_position *points = mm_grow(task, contours->points, &contours->point_capacity,
                                  contours->point_count + 1, sizeof *points);
    if (!points)
        return false;
    contours->points = points;
    points[contours->point_count++] = point;
    return true;
}

bool mm_contours_close(mm_contours *contours, mm_task *task)
{
    const uint32_t first = mm_contour_first(contours, contours->count);
    if (open_points(contours) > 1 &&
        mm_same_position(contours->points[first], contours->points[contours->point_count - 1]))
        contours->point_count--;
    if (open_points(contours) < 3) {
        contours->point_count = first;
        return mm_ok(task);
    }
    uint32_t *ends =
        mm_grow(task, contours->ends, &contours->capacity, contours->count + 1, sizeof *ends);
    if (!ends)
        return false;
    contours->ends = ends;
    ends[contours->count++] = (uint32_t)contours->point_count;
    return mm_ok(task);
}

void mm_contours_free(mm_contours *contours)
{
    free(contours->points);
    free(contours->ends);
    *contours = (mm_contours){0};
}

mm_bounds mm_contours_bounds(const mm_contours *contours, mm_bounds so_far)
{
    for (size_t i = 0; i < contours->point_count; i++)
        so_far = mm_bounds_with(so_far, contours->points[i]);
    return so_far;
}
