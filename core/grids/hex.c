/* Hexagons with a corner at the top; odd rows sit half a cell to the right. Sides run clockwise
 * from east, and a cell owns the first three. */
#include "grid.h"

#define HALF_ROOT_3 0.86602540378443865
#define SIDE (2 * HALF_ROOT_3 / 3)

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

static const mm_cell_shape *shape(const mm_grid *grid, mm_spot cell)
{
    (void)grid, (void)cell;
    static const mm_cell_shape hexagon = {
        0.5, 1, 6, {{0, 0, 0}, {1, 1, 0}, {2, 2, 0}, {3, 4, 0}, {4, 5, 0}, {5, 6, 0}}};
    return &hexagon;
}

/* A row of corners is the zigzag along the top of that row of cells, half a cell a column. */
static bool is_peak(mm_spot corner)
{
    return (corner.row + corner.col) & 1;
}

/* The cell whose top a peak is, or whose upper left a valley is. */
static mm_spot cell_under(mm_spot corner)
{
    return (mm_spot){corner.row, (corner.col - (corner.row & 1) - is_peak(corner)) / 2};
}

/* The forward ways lead up to a peak, down from a peak, and straight down from a valley. */
static unsigned corner_sides(const mm_grid *grid, mm_spot corner, mm_corner_side sides[MM_WAYS])
{
    (void)grid;
    const mm_spot right = {corner.row, corner.col + 1};
    const mm_spot left = {corner.row, corner.col - 1};
    if (is_peak(corner)) {
        const mm_spot above = {corner.row - 1, corner.col};
        sides[0] = (mm_corner_side){right, 1, cell_under(corner), 5};
        sides[1] = (mm_corner_side){left, 4, cell_under(left), 4};
        sides[2] = (mm_corner_side){above, 6, cell_under(above), 3};
    } else {
        sides[0] = (mm_corner_side){right, 0, cell_under(corner), 4};
        sides[1] = (mm_corner_side){{corner.row + 1, corner.col}, 2, cell_under(corner), 3};
        sides[2] = (mm_corner_side){left, 5, cell_under(left), 5};
    }
    return 3;
}

static mm_point corner_point(const mm_grid *grid, mm_spot corner)
{
    (void)grid;
    return (mm_point){corner.col * 0.5,
                      corner.row * HALF_ROOT_3 + (is_peak(corner) ? 0 : SIDE / 2)};
}

const mm_grid_kind mm_hex = {
    .name = "hex",
    .sides = 6,
    .slots = 3,
    .cells_at_corner = 3,
    .across = {1000000, 500000},
    .down = {866025, 288675},
    .stagger = 500000,
    .link = link_across,
    .center = center,
    .opening = SIDE,
    .clearance = 1,
    .path_width = 0.5,
    .longest_passage = 1,
    .shape = shape,
    .corners = mm_regular_corners,
    .lattice = {.per_cell = {1, 2},
                .extra = {1, 2},
                .pitch = {0.5, HALF_ROOT_3},
                .longest_side = 0.6,
                .always_turns = true,
                .sides = corner_sides,
                .point = corner_point},
};
