/* Triangles that point up and down in turn, the first one up. The sides are east, the level one,
 * and west. A cell owns its east edge and, if it points up, the one beneath it. */
#include "grid.h"

static bool points_up(mm_spot spot)
{
    return ((spot.row + spot.col) & 1) == 0;
}

static mm_link link_across(const mm_grid *grid, mm_spot from, unsigned side)
{
    if (side == 1) {
        const bool up = points_up(from);
        return mm_lattice_link(grid, from, (mm_spot){from.row + (up ? 1 : -1), from.col}, up, 1);
    }
    const bool east = side == 0;
    return mm_lattice_link(grid, from, (mm_spot){from.row, from.col + (east ? 1 : -1)}, east, 0);
}

static mm_position center(const mm_grid *grid, mm_spot spot)
{
    return (mm_position){mm_growth_length(grid->kind->across, spot.col),
                         (int64_t)spot.row * 1500 + (points_up(spot) ? 1000 : 500)};
}

static const mm_cell_shape *shape(const mm_grid *grid, mm_spot cell)
{
    (void)grid;
    static const mm_cell_shape down = {0.5, 1, 3, {{0, 1, 0}, {2, 4, 0}, {1, 6, 0}}};
    static const mm_cell_shape up = {0.5, 1, 3, {{0, 0, 0}, {1, 2, 0}, {2, 5, 0}}};
    return points_up(cell) ? &up : &down;
}

/* Every other column of a row is a corner: the top left one of the cell with its row and column,
 * which points down. The forward ways are east, south-east and south-west. */
static unsigned corner_sides(const mm_grid *grid, mm_spot corner, mm_corner_side sides[MM_WAYS])
{
    (void)grid;
    static const mm_spot steps[] = {{0, 2}, {1, 1}, {1, -1}};
    static const unsigned numbers[] = {1, 0, 2};
    if (points_up(corner))
        return 0;
    for (unsigned way = 0; way < 3; way++) {
        const mm_spot ahead = {corner.row + steps[way].row, corner.col + steps[way].col};
        const mm_spot behind = {corner.row - steps[way].row, corner.col - steps[way].col};
        const int32_t left = way > 0;
        sides[way] = (mm_corner_side){ahead, way, {corner.row, corner.col - left}, numbers[way]};
        sides[3 + way] = (mm_corner_side){
            behind, mm_reverse(way), {behind.row, behind.col - left}, numbers[way]};
    }
    return 6;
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
    .opening = 1,
    .clearance = 1,
    .path_width = 0.5,
    .longest_passage = 1,
    .shape = shape,
    .corners = mm_regular_corners,
    .lattice = {.per_cell = {1, 1},
                .extra = {1, 2},
                .pitch = {0.86602540378443865, 1.5},
                .longest_side = 1.8,
                .sides = corner_sides,
                .point = mm_pitched_corner},
};
