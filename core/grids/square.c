/* Squares. A cell owns its east and south edges. */
#include "grid.h"

static mm_link link_across(const mm_grid *grid, mm_spot from, unsigned side)
{
    static const mm_spot steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    const mm_spot to = {from.row + steps[side].row, from.col + steps[side].col};
    return mm_lattice_link(grid, from, to, side < 2, side % 2);
}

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
    .link = link_across,
    .center = center,
};
