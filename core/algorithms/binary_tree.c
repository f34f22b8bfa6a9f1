/* Binary tree: each cell opens north or east. Its two unbroken corridors meet at the top right,
 * so that the grain runs across the usual route rather than along it. */
#include "carving.h"

bool mm_carve_binary_tree(mm_maze *maze, mm_random random, mm_task *task)
{
    const uint32_t cols = maze->grid.cols;
    for (mm_cell cell = 0; cell < maze->cells && mm_tick(task, MM_CARVING, cell, maze->cells);
         cell++) {
        const mm_spot spot = mm_grid_locate(&maze->grid, cell);
        const bool north = spot.row > 0;
        const bool east = (uint32_t)spot.col + 1 < cols;
        if (east && (!north || mm_random_below(&random, 2)))
            mm_bit_set(maze->open, 2 * cell + MM_EAST);
        else if (north)
            mm_bit_set(maze->open, 2 * (cell - cols) + MM_SOUTH);
    }
    return mm_ok(task);
}
