/* Steps that several algorithms share. */
#ifndef MM_CARVING_H
#define MM_CARVING_H

#include "algorithm.h"

#define MM_CARVING "generating"

mm_cell mm_random_cell(const mm_maze *maze, mm_random *random);

/* Opens the wall to a random neighbour of `cell` whose bit in `plane` is `wanted`, and returns
 * that neighbour. Where there is none, draws nothing and returns MM_NONE. */
mm_cell mm_carve_towards(mm_maze *maze, mm_cell cell, const mm_bits *plane, bool wanted,
                         mm_random *random);

/* One step of a random walk: draws a side, and stays put if there is no cell across it. Staying
 * changes no odds among the neighbours, and costs less than listing them. */
static inline mm_link mm_walk_step(const mm_maze *maze, mm_spot from, mm_dice *dice, unsigned *side)
{
    const unsigned sides = maze->grid.kind->sides;
    for (;;) {
        *side = mm_dice_roll(dice, sides > 4 ? 3 : 2);
        if (*side >= sides)
            continue;
        const mm_link link = mm_maze_link(maze, from, *side);
        if (link.cell != MM_NONE)
            return link;
    }
}

#endif
