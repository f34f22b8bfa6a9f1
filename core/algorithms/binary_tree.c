/* Binary tree: each cell opens north or east. Its two unbroken corridors meet at the top right,
 * so that the grain runs across the usual route rather than along it. */
#include "carving.h"

bool mm_carve_binary_tree(mm_maze *maze, mm_random random, mm_task *task)
{
    const uint32_t cols = maze->grid.cols;
    for (mm_cell cell = 0; cell < maze->cells && mm_tick(task, MM_CARVING, cell, maze->cells);
         cell++) {
        const bool north = cell >= cols;
        const bool east = (cell + 1) % cols != 0;
        if (east && (!north || mm_random_below(&random, 2)))
            mm_bit_set(maze->open, 2 * cell + MM_EAST);
        else if (north)
            mm_bit_set(maze->open, 2 * (cell - cols) + MM_SOUTH);
    }
    return mm_ok(task);
}
