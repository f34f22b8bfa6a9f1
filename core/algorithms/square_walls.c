#include "square_walls.h"

static void weigh_row(mm_row_weights *weights, const mm_grid *grid, mm_random random,
                      const mm_tile *tile, uint32_t row)
{
    const mm_cell first =
        mm_grid_row_start(grid, (uint32_t)tile->origin.row + row) + (uint32_t)tile->origin.col;
    for (uint32_t col = 0, cols = tile->cols; col < cols; col++) {
        weights->east[col] = (int32_t)mm_edge_weight(random, 2 * (first + col) + MM_EAST);
        weights->south[col] = (int32_t)mm_edge_weight(random, 2 * (first + col) + MM_SOUTH);
    }
}

static inline int is_heaviest(int32_t weight, int32_t a, int32_t b, int32_t c)
{
    return (weight > a) & (weight > b) & (weight > c);
}

mm_tile_wall *mm_list_square_walls(mm_square_weights *weights, const mm_grid *grid,
                                   mm_random random, const mm_tile *tile, uint32_t row,
                                   uint32_t set, mm_tile_wall *next)
{
    for (uint32_t unknown = row == 1 ? 0 : row + 1; unknown <= row + 1; unknown++)
        weigh_row(&weights->rows[unknown % 3], grid, random, tile, unknown);
    const mm_row_weights *above = &weights->rows[(row - 1) % 3];
    const mm_row_weights *own = &weights->rows[row % 3];
    const mm_row_weights *below = &weights->rows[(row + 1) % 3];
    const size_t cols = tile->cols;
    mm_row_weights stands;
    for (size_t col = 1; col + 2 < cols; col++) {
        stands.east[col] =
            is_heaviest(own->east[col], own->south[col], own->south[col + 1], below->east[col]) |
            is_heaviest(own->east[col], above->south[col], above->south[col + 1], above->east[col]);
        stands.south[col] =
            is_heaviest(own->south[col], own->east[col], below->east[col], own->south[col + 1]) |
            is_heaviest(own->south[col], own->east[col - 1], below->east[col - 1],
                        own->south[col - 1]);
    }
    for (size_t col = 1; col + 2 < cols; col++, set++) {
        *next = (mm_tile_wall){mm_wall_key((uint32_t)own->east[col], row, col, MM_EAST),
                               {(uint16_t)set, (uint16_t)(set + 1)}};
        next += !stands.east[col];
        *next = (mm_tile_wall){mm_wall_key((uint32_t)own->south[col], row, col, MM_SOUTH),
                               {(uint16_t)set, (uint16_t)(set + cols)}};
        next += !stands.south[col];
    }
    return next;
}
