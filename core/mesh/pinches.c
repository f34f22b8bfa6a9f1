#include "pinches.h"

#include "border_index.h"

#include <stdlib.h>

/* In positions. The two sides of a sharp corner are no pinch: the way round it is short. One cut
 * serves for all the pinches near it. */
enum { WIDEST = MM_NARROWEST_WAY + 20, SHORTEST_WAY_ROUND = 1700, SPACING = 700 };

typedef struct {
    int64_t width;
    uint32_t point;
    mm_position across;
} pinch;

static bool is_far_round(const mm_border_index *index, size_t contour, uint32_t point,
                         uint32_t line, mm_position on_line)
{
    const mm_contours *border = index->border;
    if (line < mm_contour_first(border, contour) || line >= border->ends[contour])
        return true;
    const int64_t apart =
        llabs(index->along[line] + mm_whole_distance(border->points[line], on_line) -
              index->along[point]);
    return MM_MIN(apart, mm_contour_length(index, contour) - apart) > SHORTEST_WAY_ROUND;
}

/* With a width of WIDEST if there is none. */
static pinch narrowest_from(const mm_region *region, const mm_border_index *index, size_t contour,
                            uint32_t point)
{
    const mm_position from = index->border->points[point];
    const mm_line_list near = mm_border_near(index, from);
    pinch found = {WIDEST, point, from};
    for (const uint32_t *line = near.first; line < near.end; line++) {
        const mm_position to = mm_border_nearest(index, *line, from);
        if (mm_distance_squared(from, to) >= found.width * found.width ||
            !is_far_round(index, contour, point, *line, to))
            continue;
        const int64_t width = mm_whole_distance(from, to);
        const mm_position middle = mm_midway(from, to);
        if (mm_region_has(region, &region->inside, middle) &&
            3 * mm_border_distance(index, middle) >= width)
            found = (pinch){width, point, to};
    }
    return found;
}

static int compare_pinches(const void *first, const void *second)
{
    const pinch *a = first;
    const pinch *b = second;
    return a->width != b->width ? (a->width < b->width ? -1 : 1)
                                : (a->point > b->point) - (a->point < b->point);
}

static void cut(mm_region *region, const mm_contours *border, const pinch *pinches, size_t count)
{
    mm_bitmap cuts = mm_bitmap_blank(&region->inside);
    mm_bitmap served = mm_bitmap_blank(&region->inside);
    for (const pinch *next = pinches; next < pinches + count; next++) {
        const mm_position from = mm_region_pixel(region, border->points[next->point]);
        const mm_position to = mm_region_pixel(region, next->across);
        const mm_position middle = mm_midway(from, to);
        if (mm_bitmap_has(&served, middle.x, middle.y))
            continue;
        mm_bitmap_stroke(&cuts, from, to, 2 - (region->scale < 32));
        mm_bitmap_stroke(&served, middle, middle, mm_region_pixels(region, SPACING));
    }
    mm_bitmap_subtract(&region->inside, &cuts);
    free(cuts.bits);
    free(served.bits);
}

bool mm_close_pinches(mm_region *region, const mm_contours *border)
{
    mm_task *task = region->inside.task;
    mm_border_index index;
    pinch *pinches = mm_border_index_init(&index, border, task)
                         ? mm_alloc(task, border->point_count, sizeof *pinches)
                         : NULL;
    size_t count = 0;
    for (size_t contour = 0; pinches && contour < border->count; contour++) {
        for (uint32_t i = mm_contour_first(border, contour); i < border->ends[contour]; i++) {
            pinches[count] = narrowest_from(region, &index, contour, i);
            count += pinches[count].width < WIDEST;
        }
    }
    if (count > 0) {
        qsort(pinches, count, sizeof *pinches, compare_pinches);
        cut(region, border, pinches, count);
    }
    free(pinches);
    mm_border_index_free(&index);
    return count > 0 && mm_ok(task);
}
