#include "draft.h"

#include <stdlib.h>

/* In positions: a point of the border gives way to a cut this near it. */
enum { CROWDED = 20, MOST_CUTS_A_LINE = 16 };

typedef struct {
    mm_position at;
    uint32_t line; /* of the border */
    int64_t along; /* the line that it is sorted on */
    bool enters;
    uint32_t end; /* of a wall: twice its index, and 1 for the second */
} cut;

typedef struct {
    mm_draft *draft;
    cut *cuts;
    size_t count, capacity;
} cutter;

/* A point that is on a line counts as to the left of it, so that each crossing is found once. */
static bool is_right_of(mm_position from, mm_position to, mm_position point)
{
    return mm_cross(mm_step(from, to), mm_step(from, point)) > 0;
}

static size_t add_crossing(const mm_border_index *index, uint32_t line, const mm_position ends[2],
                           cut *found, size_t count)
{
    const mm_position from = index->border->points[line];
    const mm_position to = index->border->points[index->next[line]];
    const bool enters = is_right_of(from, to, ends[1]);
    if (enters == is_right_of(from, to, ends[0]) ||
        is_right_of(ends[0], ends[1], from) == is_right_of(ends[0], ends[1], to))
        return count;
    for (size_t i = 0; i < count; i++)
        if (found[i].line == line)
            return count;
    const mm_position wall = mm_step(ends[0], ends[1]);
    const mm_position at =
        mm_advance(ends[0], wall, mm_cross(mm_step(ends[0], from), mm_step(from, to)),
                   mm_cross(wall, mm_step(from, to)));
    const cut made = {at, line, mm_dot(wall, mm_step(ends[0], at)), enters, 0};
    size_t place = count;
    for (; place > 0 && found[place - 1].along > made.along; place--)
        found[place] = found[place - 1];
    found[place] = made;
    return count + 1;
}

/* In order from the first end. */
static size_t find_crossings(const mm_border_index *index, const mm_position ends[2],
                             cut found[MOST_CUTS_A_LINE])
{
    const int64_t parts = mm_whole_distance(ends[0], ends[1]) / MM_BORDER_REACH + 1;
    size_t count = 0;
    for (int64_t part = 0; part < parts; part++) {
        const mm_line_list near = mm_border_near(
            index, mm_advance(ends[0], mm_step(ends[0], ends[1]), 2 * part + 1, 2 * parts));
        for (const uint32_t *line = near.first; line < near.end && count < MOST_CUTS_A_LINE; line++)
            count = add_crossing(index, *line, ends, found, count);
    }
    return count;
}

static void keep_cut(cutter *work, cut made, uint32_t end)
{
    cut *cuts =
        mm_grow(work->draft->task, work->cuts, &work->capacity, work->count + 1, sizeof *cuts);
    if (!cuts)
        return;
    made.along = mm_distance_squared(work->draft->mesh->border.points[made.line], made.at);
    made.end = end;
    work->cuts = cuts;
    cuts[work->count++] = made;
}

/* Its ends are the line's own corners, but for those that are cut. */
static void add_wall(cutter *work, mm_line line, const cut *first, const cut *second)
{
    mm_draft *draft = work->draft;
    mm_draft_wall *walls = mm_grow(draft->task, draft->walls, &draft->wall_capacity,
                                   draft->wall_count + 1, sizeof *walls);
    if (!walls)
        return;
    draft->walls = walls;
    const uint32_t wall = (uint32_t)draft->wall_count++;
    walls[wall] =
        (mm_draft_wall){.ends = {first ? MM_NONE : line.ends[0], second ? MM_NONE : line.ends[1]}};
    if (first)
        keep_cut(work, *first, 2 * wall);
    if (second)
        keep_cut(work, *second, 2 * wall + 1);
}

static void cut_line(cutter *work, const mm_voronoi *voronoi, mm_line line)
{
    const mm_region *region = work->draft->region;
    const mm_position ends[] = {voronoi->corners[line.ends[0]], voronoi->corners[line.ends[1]]};
    cut found[MOST_CUTS_A_LINE];
    const size_t count = find_crossings(&work->draft->index, ends, found);
    if (count == 0 && mm_region_has(region, &region->inside, mm_midway(ends[0], ends[1])))
        add_wall(work, line, NULL, NULL);
    for (size_t i = 0; count > 0 && i <= count; i++)
        if ((i == 0 || found[i - 1].enters) && (i == count || !found[i].enters))
            add_wall(work, line, i > 0 ? &found[i - 1] : NULL, i < count ? &found[i] : NULL);
}

static int compare_cuts(const void *first, const void *second)
{
    const cut *a = first;
    const cut *b = second;
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    return a->along != b->along ? (a->along < b->along ? -1 : 1)
                                : (a->end > b->end) - (a->end < b->end);
}

static bool is_crowded(const cutter *work, size_t next_cut, const mm_contours *made, uint32_t point)
{
    const mm_position at = work->draft->mesh->border.points[point];
    const int64_t least = (int64_t)CROWDED * CROWDED;
    return (next_cut < work->count && work->cuts[next_cut].line == point &&
            work->cuts[next_cut].along < least) ||
           (next_cut > 0 && work->cuts[next_cut - 1].line + 1 == point &&
            made->point_count > mm_contour_first(made, made->count) &&
            mm_distance_squared(work->cuts[next_cut - 1].at, at) < least);
}

