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
    board->squares = mm_alloc(task, board->size + sizeof(uint64_t), 1); /* read by the word */
    if (!board->squares)
        return NULL;
    const mm_spot spot = mm_grid_locate(grid, root);
    uint8_t *square = row_of(board, (uint32_t)spot.row) + spot.col;
    memset(board->squares, MM_BOARD_WALL, (size_t)stride);
    memset(row_of(board, grid->rows), MM_BOARD_WALL, (size_t)stride);
    for (uint32_t row = 0; row < grid->rows; row++) {
        uint8_t *squares = row_of(board, row);
        squares[grid->cols] = MM_BOARD_WALL;
        for (uint32_t col = 0; maze->inside && col < grid->cols; col++)
            squares[col] = mm_bit(maze->inside, row * grid->cols + col) ? 0 : MM_BOARD_WALL;
    }

    *square = MM_BOARD_ROOT;
    return square;
}

#define EACH_BYTE UINT64_C(0x0101010101010101)

/* A 1 in each of eight bytes whose square is joined through `side`; the first is the lowest. */
static uint64_t joined_through(const uint8_t *squares, unsigned side)
{
    uint64_t bytes;
    memcpy(&bytes, squares, sizeof bytes);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    bytes = __builtin_bswap64(bytes);
#endif
    return ~((bytes ^ EACH_BYTE * (MM_BOARD_JOINED | side)) + EACH_BYTE * 0x7f) >> 7 & EACH_BYTE;
}

/* The 16 edges of eight cells. */
static mm_bits edges_from(const uint8_t *here, const uint8_t *below)
{
    uint64_t edges = joined_through(here, MM_EAST) | joined_through(here + 1, MM_WEST) |
                     (joined_through(here, MM_SOUTH) | joined_through(below, MM_NORTH)) << 1;
    edges = (edges | edges >> 6) & 0x000f000f000f000f;
    edges = (edges | edges >> 12) & 0x000000ff000000ff;
    return (edges | edges >> 24) & 0xffff;
}

bool mm_board_finish(mm_board *board, mm_maze *maze, const mm_task *task)
{
    const size_t cols = maze->grid.cols;
    for (uint32_t row = 0; row < maze->grid.rows && mm_ok(task); row++) {
        for (size_t col = 0; col < cols; col += 8) {
            const mm_bits in_row = ((mm_bits)1 << 2 * MM_MIN(cols - col, 8)) - 1;
            mm_bits_merge(maze->open, 2 * (row * cols + col),
                          edges_from(row_of(board, row) + col, row_of(board, row + 1) + col) &
                              in_row);
        }
    }
    free(board->squares);
    return mm_ok(task);
}
