/* A maze whose route fills a picture, after Okamoto and Uehara (2009).
 *
 * The squares are taken in blocks of 2 x 2, each at first a loop. Two loops side by side become one
 * if their facing passages are turned a quarter turn. In the original method the whole picture is
 * one loop, so the ends are neighbours, and all wrong ways lie on one hand. Here a chain of blocks
 * from the start to the finish is walked first, and the picture's other loops are joined to that.
 * The blocks around the picture are joined in the same way, into long dead ends, so that all has
 * one texture. */
#ifndef MM_HIDDEN_H
#define MM_HIDDEN_H

#include "ends.h"
#include "random.h"
#include "stencil.h"

/* A size with that longer side, in which the picture has an even margin. */
mm_size mm_hidden_size(const mm_stencil *picture, uint32_t side);

/* Refuses a maze of squares that is too small to show it. */
bool mm_check_hidden(const mm_stencil *picture, mm_size size, mm_task *task);

/* The maze is of whole squares, with every wall standing. An end that was not asked for moves to
 * where the picture is nearest the outer wall. */
bool mm_carve_hidden(mm_maze *maze, const mm_stencil *picture, const mm_ends_request *ends,
                     mm_random random, mm_task *task);

/* The rest is shared by its parts. */

typedef struct {
    mm_grid grid;
    mm_bits *shown;  /* the picture */
    mm_bits *walked; /* that, with bridges between its parts and to the ends */
    mm_cell ends[2];
} mm_blocks;

/* hidden_blocks.c. Free both planes whether or not this succeeds. */
bool mm_choose_blocks(mm_blocks *blocks, mm_maze *maze, const mm_stencil *picture,
                      const mm_ends_request *ends, mm_task *task);

/* carve_around.c: makes a tree of a route, and of loops and pieces of passage beside it, without
 * changing the route. Each loop becomes one dead end, which leaves from the route if it can. */
bool mm_carve_around(mm_maze *maze, mm_random random, mm_task *task);

#endif
