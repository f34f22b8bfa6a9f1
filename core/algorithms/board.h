/* The fast path on squares: a byte a cell inside a frame of MM_BOARD_WALL, so that a step is one
 * addition and no bounds need checking. A carved cell records the side that leads to its parent;
 * those become passages at the end, in one pass in memory order. */
#ifndef MM_BOARD_H
#define MM_BOARD_H

#include "maze.h"

enum {
    MM_BOARD_SIDE = 3,   /* the low bits hold a side */
    MM_BOARD_JOINED = 4, /* the cell is in the tree, through that side */
    MM_BOARD_ROOT = 8,   /* the cell is in the tree, with no parent */
    MM_BOARD_WALL = 16   /* not a cell of the maze */
};

typedef struct {
    uint8_t *squares;
    size_t size;
    ptrdiff_t steps[4]; /* by side */
} mm_board;

/* Sets up a board on which only `root` is in the tree, and returns that square. */
uint8_t *mm_board_init(mm_board *board, const mm_maze *maze, mm_cell root, mm_task *task);

/* Opens the recorded passages and frees the board. */
bool mm_board_finish(mm_board *board, mm_maze *maze, const mm_task *task);

static inline uint8_t mm_board_entered_by(unsigned side)
{
    return (uint8_t)(MM_BOARD_JOINED | (side ^ 2));
}

#endif
