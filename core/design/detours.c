#include "designer.h"

#include <stdlib.h>

enum { MOST_ROUNDS = 40 };

/* The route could leave at one fork, and come back by a wall and another branch. */
typedef struct {
    mm_cell from, to; /* of that wall: on the later branch, and on the earlier */
    uint32_t gain;
    uint64_t merit;
} detour;

/* Lists by cell how many steps from the route it is, were there no walls. */
static void measure_remoteness(const mm_designer *work, uint32_t *remoteness, mm_cell *queue)
{
    const mm_tree *tree = &work->tree;
    uint32_t count = tree->length;
    memset(remoteness, 0xff, work->maze->grid.cells * sizeof *remoteness);
    for (uint32_t place = 0; place < count; place++)
        remoteness[queue[place] = tree->route[place]] = 0;
    for (uint32_t i = 0; i < count; i++) {
        mm_exit around[MM_MAX_SIDES];
        for (unsigned side = mm_maze_neighbors(work->maze, queue[i], around); side-- > 0;) {
            if (remoteness[around[side].cell] != MM_NONE)
                continue;
            remoteness[around[side].cell] = remoteness[queue[i]] + 1;
            queue[count++] = around[side].cell;
        }
    }
}

/* The best goes far from the route in few cells, and cuts little of it off. */
static detour rate_detour(const mm_designer *work, mm_cell from, mm_cell to, uint64_t remoteness)
{
    const uint32_t added = work->where[from].depth + work->where[to].depth + 1;
    const uint32_t skipped = work->where[from].fork - work->where[to].fork;
    const uint32_t lacking = work->brief.route - work->tree.length;
    if (work->where[from].fork <= work->where[to].fork || added <= 2 * skipped ||
        added - skipped > lacking + lacking / 2 || mm_bit(work->on_edge, from) ||
        mm_bit(work->on_edge, to))
        return (detour){.merit = 0};
    return (detour){from, to, added - skipped,
                    4096 * (remoteness + 1) * remoteness / (added + 4 * skipped + 8)};
}

/* Lists the best detour by the place at which it leaves, and returns the best merit of all. */
static uint64_t find_detours(const mm_designer *work, const uint32_t *remoteness, detour *detours)
{
    uint64_t best = 0;
    memset(detours, 0, work->tree.length * sizeof *detours);
    for (const mm_cell *cell = work->queue; cell < work->queue + work->maze->cells; cell++) {
        mm_exit around[MM_MAX_SIDES];
        for (unsigned side = mm_maze_neighbors(work->maze, *cell, around); side-- > 0;) {
            if (mm_bit(work->maze->open, around[side].edge))
                continue;
            const detour found = rate_detour(work, *cell, around[side].cell, remoteness[*cell]);
            detour *listed = &detours[work->where[around[side].cell].fork];
            *listed = found.merit > listed->merit ? found : *listed;
            best = MM_MAX(best, found.merit);
        }
    }
    return best;
}

/* Takes those that are nearly as good as the best, and do not overlap. */
static void take_detours(mm_designer *work, const detour *detours, uint64_t best)
{
    mm_tree *tree = &work->tree;
    uint32_t length = tree->length;
    for (uint32_t place = 0; place < tree->length && length < work->brief.route; place++) {
        const detour taken = detours[place];
        if (taken.merit == 0 || 3 * taken.merit < best)
            continue;
        const uint32_t back = work->where[taken.from].fork;
        const mm_cell cut = tree->route[mm_random_below(&work->random, 2) ? back : place + 1];
        if (!mm_can_cut(work, cut))
            continue;
        mm_designer_keep(work, mm_tree_swap(tree, (mm_swap){taken.from, taken.to, cut}));
        length += taken.gain;
        place = back;
    }
}

bool mm_lengthen_route(mm_designer *work)
{
    const mm_maze *maze = work->maze;
    uint32_t *remoteness = mm_alloc(work->task, maze->grid.cells, sizeof *remoteness);
    mm_cell *queue = mm_alloc(work->task, maze->cells, sizeof *queue);
    detour *detours = mm_alloc(work->task, work->brief.route, sizeof *detours);
    for (uint32_t round = 0, before = 0;
         remoteness && queue && detours && round < MOST_ROUNDS && before < work->tree.length &&
         work->tree.length < work->brief.route &&
         mm_progress(work->task, "designing", work->tree.length, work->brief.route);
         round++) {
        before = work->tree.length;
        measure_remoteness(work, remoteness, queue);
        take_detours(work, detours, find_detours(work, remoteness, detours));
        mm_designer_locate(work);
    }
    free(remoteness);
    free(queue);
    free(detours);
    return mm_ok(work->task);
}

/* The neighbour behind a wall that is least deep, if that is less than `depth`. */
static mm_cell shallower_neighbor(const mm_designer *work, mm_cell cell, uint32_t depth)
{
    mm_exit around[MM_MAX_SIDES];
    mm_cell best = MM_NONE;
    for (unsigned side = mm_maze_neighbors(work->maze, cell, around); side-- > 0;) {
        const uint32_t other = work->where[around[side].cell].depth;
        if (other < depth && !mm_bit(work->maze->open, around[side].edge)) {
            depth = other;
            best = around[side].cell;
        }
    }
    return best;
}

/* The queue has every parent before its children, so depths are brought up to date on the way. A
 * neighbour that is still to come was no less deep than this cell, and cannot be among its own. */
void mm_shorten_dead_ends(mm_designer *work)
{
    mm_tree *tree = &work->tree;
    for (const mm_cell *cell = work->queue + tree->length; cell < work->queue + work->maze->cells;
         cell++) {
        const uint32_t above = work->where[tree->parents[*cell]].depth;
        const mm_cell better = above >= work->brief.deepest && mm_can_cut(work, *cell)
                                   ? shallower_neighbor(work, *cell, above)
                                   : MM_NONE;
        if (better != MM_NONE)
            mm_designer_keep(work, mm_tree_swap(tree, (mm_swap){*cell, better, *cell}));
        work->where[*cell].depth = work->where[tree->parents[*cell]].depth + 1;
    }
    mm_designer_locate(work);
}
