/* Winding: a growing tree whose corridor keeps curving one way for a while, and runs alongside
 * those before it. Walls come out long and parallel, where chance alone would leave cells of many
 * sides full of short spurs. */
#include "carving.h"

#include <stdlib.h>

enum { JUMP_CHANCE = MM_WHOLE / 50, JUMP_REACH = 4096, REVERSAL_CHANCE = MM_WHOLE / 5 };

/* A step's merits, in degrees off the wanted turn. */
enum { CURL = 35, ALONGSIDE = 40, HAIRPIN = -200, ALONG_BORDER = -50, CHANCE = 40 };

typedef struct {
    mm_cell cell, before;
} corridor_end;

typedef struct {
    mm_maze *maze;
    mm_bits *visited;
    mm_random random;
    int curl;
} carver;

static int rate_step(const carver *work, corridor_end from, mm_cell to)
{
    const mm_maze *maze = work->maze;
    mm_exit around[MM_MAX_SIDES];
    int merit =
        mm_maze_on_border(maze, from.cell) && mm_maze_on_border(maze, to) ? ALONG_BORDER : 0;
    for (unsigned i = mm_maze_neighbors(maze, to, around); i-- > 0;)
        merit += around[i].cell == from.before ? HAIRPIN
                                               : mm_bit(work->visited, around[i].cell) * ALONGSIDE;
    if (from.before == MM_NONE)
        return merit;
    const mm_position at = mm_grid_center(&maze->grid, from.cell);
    const int turn = mm_degrees_between(mm_step(mm_grid_center(&maze->grid, from.before), at),
                                        mm_step(at, mm_grid_center(&maze->grid, to)));
    return merit - abs(turn - work->curl);
}

/* Returns the cell that it carves into, or MM_NONE. */
static mm_cell take_step(carver *work, corridor_end from)
{
    mm_exit around[MM_MAX_SIDES];
    mm_exit best = {MM_NONE, MM_NONE};
    int most = INT16_MIN;
    if (mm_random_chance(&work->random, REVERSAL_CHANCE))
        work->curl = -work->curl;
    for (unsigned i = mm_maze_neighbors(work->maze, from.cell, around); i-- > 0;) {
        if (mm_bit(work->visited, around[i].cell))
            continue;
        const int merit =
            rate_step(work, from, around[i].cell) + (int)mm_random_below(&work->random, CHANCE);
        best = merit > most ? around[i] : best;
        most = MM_MAX(most, merit);
    }
    if (best.cell != MM_NONE) {
        mm_bit_set(work->maze->open, best.edge);
        mm_bit_set(work->visited, best.cell);
    }
    return best.cell;
}

bool mm_carve_winding(mm_maze *maze, mm_random random, mm_task *task)
{
    carver work = {maze, mm_bits_new(task, maze->grid.cells), random, CURL};
    corridor_end *active = mm_alloc(task, maze->cells, sizeof *active);
    uint32_t count = 0;
    if (work.visited && active) {
        active[count++] = (corridor_end){mm_random_cell(maze, &work.random), MM_NONE};
        mm_bit_set(work.visited, active[0].cell);
    }
    for (uint64_t step = 0; count > 0 && mm_tick(task, MM_CARVING, step, 2 * (uint64_t)maze->cells);
         step++) {
        const uint32_t reach =
            mm_random_chance(&work.random, JUMP_CHANCE) ? MM_MIN(count, (uint32_t)JUMP_REACH) : 1;
        const uint32_t pick = count - 1 - mm_random_below(&work.random, reach);
        const mm_cell next = take_step(&work, active[pick]);
        if (next == MM_NONE)
            active[pick] = active[--count];
        else
            active[count++] = (corridor_end){next, active[pick].cell};
    }
    free(work.visited);
    free(active);
    return mm_ok(task);
}
