/* The wall list, and the PATH file that goes with it. */
#include "format.h"
#include "puzzle_kinds.h"

#include <stdlib.h>

static bool check_walls(const mm_forecast *forecast, mm_task *task)
{
    return mm_require_plain(forecast, "the wall list", task);
}

static bool write_walls(const mm_subject *subject, mm_sink *sink)
{
    const mm_maze *maze = subject->maze;
    const uint32_t rows = maze->grid.rows;
    const uint32_t cols = maze->grid.cols;
    mm_sink_format(sink, "MAZE %u %u\n", rows, cols);
    for (mm_cell cell = 0; cell < maze->cells && mm_tick(sink->task, "writing", cell, maze->cells);
         cell++) {
        const uint32_t row = cell / cols;
        const uint32_t col = cell % cols;
        if (col + 1 < cols && !mm_bit(maze->open, 2 * cell + MM_EAST))
            mm_sink_numbers(sink, (uint32_t[]){row, col, row, col + 1}, 4, '\n');
        if (row + 1 < rows && !mm_bit(maze->open, 2 * cell + MM_SOUTH))
            mm_sink_numbers(sink, (uint32_t[]){row, col, row + 1, col}, 4, '\n');
    }
    return mm_ok(sink->task);
}

static bool write_path(const mm_subject *subject, mm_sink *sink)
{
    const mm_maze *maze = subject->maze;
    const mm_grid *grid = &maze->grid;
    mm_route route;
    if (mm_find_solution(maze, &route, sink->task) && mm_require_route(&route, sink->task)) {
        mm_sink_format(sink, "PATH %u %u\n", grid->rows, mm_grid_row_length(grid, grid->rows - 1));
        uint32_t done = 0;
        for (mm_route_walk at = mm_route_begin(maze, &route);
             at.cell != MM_NONE && mm_tick(sink->task, "writing", done++, route.length);
             mm_route_step(&at)) {
            const mm_spot spot = mm_grid_locate(grid, at.cell);
            mm_sink_numbers(sink, (uint32_t[]){(uint32_t)spot.row, (uint32_t)spot.col}, 2, '\n');
        }
    }
    mm_route_free(&route);
    return mm_ok(sink->task);
}

const mm_format mm_walls_format = {"walls", "txt", .check = check_walls, .write = write_walls};
const mm_format mm_path_format = {"path", "", MM_KEEPS_ENDS, .write = write_path};
