/* Weaves any algorithm's tree: lay the crossings first, then keep each of the tree's passages that
 * makes no loop with them, then open further walls where that has left parts apart.
 *
 * A crossing needs all eight cells around it. Then the topmost of any cluster of crossings has a
 * plain cell at one corner, which links its two passages, so everything can still be joined. */
#include "rework.h"
#include "sets.h"

#include <stdlib.h>

/* Cells are tried in this many scattered rounds, so that the crossings show no grain. */
enum { ROUNDS = 8 };

typedef struct {
    mm_maze *maze;
    mm_random random;
    uint32_t *sets;
    mm_bits *possible;
    mm_task *task;
} weaving;

static bool has_room(const weaving *work, mm_cell cell)
{
    const mm_maze *maze = work->maze;
    const mm_spot spot = mm_grid_locate(&maze->grid, cell);
    if (cell == maze->start.cell || cell == maze->finish.cell)
        return false;
    for (int32_t i = 0; i < 9; i++) {
        const mm_cell other =
            mm_grid_cell(&maze->grid, (mm_spot){spot.row + i / 3 - 1, spot.col + i % 3 - 1});
        const bool shares_a_side = i % 2 == 1;
        if (!mm_maze_has(maze, other) || (shares_a_side && mm_bit(work->possible, other)))
            return false;
    }
    return true;
}

/* Joins the cells on opposite sides of `cell`, unless that would make a loop. */
static bool join_through(uint32_t *sets, mm_cell cell, uint32_t cols)
{
    const uint32_t west = mm_sets_find(sets, cell - 1);
    const uint32_t east = mm_sets_find(sets, cell + 1);
    const uint32_t north = mm_sets_find(sets, cell - cols);
    const uint32_t south = mm_sets_find(sets, cell + cols);
    if (west == east || north == south ||
        (MM_MIN(west, east) == MM_MIN(north, south) && MM_MAX(west, east) == MM_MAX(north, south)))
        return false;
    mm_sets_merge(sets, west, east);
    mm_sets_merge(sets, north, south);
    return true;
}

static void find_possible(weaving *work)
{
    const mm_grid *grid = &work->maze->grid;
    for (uint64_t round = 0; round < ROUNDS; round++)
        for (mm_cell cell = 0;
             cell < grid->cells && mm_tick(work->task, "weaving", cell, grid->cells); cell++)
            if (mm_random_at(work->random, cell) % ROUNDS == round && has_room(work, cell) &&
                join_through(work->sets, cell, grid->cols))
                mm_bit_set(work->possible, cell);
}

static void build_crossings(weaving *work, uint32_t share)
{
    const mm_grid *grid = &work->maze->grid;
    uint32_t left = (uint32_t)mm_bits_count(work->possible, grid->cells);
    uint32_t wanted = (uint32_t)(((uint64_t)left * share + MM_WHOLE - 1) / MM_WHOLE);
    mm_random random = {mm_hash(work->random.state, 0)};
    mm_sets_reset(work->sets, grid->cells);
    for (mm_cell cell = 0;
         wanted > 0 && mm_ok(work->task) && mm_tick(work->task, "weaving", cell, grid->cells);
         cell++) {
        if (!mm_bit(work->possible, cell) || mm_random_below(&random, left--) >= wanted)
            continue;
        wanted--;
        join_through(work->sets, cell, grid->cols);
        mm_maze_add_crossing(work->maze, cell, mm_random_below(&random, 2), work->task);
    }
}

/* Of the edges between plain cells that are now `open` or not, leaves open those that join two
 * sets. */
static void settle_edges(weaving *work, bool open)
{
    mm_maze *maze = work->maze;
    const uint32_t limit = maze->grid.cells;
    for (mm_cell cell = 0; cell < limit && mm_tick(work->task, "weaving", cell, limit); cell++) {
        if (!mm_maze_has(maze, cell) || mm_maze_is_crossing(maze, cell))
            continue;
        for (unsigned side = MM_EAST; side <= MM_SOUTH; side++) {
            const mm_link link = mm_maze_link(maze, mm_grid_locate(&maze->grid, cell), side);
            if (link.cell == MM_NONE || mm_maze_is_crossing(maze, link.cell) ||
                mm_bit(maze->open, link.edge) != open)
                continue;
            if (mm_sets_merge(work->sets, cell, link.cell))
                mm_bit_set(maze->open, link.edge);
            else
                mm_bit_clear(maze->open, link.edge);
        }
    }
}

bool mm_weave(mm_maze *maze, uint32_t share, mm_random random, mm_task *task)
{
    if (share == 0)
        return true;
    weaving work = {maze, random, mm_sets_new(task, maze->grid.cells),
                    mm_bits_new(task, maze->grid.cells), task};
    if (work.sets && work.possible) {
        find_possible(&work);
        build_crossings(&work, share);
        settle_edges(&work, true);
        settle_edges(&work, false);
    }
    free(work.sets);
    free(work.possible);
    return mm_ok(task);
}
