/* Octagons and small squares, set like the two colours of a chessboard, an octagon first. Sides run
 * clockwise from east; a square has only the even ones. A cell owns those below 4. */
#include "grid.h"

#define HALF_ROOT_2 0.70710678118654752
#define HALF_SIDE (1 - HALF_ROOT_2)

static const mm_spot steps[] = {{0, 1},  {1, 1},   {1, 0},  {1, -1},
                                {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}};

static bool is_small(mm_spot cell)
{
    return (cell.row + cell.col) & 1;
}

static mm_spot step_from(mm_spot cell, unsigned side)
{
    return (mm_spot){cell.row + steps[side].row, cell.col + steps[side].col};
}

static mm_link link_across(const mm_grid *grid, mm_spot from, unsigned side)
{
    if (side % 2 && is_small(from))
        return (mm_link){from, MM_NONE, MM_NONE};
    return mm_lattice_link(grid, from, step_from(from, side), side < 4, side % 4);
}

/* The first octagon's centre is its room, 0.707, from the top and the left. */
static mm_position center(const mm_grid *grid, mm_spot spot)
{
    (void)grid;
    return (mm_position){(int64_t)spot.col * MM_UNIT + 707, (int64_t)spot.row * MM_UNIT + 707};
}

static const mm_cell_shape *shape(const mm_grid *grid, mm_spot cell)
{
    (void)grid;
    static const mm_cell_shape square = {
        HALF_SIDE, 1, 4, {{0, 0, 0}, {2, 2, 0}, {4, 4, 0}, {6, 6, 0}}};
    static const mm_cell_shape octagon = {
        HALF_ROOT_2,
        1,
        8,
        {{0, 0, 0}, {1, 1, 0}, {2, 2, 0}, {3, 3, 0}, {4, 4, 0}, {5, 5, 0}, {6, 6, 0}, {7, 7, 0}}};
    return is_small(cell) ? &square : &octagon;
}

/* Every corner is a square's, if those just off the grid count. So each cell, from row and column
 * -1, has two rows and two columns of corners, which an octagon leaves unused. */
static mm_spot square_of(mm_spot corner)
{
    return (mm_spot){corner.row / 2 - 1, corner.col / 2 - 1};
}

/* Two sides run along the square. The third leads away from it, between two octagons. */
static unsigned corner_sides(const mm_grid *grid, mm_spot corner, mm_corner_side sides[MM_WAYS])
{
    (void)grid;
    /* For each of the three: its way, the side of the square beyond which an octagon along it lies,
     * and which of that octagon's sides it is. */
    static const struct {
        uint8_t way, octagon, side;
    } by_corner[2][2][3] = {{{{0, 6, 2}, {2, 4, 0}, {5, 4, 7}}, {{2, 0, 4}, {4, 6, 2}, {7, 0, 5}}},
                            {{{0, 2, 6}, {3, 4, 1}, {6, 4, 0}}, {{1, 0, 3}, {4, 2, 6}, {6, 0, 4}}}};
    if (!is_small(square_of(corner)))
        return 0;
    for (unsigned i = 0; i < 3; i++) {
        const unsigned way = by_corner[corner.row % 2][corner.col % 2][i].way;
        const unsigned octagon = by_corner[corner.row % 2][corner.col % 2][i].octagon;
        sides[i] =
            (mm_corner_side){step_from(corner, way), way, step_from(square_of(corner), octagon),
                             by_corner[corner.row % 2][corner.col % 2][i].side};
    }
    return 3;
}

static mm_point corner_point(const mm_grid *grid, mm_spot corner)
{
    const mm_point outward = {corner.col % 2 ? 1 : -1, corner.row % 2 ? 1 : -1};
    return mm_offset(mm_center_point(grid, square_of(corner)), outward, HALF_SIDE);
}

const mm_grid_kind mm_octagon = {
    .name = "octagon",
    .sides = 8,
    .slots = 4,
    .cells_at_corner = 3,
    .across = {1000000, 414214},
    .down = {1000000, 414214},
    .link = link_across,
    .center = center,
    .opening = 2 * HALF_SIDE,
    .clearance = 0.6, /* not 0.707, since a tube's sharp corner reaches out to a diagonal */
    .path_width = 0.36,
    .longest_passage = 1.5,
    .shape = shape,
    .corners = mm_regular_corners,
    .lattice = {.per_cell = {2, 2},
                .extra = {4, 4},
                .pitch = {0.5, 0.5},
                .longest_side = 0.6,
                .sides = corner_sides,
                .point = corner_point},
};
