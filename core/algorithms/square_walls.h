/* Kruskal's fast path, for plain squares away from a tile's rim. The heaviest of the four walls
 * about a corner always stands, so it is left out: that is a third of them. */
#ifndef MM_SQUARE_WALLS_H
#define MM_SQUARE_WALLS_H

#include "algorithm.h"
#include "tile_forest.h"
#include "tiling.h"

typedef struct {
    int32_t east[MM_TILE_SIDE], south[MM_TILE_SIDE];
} mm_row_weights;

/* The weights of three rows of a tile, each at its number modulo 3. */
typedef struct {
    mm_row_weights rows[3];
} mm_square_weights;

/* Lists the walls of a row's cells from the second to the last but two, and returns the list's new
 * end. Ask for rows 1 to rows - 3 in order. `set` is that of the second cell. */
mm_tile_wall *mm_list_square_walls(mm_square_weights *weights, const mm_grid *grid,
                                   mm_random random, const mm_tile *tile, uint32_t row,
                                   uint32_t set, mm_tile_wall *next);

#endif
