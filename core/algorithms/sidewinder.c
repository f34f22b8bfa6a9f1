/* Sidewinder: cut each row into runs at random, and open one passage up from each run. The top
 * row is one corridor. */
#include "carving.h"

bool mm_carve_sidewinder(mm_maze *maze, mm_random random, mm_task *task)
{
    const uint32_t cols = maze->grid.cols;
    mm_cell run_start = 0;
    for (mm_cell cell = 0; cell < maze->cells && mm_tick(task, MM_CARVING, cell, maze->cells);
         cell++) {
        const mm_spot spot = mm_grid_locate(&maze->grid, cell);
        const bool top = spot.row == 0;
        if ((uint32_t)spot.col + 1 < cols && (top || mm_random_below(&random, 2))) {
            mm_bit_set(maze->open, 2 * cell + MM_EAST);
            continue;
        }
        if (!top) {
            const mm_cell door = run_start + mm_random_below(&random, cell - run_start + 1);
            mm_bit_set(maze->open, 2 * (door - cols) + MM_SOUTH);
        }
        run_start = cell + 1;
    }
    return mm_ok(task);
}
