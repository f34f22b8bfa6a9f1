/* Triangles that point up and down in turn, the first one up. The sides are east, the level one,
 * and west. A cell owns its east edge and, if it points up, the one beneath it. */
#include "grid.h"

static mm_link link_across(const mm_grid *grid, mm_spot from, unsigned side)
{
    if (side == 1) {
        const bool up = mm_triangle_points_up(from);
        return mm_lattice_link(grid, from, (mm_spot){from.row + (up ? 1 : -1), from.col}, up, 1);
    }
    const bool east = side == 0;
    return mm_lattice_link(grid, from, (mm_spot){from.row, from.col + (east ? 1 : -1)}, east, 0);
}

static mm_position center(const mm_grid *grid, mm_spot spot)
{
    return (mm_position){mm_growth_length(grid->kind->across, spot.col),
                         (int64_t)spot.row * 1500 + (mm_triangle_points_up(spot) ? 1000 : 500)};
}

const mm_grid_kind mm_triangle = {
    .name = "triangle",
    .sides = 3,
    .slots = 2,
    .cells_at_corner = 6,
    .is_saw_edged = true,
    .across = {866025, 866025},
    .down = {1500000, 0},
    .link = link_across,
    .center = center,
};
