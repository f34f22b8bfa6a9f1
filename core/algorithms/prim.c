/* Prim, by frontier cells: join a random cell that touches the tree to a random neighbour in it.
 * Many short dead ends, radiating from the first cell. */
#include "carving.h"

#include <stdlib.h>

bool mm_carve_prim(mm_maze *maze, mm_random random, mm_task *task)
{
    mm_bits *in_tree = mm_bits_new(task, maze->grid.cells);
    mm_bits *listed = mm_bits_new(task, maze->grid.cells);
    mm_cell *frontier = mm_alloc(task, maze->cells, sizeof *frontier);
    uint32_t count = 0;
    if (in_tree && listed && frontier) {
        frontier[count++] = mm_random_cell(maze, &random);
        mm_bit_set(listed, frontier[0]);
    }
    for (uint32_t done = 0; count > 0 && mm_tick(task, MM_CARVING, done, maze->cells); done++) {
        const uint32_t pick = mm_random_below(&random, count);
        const mm_cell cell = frontier[pick];
        frontier[pick] = frontier[--count];
        mm_carve_towards(maze, cell, in_tree, true, &random);
        mm_bit_set(in_tree, cell);
        mm_exit around[MM_MAX_SIDES];
        for (unsigned i = mm_maze_neighbors(maze, cell, around); i-- > 0;) {
            if (!mm_bit(listed, around[i].cell))
                frontier[count++] = around[i].cell;
            mm_bit_set(listed, around[i].cell);
        }
    }
    free(in_tree);
    free(listed);
    free(frontier);
    return mm_ok(task);
}
