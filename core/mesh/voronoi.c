/* For each two sites, the other sites near them cut their bisector down to a line, or to nothing.
 * Its ends are exact fractions, rounded down, so the lines of one corner agree on where it is. */
#include "voronoi.h"

#include <stdlib.h>

enum { REACH = 1500 };

/* A place on a bisector, as a multiple of half the distance between the sites. */
typedef struct {
    int64_t over, under; /* the second is above 0 */
} fraction;

static bool is_less(fraction a, fraction b)
{
    return a.over * b.under < b.over * a.under;
}

typedef struct {
    mm_position at;
    uint32_t end; /* twice its line, and 1 for the second */
} line_end;

typedef struct {
    line_end *items;
    size_t count, capacity;
} end_list;

static void add_end(end_list *ends, mm_position site, mm_position apart, fraction along,
                    mm_task *task)
{
    line_end *items = mm_grow(task, ends->items, &ends->capacity, ends->count + 1, sizeof *items);
    if (!items)
        return;
    ends->items = items;
    items[ends->count] = (line_end){
        {site.x + mm_divide_down(apart.x * along.under - apart.y * along.over, 2 * along.under),
         site.y + mm_divide_down(apart.y * along.under + apart.x * along.over, 2 * along.under)},
        (uint32_t)ends->count};
    ends->count++;
}

static void add_line(end_list *ends, mm_position site, mm_position apart, const mm_position *others,
                     size_t count, mm_task *task)
{
    const int64_t distance = mm_dot(apart, apart);
    fraction high = {(int64_t)mm_root((uint64_t)(4L * REACH * REACH - distance)),
                     (int64_t)mm_root((uint64_t)distance)};
    fraction low = {-high.over, high.under};
    for (const mm_position *other = others; other < others + count && is_less(low, high); other++) {
        const int64_t over = mm_dot(*other, *other) - mm_dot(apart, *other);
        const int64_t under = mm_cross(apart, *other);
        if (under == 0 && over < 0)
            return;
        if (under > 0 && is_less((fraction){over, under}, high))
            high = (fraction){over, under};
        if (under < 0 && is_less(low, (fraction){-over, -under}))
            low = (fraction){-over, -under};
    }
    if (distance > 0 && is_less(low, high)) {
        add_end(ends, site, apart, low, task);
        add_end(ends, site, apart, high, task);
    }
}

static void add_lines_of(end_list *ends, const mm_sites *sites, size_t site, mm_task *task)
{
    uint32_t near[MM_MOST_NEAR_SITES];
    mm_position others[MM_MOST_NEAR_SITES];
    const mm_position at = sites->positions[site];
    const size_t count = mm_sites_near(sites, at, 2L * REACH, near);
    for (size_t i = 0; i < count; i++)
        others[i] = mm_step(at, sites->positions[near[i]]);
    for (size_t i = 0; i < count; i++)
        if (near[i] > site)
            add_line(ends, at, others[i], others, count, task);
}

static int compare_ends(const void *first, const void *second)
{
    const mm_position a = ((const line_end *)first)->at;
    const mm_position b = ((const line_end *)second)->at;
    return a.y != b.y ? (a.y < b.y ? -1 : 1) : (a.x > b.x) - (a.x < b.x);
}

bool mm_voronoi_init(mm_voronoi *voronoi, const mm_sites *sites, mm_task *task)
{
    end_list ends = {0};
    for (size_t site = 0;
         site < sites->count && mm_ok(task) && mm_tick(task, "fitting", site, sites->count); site++)
        add_lines_of(&ends, sites, site, task);
    *voronoi = (mm_voronoi){mm_alloc(task, ends.count, sizeof *voronoi->corners),
                            mm_alloc(task, ends.count / 2, sizeof *voronoi->lines), 0, 0};
    if (ends.count > 0 && voronoi->corners && voronoi->lines && mm_ok(task)) {
        qsort(ends.items, ends.count, sizeof *ends.items, compare_ends);
        for (const line_end *end = ends.items; end < ends.items + ends.count; end++) {
            if (end == ends.items || !mm_same_position(end[-1].at, end->at))
                voronoi->corners[voronoi->corner_count++] = end->at;
            voronoi->lines[end->end / 2].ends[end->end % 2] = (uint32_t)voronoi->corner_count - 1;
        }
        voronoi->line_count = ends.count / 2;
    }
    free(ends.items);
    return mm_ok(task);
}

typedef struct {
    uint32_t count;
    uint32_t corners[3];
} neighbors;

/* Whether each of the three cells at a corner has less than half a turn of it. While that holds
 * everywhere, no lines cross. */
static bool is_convex(const mm_voronoi *voronoi, const neighbors *all, uint32_t corner)
{
    int turns = 0;
    for (size_t i = 0; i < 3 && all[corner].count == 3; i++) {
        const mm_position at = voronoi->corners[corner];
        turns += mm_cross(mm_step(at, voronoi->corners[all[corner].corners[i]]),
                          mm_step(at, voronoi->corners[all[corner].corners[(i + 1) % 3]])) > 0;
    }
    return turns % 3 == 0;
}

/* Pushes a short line's ends apart by half of what it lacks, if its cells stay convex. */
static void lengthen(const mm_voronoi *voronoi, const neighbors *all, const uint32_t ends[2])
{
    enum { USUAL_LENGTH = 640 };
    const mm_position before[] = {voronoi->corners[ends[0]], voronoi->corners[ends[1]]};
    const int64_t length = mm_whole_distance(before[0], before[1]);
    if (all[ends[0]].count != 3 || all[ends[1]].count != 3 || length == 0 || length >= USUAL_LENGTH)
        return;
    for (size_t end = 0; end < 2; end++)
        voronoi->corners[ends[end]] = mm_advance(before[end], mm_step(before[!end], before[end]),
                                                 USUAL_LENGTH - length, 4 * length);
    bool is_sound = true;
    for (size_t i = 0; i < 6 && is_sound; i++)
        is_sound = is_convex(voronoi, all, all[ends[i / 3]].corners[i % 3]);
    for (size_t end = 0; end < 2 && !is_sound; end++)
        voronoi->corners[ends[end]] = before[end];
}

bool mm_voronoi_even_out(mm_voronoi *voronoi, mm_task *task)
{
    enum { ROUNDS = 4 };
    neighbors *all = mm_alloc(task, voronoi->corner_count, sizeof *all);
    if (!all)
        return false;
    for (size_t end = 0; end < 2 * voronoi->line_count; end++) {
        neighbors *at = &all[voronoi->lines[end / 2].ends[end % 2]];
        at->corners[at->count++ % 3] = voronoi->lines[end / 2].ends[~end % 2];
    }
    for (size_t i = 0; i < ROUNDS * voronoi->line_count &&
                       mm_tick(task, "fitting", i, ROUNDS * voronoi->line_count);
         i++)
        lengthen(voronoi, all, voronoi->lines[i % voronoi->line_count].ends);
    free(all);
    return mm_ok(task);
}
