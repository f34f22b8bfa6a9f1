/* Geometry that several grids share. */
#include "grid.h"

void mm_regular_corners(const mm_grid *grid, mm_spot cell, double grow,
                        mm_corner corners[MM_MAX_SIDES])
{
    const mm_cell_shape *shape = grid->kind->shape(grid, cell);
    const mm_point center = mm_center_point(grid, cell);
    const mm_spot beyond = grid->kind->link(grid, cell, shape->sides[0].number).to;
    const mm_point first_side = mm_heading(center, mm_center_point(grid, beyond));
    const double half_angle = MM_PI / shape->side_count;
    const double radius = (shape->room + grow) / cos(half_angle);
    for (unsigned i = 0; i < shape->side_count; i++) {
        const double angle = (2.0 * i - 1) * half_angle;
        const mm_point along = mm_offset(center, first_side, radius * cos(angle));
        corners[i] =
            (mm_corner){.point = mm_offset(along, mm_right_of(first_side), radius * sin(angle))};
    }
}

mm_point mm_pitched_corner(const mm_grid *grid, mm_spot corner)
{
    const mm_point pitch = grid->kind->lattice.pitch;
    return (mm_point){corner.col * pitch.x, corner.row * pitch.y};
}
