/* Squares. A cell owns its east and south edges. */
#include "grid.h"

static mm_position center(const mm_grid *grid, mm_spot spot)
{
    (void)grid;
    return (mm_position){(int64_t)spot.col * MM_UNIT + 500, (int64_t)spot.row * MM_UNIT + 500};
}

const mm_grid_kind mm_square = {
    .name = "square",
    .sides = 4,
    .slots = 2,
    .cells_at_corner = 4,
    .across = {1000000, 0},
    .down = {1000000, 0},
    .link = mm_square_link,
    .center = center,
};
