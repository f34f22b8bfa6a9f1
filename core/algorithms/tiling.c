#include "tiling.h"

static uint32_t equal_rows_from(const mm_grid *grid, uint32_t row)
{
    uint32_t count = 1;
    while (count < MM_TILE_SIDE && row + count < grid->rows &&
           mm_grid_row_length(grid, row + count) == mm_grid_row_length(grid, row))
        count++;
    return count;
}

bool mm_tiling_init(mm_tiling *tiling, const mm_grid *grid, mm_task *task)
{
    *tiling = (mm_tiling){0};
    size_t capacity = 0;
    for (uint32_t row = 0, rows = 0; row < grid->rows; row += rows) {
        rows = equal_rows_from(grid, row);
        const uint32_t length = mm_grid_row_length(grid, row);
        for (uint32_t col = 0; col < length; col += MM_TILE_SIDE) {
            mm_tile *tiles =
                mm_grow(task, tiling->tiles, &capacity, tiling->count + 1, sizeof *tiles);
            if (!tiles)
                return false;
            const uint32_t cols = MM_MIN(length - col, (uint32_t)MM_TILE_SIDE);
            tiles[tiling->count++] =
                (mm_tile){{(int32_t)row, (int32_t)col}, rows, cols, tiling->rim_count};
            tiling->tiles = tiles;
            tiling->rim_count += 2 * (rows + cols);
            tiling->most_cells = MM_MAX(tiling->most_cells, rows * cols);
        }
    }
    return true;
}

const mm_tile *mm_tiling_find(const mm_tiling *tiling, mm_spot spot)
{
    size_t low = 0;
    size_t high = tiling->count - 1;
    while (low < high) {
        const size_t middle = (low + high) / 2;
        const mm_tile *tile = &tiling->tiles[middle];
        const bool below = spot.row >= tile->origin.row + (int32_t)tile->rows;
        const bool right =
            spot.row >= tile->origin.row && spot.col >= tile->origin.col + (int32_t)tile->cols;
        if (below || right)
            low = middle + 1;
        else
            high = middle;
    }
    return &tiling->tiles[low];
}
