#include "board.h"

#include <stdlib.h>

/* One column of wall serves as the right edge of a row and the left edge of the next. */
static uint8_t *row_of(const mm_board *board, uint32_t row)
{
    return board->squares + (row + 1) * board->steps[MM_SOUTH];
}

uint8_t *mm_board_init(mm_board *board, const mm_maze *maze, mm_cell root, mm_task *task)
{
    const mm_grid *grid = &maze->grid;
    const ptrdiff_t stride = (ptrdiff_t)grid->cols + 1;
    *board =
        (mm_board){.size = (size_t)stride * (grid->rows + 2), .steps = {1, stride, -1, -stride}};
    board->squares = mm_alloc(task, board->size, 1);
    if (!board->squares)
        return NULL;
    memset(board->squares, MM_BOARD_WALL, (size_t)stride);
    memset(row_of(board, grid->rows), MM_BOARD_WALL, (size_t)stride);
    for (uint32_t row = 0; row < grid->rows; row++) {
        uint8_t *squares = row_of(board, row);
        squares[grid->cols] = MM_BOARD_WALL;
        for (uint32_t col = 0; maze->inside && col < grid->cols; col++)
            squares[col] = mm_bit(maze->inside, row * grid->cols + col) ? 0 : MM_BOARD_WALL;
    }
    uint8_t *square = row_of(board, root / grid->cols) + root % grid->cols;
    *square = MM_BOARD_ROOT;
    return square;
}

bool mm_board_finish(mm_board *board, mm_maze *maze, const mm_task *task)
{
    const uint32_t cols = maze->grid.cols;
    size_t edge = 0;
    mm_bits word = 0;
    for (uint32_t row = 0; row < maze->grid.rows && mm_ok(task); row++) {
        const uint8_t *here = row_of(board, row);
        const uint8_t *below = row_of(board, row + 1);
        for (uint32_t col = 0; col < cols; col++) {
            const mm_bits east = (here[col] == (MM_BOARD_JOINED | MM_EAST)) +
                                 (mm_bits)(here[col + 1] == (MM_BOARD_JOINED | MM_WEST));
            const mm_bits south = (here[col] == (MM_BOARD_JOINED | MM_SOUTH)) +
                                  (mm_bits)(below[col] == (MM_BOARD_JOINED | MM_NORTH));
            word |= (east | south << 1) << edge % 64;
            edge += 2;
            if (edge % 64 == 0) {
                maze->open[edge / 64 - 1] = word;
                word = 0;
            }
        }
    }
    maze->open[edge / 64] = word;
    free(board->squares);
    return mm_ok(task);
}
