/* Growing tree: extend the newest active cell, as the backtracker does, but now and then a random
 * one, as Prim does. Winding corridors that still branch often. */
#include "carving.h"

#include <stdlib.h>

/* A jump goes to one of the newest cells only, which keeps a large maze's work in cache. */
enum { JUMP_CHANCE = MM_WHOLE / 10, JUMP_REACH = 4096 };

bool mm_carve_growing_tree(mm_maze *maze, mm_random random, mm_task *task)
{
    mm_bits *visited = mm_bits_new(task, maze->grid.cells);
    mm_cell *active = mm_alloc(task, maze->cells, sizeof *active);
    uint32_t count = 0;
    if (visited && active) {
        active[count++] = mm_random_cell(maze, &random);
        mm_bit_set(visited, active[0]);
    }
    const uint64_t all_steps = 2 * (uint64_t)maze->cells;
    for (uint64_t step = 0; count > 0 && mm_tick(task, MM_CARVING, step, all_steps); step++) {
        const bool jump = mm_random_chance(&random, JUMP_CHANCE);
        const uint32_t reach = MM_MIN(count, (uint32_t)JUMP_REACH);
        const uint32_t pick = jump ? count - reach + mm_random_below(&random, reach) : count - 1;
        const mm_cell next = mm_carve_towards(maze, active[pick], visited, false, &random);
        if (next == MM_NONE) {
            active[pick] = active[--count];
        } else {
            mm_bit_set(visited, next);
            active[count++] = next;
        }
    }
    free(visited);
    free(active);
    return mm_ok(task);
}
