/* Hexagons with a corner at the top; odd rows sit half a cell to the right. Sides run clockwise
 * from east, and a cell owns the first three. */
#include "grid.h"

static mm_link link_across(const mm_grid *grid, mm_spot from, unsigned side)
{
    static const mm_spot steps[2][6] = {
        {{0, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}},
        {{0, 1}, {1, 1}, {1, 0}, {0, -1}, {-1, 0}, {-1, 1}},
    };
    const mm_spot step = steps[from.row & 1][side];
    const mm_spot to = {from.row + step.row, from.col + step.col};
    return mm_lattice_link(grid, from, to, side < 3, side % 3);
}

static mm_position center(const mm_grid *grid, mm_spot spot)
{
    return (mm_position){(int64_t)spot.col * MM_UNIT + (spot.row & 1 ? 1000 : 500),
                         (spot.row * grid->kind->down.step + 577350) / MM_UNIT};
}

const mm_grid_kind mm_hex = {
    .name = "hex",
    .sides = 6,
    .slots = 3,
    .cells_at_corner = 3,
    .across = {1000000, 500000},
    .down = {866025, 288675},
    .link = link_across,
    .center = center,
};
