/* What collect and avoid share. The maze has several ways, and the fewest things that rule out all
 * but one: prizes that the others miss, or hazards that they pass. */
#include "items.h"
#include "ways.h"

#include <stdlib.h>

enum { MOST_TRIED_WAYS = 12, MOST_PLACED = 12 };

typedef struct {
    mm_item_work *items;
    mm_item_role role;
    mm_ways ways;
    mm_way right;
} chooser;

/* Roads fork in wide curves, so a prize next to a junction could be touched by a way that turns
 * aside. A small maze has no other places. */
static bool is_in_fork(const chooser *work, const mm_stretch *stretch, int64_t step)
{
    enum { SMALL_MAZE = 45 };
    const mm_maze *maze = work->ways.maze;
    return work->role == MM_PRIZE && maze->grid.kind->has_roads && maze->cells > SMALL_MAZE &&
           (step == 1 || step + 1 == stretch->steps);
}

/* Near its middle, where no dead end leaves if that can be; or MM_NONE. */
static mm_cell spot_in(const chooser *work, const mm_stretch *stretch)
{
    const mm_maze *maze = work->ways.maze;
    mm_cell best = MM_NONE;
    int64_t least = INT64_MAX;
    mm_cell previous = stretch->ends[0];
    mm_cell cell = stretch->first;
    for (int64_t step = 1; step < stretch->steps; step++) {
        mm_exit exits[MM_MAX_SIDES];
        const int64_t cost = llabs(2 * step - stretch->steps) +
                             (mm_maze_exits(maze, cell, exits) > 2 ? stretch->steps : 0);
        if (cost < least && mm_can_hold_item(maze, cell) && !is_in_fork(work, stretch, step)) {
            least = cost;
            best = cell;
        }
        const mm_cell next = mm_cell_after(&work->ways, previous, cell);
        previous = cell;
        cell = next;
    }
    return best;
}

/* Whether things in those stretches leave the way right. */
static bool is_left(const chooser *work, mm_way way, mm_stretch_set marked)
{
    return (way.stretches & marked) == (work->role == MM_PRIZE ? marked : 0);
}

static size_t count_left(const chooser *work, mm_stretch_set marked)
{
    size_t count = 0;
    for (size_t i = 0; i < work->ways.count; i++)
        count += is_left(work, work->ways.items[i], marked);
    return count;
}

static mm_stretch_set marked_stretches(const chooser *work)
{
    const mm_exercise *exercise = &work->ways.maze->exercise;
    mm_stretch_set marked = 0;
    for (size_t i = 0; i < exercise->item_count; i++)
        marked |= work->ways.at[exercise->items[i].cell];
    return marked;
}

/* Where it leaves the fewest ways, if that is fewer than `left`; of such stretches, the longest. */
static bool add_best(const chooser *work, size_t left)
{
    const mm_stretch_set marked = marked_stretches(work);
    mm_cell best = MM_NONE;
    uint32_t longest = UINT32_MAX;
    for (uint32_t index = 0; index < work->ways.stretch_count; index++) {
        const mm_stretch *stretch = &work->ways.stretches[index];
        const mm_stretch_set bit = mm_stretch_bit(index);
        if (marked & bit || !is_left(work, work->right, bit))
            continue;
        const size_t count = count_left(work, marked | bit);
        const mm_cell spot = count < left || (count == left && stretch->steps > longest)
                                 ? spot_in(work, stretch)
                                 : MM_NONE;
        if (spot != MM_NONE) {
            best = spot;
            left = count;
            longest = stretch->steps;
        }
    }
    if (best != MM_NONE)
        mm_add_item(work->items->maze, best, work->role, 0);
    return best != MM_NONE;
}

/* Later ones may have made an earlier one needless. */
static void drop_needless(const chooser *work)
{
    mm_exercise *exercise = &work->items->maze->exercise;
    for (size_t i = exercise->item_count; i-- > 0;)
        if (count_left(work, marked_stretches(work) & ~work->ways.at[exercise->items[i].cell]) == 1)
            exercise->items[i] = exercise->items[--exercise->item_count];
}

static bool rule_out_others(chooser *work, mm_way right)
{
    mm_exercise *exercise = &work->items->maze->exercise;
    work->right = right;
    exercise->item_count = 0;
    for (size_t left = work->ways.count; left > 1; left = count_left(work, marked_stretches(work)))
        if (exercise->item_count == MOST_PLACED || !add_best(work, left))
            return false;
    drop_needless(work);
    return true;
}

/* The right way should be about as long as the level's route, and need many things. */
static bool choose_way(chooser *work)
{
    const mm_ways *ways = &work->ways;
    const int64_t route = work->items->brief.route;
    size_t first = 0;
    while (first < ways->count && ways->items[first].steps == ways->items[0].steps)
        first++;
    size_t best = 0;
    int64_t most = INT64_MIN;
    const size_t stride = (ways->count - first) / MOST_TRIED_WAYS + 1;
    for (size_t i = first + mm_random_below(&work->items->random, (uint32_t)stride);
         i < ways->count; i += stride) {
        if (!rule_out_others(work, ways->items[i]))
            continue;
        const int64_t merit = (int64_t)ways->maze->exercise.item_count * route / 8 -
                              llabs(ways->items[i].steps - route);
        best = merit > most ? i : best;
        most = MM_MAX(most, merit);
    }
    return best > 0 && rule_out_others(work, ways->items[best]);
}

static int by_cell(const void *first, const void *second)
{
    const mm_cell a = ((const mm_item *)first)->cell;
    const mm_cell b = ((const mm_item *)second)->cell;
    return (a > b) - (a < b);
}

bool mm_leave_one_way(mm_item_work *items, mm_item_role role, uint32_t fewest)
{
    mm_exercise *exercise = &items->maze->exercise;
    chooser work = {items, role, .ways = {.count = 0}};
    const bool is_done = mm_open_loops(items) &&
                         mm_list_ways(&work.ways, items->maze, items->task) && choose_way(&work);
    while (is_done && exercise->item_count < fewest && add_best(&work, 2))
        ;
    mm_ways_free(&work.ways);
    qsort(exercise->items, exercise->item_count, sizeof *exercise->items, by_cell);
    for (uint32_t i = 0; i < exercise->item_count; i++)
        exercise->items[i].variety = i;
    return is_done;
}

/* In a large maze, loops spare a solver as much as a wrong way costs. */
uint32_t mm_share_of_wrong_way(mm_level level)
{
    return level <= MM_LEVEL_1 + 3 ? 35 : 0;
}
