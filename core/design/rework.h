/* Changes to a finished spanning tree. Shares are in millionths. */
#ifndef MM_REWORK_H
#define MM_REWORK_H

#include "maze.h"
#include "random.h"

/* Opens that share of the dead ends into loops. */
bool mm_braid(mm_maze *maze, uint32_t share, mm_random random, mm_task *task);

/* Builds that share of the crossings that fit. The maze stays a spanning tree. Squares only. */
bool mm_weave(mm_maze *maze, uint32_t share, mm_random random, mm_task *task);

/* Tries that many changes, keeping each that raises the score. The maze stays a spanning tree. */
bool mm_reshape(mm_maze *maze, uint32_t trials, mm_random random, mm_task *task);

/* Clears a room round an end that is not on the outer wall, for its picture. Unless `keeps_loops`,
 * the room is given one way in from each part of the maze, so that it adds none. Its cells are
 * added to `rooms`. */
bool mm_clear_room(mm_maze *maze, mm_end end, mm_end other_end, bool keeps_loops, mm_bits *rooms,
                   mm_task *task);

#endif
