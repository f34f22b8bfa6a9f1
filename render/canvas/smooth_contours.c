#include "smooth_contours.h"

#include "recording.h"

static mm_point corner_of(const mm_contours *contours, mm_transform transform, size_t contour,
                          uint32_t index)
{
    const uint32_t first = mm_contour_first(contours, contour);
    const mm_position at = contours->points[first + index % (contours->ends[contour] - first)];
    return mm_transformed((mm_point){(double)at.x, (double)at.y}, transform);
}

void mm_draw_smooth_contours(const mm_contours *contours, mm_transform transform, mm_canvas *canvas)
{
    for (size_t contour = 0; contour < contours->count; contour++) {
        mm_point from = mm_between(corner_of(contours, transform, contour, 0),
                                   corner_of(contours, transform, contour, 1), 0.5);
        (contour ? canvas->contour : canvas->move)(canvas, from);
        for (uint32_t i = 1; i <= contours->ends[contour] - mm_contour_first(contours, contour);
             i++) {
            const mm_point corner = corner_of(contours, transform, contour, i);
            const mm_point to =
                mm_between(corner, corner_of(contours, transform, contour, i + 1), 0.5);
            canvas->curve(canvas, mm_between(from, corner, 2.0 / 3),
                          mm_between(to, corner, 2.0 / 3), to);
            from = to;
        }
    }
}
