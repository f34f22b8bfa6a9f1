/* Geometry that several grids share. */
#include "grid.h"

/* By the angle whose cosine and sine are given. */
static mm_point turned(mm_point direction, mm_point by)
{
    return (mm_point){direction.x * by.x - direction.y * by.y,
                      direction.x * by.y + direction.y * by.x};
}

void mm_regular_corners(const mm_grid *grid, mm_spot cell, double grow,
                        mm_corner corners[MM_MAX_SIDES])
{
    const mm_cell_shape *shape = grid->kind->shape(grid, cell);
    const mm_point center = mm_center_point(grid, cell);
    const mm_spot beyond = grid->kind->link(grid, cell, shape->sides[0].number).to;
    const mm_point first_side = mm_heading(center, mm_center_point(grid, beyond));
    /* From a side's middle to its corner, by the number of sides. */
    static const mm_point half_turns[MM_MAX_SIDES + 1] = {
        [3] = {0.5, 0.86602540378443865},
        [4] = {0.70710678118654752, 0.70710678118654752},
        [6] = {0.86602540378443865, 0.5},
        [8] = {0.92387953251128676, 0.38268343236508977}};
    const mm_point half_turn = half_turns[shape->side_count];
    const double radius = (shape->room + grow) / half_turn.x;
    mm_point outward = turned(first_side, (mm_point){half_turn.x, -half_turn.y});
    for (unsigned i = 0; i < shape->side_count; i++) {
        corners[i] = (mm_corner){.point = mm_offset(center, outward, radius)};
        outward = turned(turned(outward, half_turn), half_turn);
    }
}

mm_point mm_pitched_corner(const mm_grid *grid, mm_spot corner)
{
    const mm_point pitch = grid->kind->lattice.pitch;
    return (mm_point){corner.col * pitch.x, corner.row * pitch.y};
}