/* Returns the border with the cuts in it, and lists the point that each became. */
static mm_contours insert_cuts(const cutter *work, uint32_t *points)
{
    const mm_contours *border = &work->draft->mesh->border;
    mm_task *task = work->draft->task;
    mm_contours made = {0};
    size_t next = 0;
    for (size_t contour = 0; contour < border->count; contour++) {
        const size_t first_cut = next;
        const uint32_t first_point = (uint32_t)made.point_count;
        for (uint32_t i = mm_contour_first(border, contour); i < border->ends[contour]; i++) {
            if (!is_crowded(work, next, &made, i))
                mm_contours_add(&made, border->points[i], task);
            for (; next < work->count && work->cuts[next].line == i; next++) {
                mm_contours_add(&made, work->cuts[next].at, task);
                points[next] = (uint32_t)made.point_count - 1;
            }
        }
        mm_contours_close(&made, task);
        for (size_t i = first_cut; i < next; i++) /* closing may have dropped its point */
            points[i] = points[i] < made.point_count     ? points[i]
                        : made.point_count > first_point ? first_point
                                                         : MM_NONE;
    }
    return made;
}

static void number_ends(const cutter *work, const uint32_t *points)
{
    mm_draft *draft = work->draft;
    for (size_t end = 0; end < 2 * draft->wall_count; end++)
        draft->walls[end / 2].ends[end % 2] += (uint32_t)draft->mesh->border.point_count;
    for (size_t i = 0; i < work->count; i++) {
        mm_draft_wall *wall = &draft->walls[work->cuts[i].end / 2];
        wall->is_gone |= points[i] == MM_NONE;
        wall->ends[work->cuts[i].end % 2] = wall->is_gone ? 0 : points[i];
    }
}

/* Whether the border comes to a point there, so that a corner's walls would pass it on both sides.
 */
static bool is_tip(const mm_region *region, mm_position corner, mm_position nearest)
{
    enum { BEYOND = 150 };
    const mm_position ahead = mm_advance((mm_position){0, 0}, mm_step(corner, nearest), BEYOND,
                                         mm_whole_distance(corner, nearest));
    const mm_position beyond = mm_advance(nearest, ahead, 1, 1);
    const mm_position aside = {-ahead.y, ahead.x};
    return mm_region_has(region, &region->inside, corner) &&
           mm_region_has(region, &region->inside, mm_advance(beyond, aside, 2, 1)) &&
           mm_region_has(region, &region->inside, mm_advance(beyond, aside, -2, 1));
}

/* The region's pixels are too coarse to tell the side of a corner that is very near a line. */
static bool may_be_inside(const mm_border_index *index, uint32_t line, mm_position corner)
{
    const mm_position from = index->border->points[line];
    const mm_position to = index->border->points[index->next[line]];
    const mm_position nearest = mm_nearest_on_line(from, to, corner);
    return is_right_of(from, to, corner) || mm_same_position(nearest, from) ||
           mm_same_position(nearest, to);
}

/* A corner that is all but on the border, or near a tip of it, moves just outside, so that its
 * walls end there. Otherwise they would crowd the border, and be lost. */
static void clear_of_border(const mm_draft *draft, mm_position *corner)
{
    enum { TIP_REACH = 260 };
    const mm_border_index *index = &draft->index;
    const mm_line_list near = mm_border_near(index, *corner);
    int64_t least = (int64_t)TIP_REACH * TIP_REACH;
    uint32_t line = MM_NONE;
    for (const uint32_t *next = near.first; next < near.end; next++) {
        const int64_t distance =
            mm_distance_squared(mm_border_nearest(index, *next, *corner), *corner);
        line = distance < least ? *next : line;
        least = MM_MIN(least, distance);
    }
    if (line == MM_NONE)
        return;
    const mm_position nearest = mm_border_nearest(index, line, *corner);
    const mm_position along =
        mm_step(index->border->points[line], index->border->points[index->next[line]]);
    if (least < (int64_t)CROWDED * CROWDED)
        *corner = mm_advance(nearest, (mm_position){along.y, -along.x}, CROWDED,
                             mm_whole_distance((mm_position){0, 0}, along));
    else if (may_be_inside(index, line, *corner) && is_tip(draft->region, *corner, nearest))
        *corner = mm_advance(nearest, mm_step(*corner, nearest), CROWDED,
                             mm_whole_distance(*corner, nearest));
}

bool mm_draft_cut(mm_draft *draft, mm_voronoi *voronoi)
{
    mm_task *task = draft->task;
    mm_contours *border = &draft->mesh->border;
    cutter work = {.draft = draft};
    mm_border_index_init(&draft->index, border, task);
    for (size_t i = 0; i < voronoi->corner_count && mm_ok(task); i++)
        clear_of_border(draft, &voronoi->corners[i]);
    for (size_t i = 0;
         i < voronoi->line_count && mm_ok(task) && mm_tick(task, "fitting", i, voronoi->line_count);
         i++)
        cut_line(&work, voronoi, voronoi->lines[i]);
    mm_border_index_free(&draft->index);
    uint32_t *points = mm_ok(task) ? mm_alloc(task, work.count, sizeof *points) : NULL;
    if (points) {
        if (work.count > 0)
            qsort(work.cuts, work.count, sizeof *work.cuts, compare_cuts);
        const mm_contours made = insert_cuts(&work, points);
        mm_contours_free(border);
        *border = made;
        number_ends(&work, points);
    }
    free(points);
    free(work.cuts);
    return mm_ok(task) && mm_border_index_init(&draft->index, border, task);
}
