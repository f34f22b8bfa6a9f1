/* A sweep down the shape. Its edges are sorted by their first lines, and those that cross the
 * current line lie together, from left to right. */
#include "filling.h"

#include <stdlib.h>

enum { FEW_EDGES = 24 };

void mm_shape_add_edge(mm_filled_shape *shape, const mm_samples *samples, mm_point from,
                       mm_point to, mm_task *task)
{
    const int64_t bottom = samples->top + samples->lines;
    const mm_point upper = from.y < to.y ? from : to;
    const mm_point lower = from.y < to.y ? to : from;
    const mm_lines lines = {mm_sample_at(upper.y, samples->top, bottom),
                            mm_sample_at(lower.y, samples->top, bottom)};
    if (lines.first >= lines.last)
        return;
    if (shape->count == shape->capacity) {
        mm_shape_edge *edges =
            mm_grow(task, shape->edges, &shape->capacity, shape->count + 1, sizeof *edges);
        if (!edges)
            return;
        shape->edges = edges;
    }
    shape->left = MM_MIN(MM_MIN(from.x, to.x), shape->count ? shape->left : from.x);
    shape->right = MM_MAX(MM_MAX(from.x, to.x), shape->count ? shape->right : from.x);
    shape->edges[shape->count++] =
        (mm_shape_edge){{upper.x, upper.y, (lower.x - upper.x) / (lower.y - upper.y)},
                        lines,
                        from.y < to.y ? 1 : -1,
                        0};
}

static int compare_tops(const void *a, const void *b)
{
    const int64_t first = ((const mm_shape_edge *)a)->lines.first;
    const int64_t second = ((const mm_shape_edge *)b)->lines.first;
    return (first > second) - (first < second);
}

/* By insertion, which is quickest for a few edges, and for those nearly in order. */
static void sort_by_x(mm_shape_edge *edges, size_t count)
{
    for (size_t i = 1; i < count; i++)
        for (size_t place = i; place > 0 && edges[place - 1].x > edges[place].x; place--) {
            const mm_shape_edge moved = edges[place];
            edges[place] = edges[place - 1];
            edges[place - 1] = moved;
        }
}

static void sort_by_top(mm_shape_edge *edges, size_t count)
{
    if (count > FEW_EDGES) {
        qsort(edges, count, sizeof *edges, compare_tops);
        return;
    }
    for (size_t i = 0; i < count; i++)
        edges[i].x = (double)edges[i].lines.first;
    sort_by_x(edges, count);
}

/* Returns whether the edges were in order already. */
static bool cross_line(mm_shape_edge *edges, size_t count, int64_t line)
{
    bool in_order = true;
    for (size_t i = 0; i < count; i++) {
        edges[i].x = mm_slant_at(edges[i].slant, (double)line + 0.5);
        in_order &= i == 0 || edges[i - 1].x <= edges[i].x;
    }
    return in_order;
}

static void fill_inside(mm_samples *samples, const mm_shape_edge *edges, size_t count,
                        mm_lines lines)
{
    int winding = 0;
    for (size_t i = 0, left = 0; i < count; i++) {
        left = winding ? left : i;
        winding += edges[i].winding;
        if (!winding)
            mm_fill_between(samples, lines, edges[left].slant, edges[i].slant);
    }
}

/* On these lines no edge begins or ends. Unless some cross, what lies between them is trapezoids.
 */
static void fill_stretch(mm_samples *samples, mm_shape_edge *edges, size_t count, mm_lines lines)
{
    for (int64_t line = lines.first; line < lines.last;) {
        if (!cross_line(edges, count, line))
            sort_by_x(edges, count);
        const int64_t next = line + 1 < lines.last && cross_line(edges, count, lines.last - 1)
                                 ? lines.last
                                 : line + 1;
        fill_inside(samples, edges, count, (mm_lines){line, next});
        line = next;
    }
}

/* Moves the edges that go on past `line` to the end of their range, and returns where they begin.
 */
static size_t drop_ended(mm_shape_edge *edges, size_t first, size_t last, int64_t line)
{
    size_t kept = last;
    for (size_t i = last; i-- > first;)
        if (edges[i].lines.last > line)
            edges[--kept] = edges[i];
    return kept;
}

void mm_shape_fill(mm_filled_shape *shape, mm_samples *samples)
{
    mm_shape_edge *edges = shape->edges;
    const size_t count = shape->count;
    shape->count = 0;
    if (count == 0)
        return;
    sort_by_top(edges, count);
    const int64_t top = edges[0].lines.first;
    int64_t line = top;
    for (size_t first = 0, last = 0; first < count; first = drop_ended(edges, first, last, line)) {
        while (last < count && edges[last].lines.first <= line)
            last++;
        int64_t next = last < count ? edges[last].lines.first : INT64_MAX;
        for (size_t i = first; i < last; i++)
            next = MM_MIN(next, edges[i].lines.last);
        fill_stretch(samples, edges + first, last - first, (mm_lines){line, next});
        line = next;
    }
    mm_claim_box(samples, (mm_box){{shape->left, (double)top}, {shape->right, (double)line}});
}
