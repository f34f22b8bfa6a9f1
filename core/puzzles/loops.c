/* Each loop leaves the route by one wrong branch and comes back by another. */
#include "flood.h"
#include "items.h"

#include <stdlib.h>

enum { MOST_LOOPS = 11, CELLS_A_LOOP = 9 };

typedef struct {
    mm_item_work *items;
    mm_tree tree;
    mm_whereabouts *where;
    uint32_t *bare; /* by place on the route: how many before it no loop goes round yet */
    mm_flood flood;
} opener;

static void locate_cells(const opener *work)
{
    const mm_tree *tree = &work->tree;
    for (mm_cell cell = 0; cell < tree->maze->grid.cells; cell++)
        work->where[cell].fork = MM_NONE;
    for (uint32_t place = 0; place < tree->length; place++) {
        work->where[tree->route[place]] = (mm_whereabouts){place, 0};
        work->bare[place] = place;
    }
    for (mm_cell cell = 0; cell < tree->maze->grid.cells; cell++) {
        mm_cell known = cell;
        uint32_t steps = 0;
        for (; work->where[known].fork == MM_NONE && tree->parents[known] != MM_NONE; steps++)
            known = tree->parents[known];
        for (mm_cell at = cell; steps > 0; at = tree->parents[at])
            work->where[at] =
                (mm_whereabouts){work->where[known].fork, work->where[known].depth + steps--};
    }
}

static unsigned ways_from(const mm_maze *maze, mm_cell cell)
{
    mm_exit exits[MM_MAX_SIDES];
    return mm_maze_exits(maze, cell, exits);
}

/* A dead end that is opened leaves no stub of wall, and forks side by side make a blot. */
static int64_t neatness(const mm_maze *maze, mm_cell cell)
{
    mm_exit exits[MM_MAX_SIDES];
    const unsigned ways = mm_maze_exits(maze, cell, exits);
    int64_t merit = ways == 1 ? 8 : ways == 2 ? 0 : -20;
    for (unsigned i = 0; ways > 1 && i < ways; i++)
        merit -= ways_from(maze, exits[i].cell) > 2 ? 6 : 0;
    return maze->grid.kind->has_roads ? 2 * merit : merit;
}

/* A loop should go round a fair part of the route, which no other does, and be long itself. */
static int64_t merit_of(const opener *work, mm_cell early, mm_cell late)
{
    const mm_maze *maze = work->tree.maze;
    const mm_whereabouts from = work->where[early];
    const mm_whereabouts to = work->where[late];
    const int64_t fair = work->tree.length / 3;
    const int64_t span = to.fork - from.fork;
    return MM_MIN(span, fair) - MM_MAX(span - 2 * fair, 0) +
           MM_MIN(work->bare[to.fork] - work->bare[from.fork], fair) +
           2 * MM_MIN(from.depth + to.depth, fair) + neatness(maze, early) + neatness(maze, late) +
           mm_random_below(&work->items->random, (uint32_t)fair + 1);
}

static bool are_far_apart(opener *work, mm_cell a, mm_cell b)
{
    const uint32_t least = 5 + (uint32_t)mm_root(work->tree.maze->cells) / 3;
    mm_flood_reset(&work->flood);
    mm_flood_from(&work->flood, a);
    for (mm_cell cell;
         (cell = mm_flood_next(&work->flood)) != MM_NONE && work->flood.distance < least;)
        if (cell == b)
            return false;
    return true;
}

static bool may_open(const opener *work, mm_cell early, mm_exit late)
{
    const mm_maze *maze = work->tree.maze;
    const mm_whereabouts from = work->where[early];
    const mm_whereabouts to = work->where[late.cell];
    return !mm_bit(maze->open, late.edge) && from.fork < to.fork && from.depth + to.depth > 0 &&
           !mm_maze_is_end(maze, early) && !mm_maze_is_end(maze, late.cell);
}

static void mark_route(const opener *work, uint32_t first, uint32_t last)
{
    const uint32_t covered = work->bare[last] - work->bare[first];
    for (uint32_t place = first + 1; place < work->tree.length; place++)
        work->bare[place] = place <= last ? work->bare[first] : work->bare[place] - covered;
}

static bool open_best(opener *work)
{
    mm_maze *maze = work->items->maze;
    mm_cell from = MM_NONE;
    mm_exit to = {MM_NONE, MM_NONE};
    int64_t best = INT64_MIN;
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++) {
        mm_exit around[MM_MAX_SIDES];
        for (unsigned i = mm_maze_has(maze, cell) ? mm_maze_neighbors(maze, cell, around) : 0;
             i-- > 0;) {
            const int64_t merit =
                may_open(work, cell, around[i]) ? merit_of(work, cell, around[i].cell) : INT64_MIN;
            if (merit > best && are_far_apart(work, cell, around[i].cell)) {
                best = merit;
                from = cell;
                to = around[i];
            }
        }
    }
    if (from == MM_NONE)
        return false;
    mm_bit_set(maze->open, to.edge);
    mark_route(work, work->where[from].fork, work->where[to.cell].fork);
    return true;
}

bool mm_open_loops(mm_item_work *items)
{
    const mm_maze *maze = items->maze;
    mm_task *task = items->task;
    opener work = {items, .where = mm_alloc(task, maze->grid.cells, sizeof *work.where),
                   .bare = mm_alloc(task, maze->cells, sizeof *work.bare)};
    const uint32_t wanted =
        MM_CLAMP(maze->cells / CELLS_A_LOOP, 1, MM_MIN(2 + items->step, (uint32_t)MOST_LOOPS));
    if (mm_tree_init(&work.tree, maze, task) && mm_flood_init(&work.flood, maze, task)) {
        locate_cells(&work);
        for (uint32_t count = 0; count < wanted && open_best(&work);)
            count++;
        mm_flood_free(&work.flood);
    }
    mm_tree_free(&work.tree);
    free(work.where);
    free(work.bare);
    return mm_ok(task);
}
