#include "border_index.h"

#include <stdlib.h>

enum { SQUARE = 500 };

/* Counts a line in the squares that it can be reached from; or once there is a list, adds it. */
static void sort_line(mm_border_index *index, uint32_t line)
{
    const mm_position *points = index->border->points;
    const mm_position from = mm_step(index->origin, points[line]);
    const mm_bounds box =
        mm_bounds_with((mm_bounds){from, from}, mm_step(index->origin, points[index->next[line]]));
    for (int64_t y = (box.low.y - MM_BORDER_REACH) / SQUARE;
         y <= (box.high.y + MM_BORDER_REACH) / SQUARE; y++) {
        for (int64_t x = (box.low.x - MM_BORDER_REACH) / SQUARE;
             x <= (box.high.x + MM_BORDER_REACH) / SQUARE; x++) {
            uint32_t *start = &index->starts[y * index->size.x + x];
            if (index->lines)
                index->lines[--*start] = line;
            else
                ++*start;
        }
    }
}

static void follow_contours(mm_border_index *index)
{
    const mm_contours *border = index->border;
    for (size_t contour = 0; contour < border->count; contour++) {
        int64_t along = 0;
        for (uint32_t i = mm_contour_first(border, contour); i < border->ends[contour]; i++) {
            index->next[i] = mm_contour_next(border, contour, i);
            index->along[i] = along;
            along += mm_whole_distance(border->points[i], border->points[index->next[i]]);
            sort_line(index, i);
        }
    }
}

bool mm_border_index_init(mm_border_index *index, const mm_contours *border, mm_task *task)
{
    const mm_bounds bounds = mm_contours_bounds(border, (mm_bounds){{0, 0}, {0, 0}});
    const mm_position origin = mm_step((mm_position){MM_BORDER_REACH, MM_BORDER_REACH}, bounds.low);
    const mm_position size = {(bounds.high.x + MM_BORDER_REACH - origin.x) / SQUARE + 1,
                              (bounds.high.y + MM_BORDER_REACH - origin.y) / SQUARE + 1};
    const size_t squares = (size_t)(size.x * size.y);
    *index = (mm_border_index){.border = border,
                               .next = mm_alloc(task, border->point_count, sizeof *index->next),
                               .along = mm_alloc(task, border->point_count, sizeof *index->along),
                               .origin = origin,
                               .size = size,
                               .starts = mm_alloc(task, squares + 1, sizeof *index->starts)};
    if (!index->next || !index->along || !index->starts || !mm_ok(task))
        return false;
    follow_contours(index);
    for (size_t square = 0; square < squares; square++)
        index->starts[square + 1] += index->starts[square];
    index->lines = mm_alloc(task, index->starts[squares], sizeof *index->lines);
    for (uint32_t line = 0; index->lines && line < border->point_count; line++)
        sort_line(index, line);
    return mm_ok(task);
}

void mm_border_index_free(mm_border_index *index)
{
    free(index->next);
    free(index->along);
    free(index->starts);
    free(index->lines);
    *index = (mm_border_index){0};
}

mm_line_list mm_border_near(const mm_border_index *index, mm_position at)
{
    const mm_position from = mm_step(index->origin, at);
    if (from.x < 0 || from.y < 0 || from.x / SQUARE >= index->size.x ||
        from.y / SQUARE >= index->size.y)
        return (mm_line_list){index->lines, index->lines};
    const uint32_t *start = &index->starts[from.y / SQUARE * index->size.x + from.x / SQUARE];
    return (mm_line_list){index->lines + start[0], index->lines + start[1]};
}

int64_t mm_border_distance(const mm_border_index *index, mm_position at)
{
    const mm_line_list near = mm_border_near(index, at);
    int64_t least = (int64_t)MM_BORDER_REACH * MM_BORDER_REACH;
    if (near.first == near.end)
        return MM_BORDER_REACH;
    for (const uint32_t *line = near.first; line < near.end; line++)
        least = mm_lesser_distance(least, index->border->points[*line],
                                   index->border->points[index->next[*line]], at);
    return (int64_t)mm_root((uint64_t)least);
}

int64_t mm_contour_length(const mm_border_index *index, size_t contour)
{
    const uint32_t last = index->border->ends[contour] - 1;
    return index->along[last] +
           mm_whole_distance(index->border->points[last], index->border->points[index->next[last]]);
}
