/* Squares. A cell owns its east and south edges. */
#include "grid.h"

static mm_position center(const mm_grid *grid, mm_spot spot)
{
    (void)grid;
    return (mm_position){(int64_t)spot.col * MM_UNIT + 500, (int64_t)spot.row * MM_UNIT + 500};
}

static const mm_cell_shape *shape(const mm_grid *grid, mm_spot cell)
{
    (void)grid, (void)cell;
    static const mm_cell_shape square = {
        0.5, 1, 4, {{MM_EAST, 0, 0}, {MM_SOUTH, 1, 0}, {MM_WEST, 4, 0}, {MM_NORTH, 5, 0}}};
    return &square;
}

/* A corner is the top left of the cell with its row and column. */
static unsigned corner_sides(const mm_grid *grid, mm_spot corner, mm_corner_side sides[MM_WAYS])
{
    (void)grid;
    const mm_spot west = {corner.row, corner.col - 1};
    const mm_spot north = {corner.row - 1, corner.col};
    sides[0] = (mm_corner_side){{corner.row, corner.col + 1}, 0, corner, MM_NORTH};
    sides[1] = (mm_corner_side){{corner.row + 1, corner.col}, 1, corner, MM_WEST};
    sides[2] = (mm_corner_side){west, 4, west, MM_NORTH};
    sides[3] = (mm_corner_side){north, 5, north, MM_WEST};
    return 4;
}

#define IN_ROWS(width, trim, corner)                                                               \
    .sides = 4, .slots = 2, .cells_at_corner = 4, .across = {(width)*1000L, -2000L * (trim)},      \
    .down = {1000000, 0}, .link = mm_square_link, .opening = 1, .clearance = 1, .path_width = 0.5, \
    .longest_passage = (double)(width) / MM_UNIT, .shape = shape,                                  \
    .lattice = {.per_cell = {1, 1},                                                                \
                .extra = {1, 1},                                                                   \
                .pitch = {(double)(width) / MM_UNIT, 1},                                           \
                .longest_side = (double)(width) / MM_UNIT,                                         \
                .sides = corner_sides,                                                             \
                .point = (corner)}

const mm_grid_kind mm_square = {.name = "square",
                                .center = center,
                                .corners = mm_regular_corners,
                                .is_rectilinear = true,
                                IN_ROWS(MM_UNIT, 0, mm_pitched_corner)};

static mm_position box_center(const mm_grid *grid, mm_spot spot)
{
    const mm_position square = center(grid, spot);
    return (mm_position){square.x * MM_BOX_PITCH / MM_UNIT - MM_BOX_TRIM, square.y};
}

static mm_point box_corner(const mm_grid *grid, mm_spot corner)
{
    return mm_minus(mm_pitched_corner(grid, corner), (mm_point){(double)MM_BOX_TRIM / MM_UNIT, 0});
}

static void box_corners(const mm_grid *grid, mm_spot cell, double grow,
                        mm_corner corners[MM_MAX_SIDES])
{
    const double middle = mm_center_point(grid, cell).x;
    mm_regular_corners(grid, cell, grow, corners);
    for (mm_corner *corner = corners; corner < corners + 4; corner++)
        corner->point.x +=
            copysign((MM_BOX_PITCH - MM_UNIT) / 2.0 / MM_UNIT, corner->point.x - middle);
}

const mm_grid_kind mm_boxes = {.name = "boxes",
                               .center = box_center,
                               .corners = box_corners,
                               .has_boxes = true,
                               IN_ROWS(MM_BOX_PITCH, MM_BOX_TRIM, box_corner)};
