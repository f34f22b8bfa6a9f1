/* Cuts any grid into rectangles of rows and columns small enough to work on in cache. Only cells
 * on a tile's rim touch other tiles, and each of those has a number of its own. */
#ifndef MM_TILING_H
#define MM_TILING_H

#include "grid.h"

/* A row or column of a tile fits 8 bits; its cells and rim numbers together fit 16. */
enum { MM_TILE_SIDE = 250 };

typedef struct {
    mm_spot origin;
    uint32_t rows, cols;
    uint32_t first_rim; /* the rim cells of all tiles are numbered in one sequence */
} mm_tile;

typedef struct {
    mm_tile *tiles; /* in reading order */
    size_t count;
    uint32_t rim_count;
    uint32_t most_cells; /* in one tile */
} mm_tiling;

/* Free `tiles` whether or not this succeeds. */
bool mm_tiling_init(mm_tiling *tiling, const mm_grid *grid, mm_task *task);

const mm_tile *mm_tiling_find(const mm_tiling *tiling, mm_spot spot);

/* For a row and column counted from the tile's origin; MM_NONE away from the rim. */
static inline uint32_t mm_tile_rim_number(const mm_tile *tile, uint32_t row, uint32_t col)
{
    if (row == 0 || row + 1 == tile->rows)
        return tile->first_rim + (row ? tile->cols : 0) + col;
    if (col == 0 || col + 1 == tile->cols)
        return tile->first_rim + 2 * tile->cols + (col ? tile->rows : 0) + row;
    return MM_NONE;
}

#endif
