#include "geometry.h"

#include "mesh.h"
#include "network.h"

static const mm_cell_shape *shape_of(const mm_maze *maze, mm_cell cell)
{
    return maze->grid.kind->shape(&maze->grid, mm_grid_locate(&maze->grid, cell));
}

size_t mm_corner_count(const mm_maze *maze, mm_cell cell)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    return mesh ? mesh->cells[cell].point_count : shape_of(maze, cell)->side_count;
}

mm_point mm_cell_corner(const mm_maze *maze, mm_cell cell, size_t index)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    if (mesh)
        return mm_point_at(
            mm_mesh_point(mesh, mesh->polygons[mesh->cells[cell].first_point + index]));
    mm_corner corners[MM_MAX_SIDES];
    maze->grid.kind->corners(&maze->grid, mm_grid_locate(&maze->grid, cell), 0, corners);
    return corners[index].point;
}

mm_segment mm_gap_segment(const mm_maze *maze, mm_end end)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    if (mesh) {
        const mm_point along = mm_right_of(mm_gap_heading(maze, end));
        const double half = (double)mesh->cells[end.cell].gap.half_width / MM_UNIT;
        return (mm_segment){mm_offset(mm_gap_mouth(maze, end), along, -half),
                            mm_offset(mm_gap_mouth(maze, end), along, half)};
    }
    const mm_cell_shape *shape = shape_of(maze, end.cell);
    size_t side = 0;
    while (shape->sides[side].number != end.gap)
        side++;
    return (mm_segment){mm_cell_corner(maze, end.cell, side),
                        mm_cell_corner(maze, end.cell, (side + 1) % shape->side_count)};
}

static size_t mesh_bends(const mm_mesh *mesh, mm_cell from, mm_cell to,
                         mm_point bends[MM_MOST_BENDS])
{
    for (const uint32_t *wall = mesh->cells[from].doors;
         wall < mesh->cells[from].doors + MM_MAX_SIDES; wall++) {
        const mm_mesh_wall *door = *wall == MM_NONE ? NULL : &mesh->walls[*wall];
        if (!door || (door->cells[0] != to && door->cells[1] != to))
            continue;
        const size_t count = MM_MIN(door->bend_count, (size_t)MM_MOST_BENDS);
        for (size_t i = 0; i < count; i++)
            bends[i] = mm_point_at(mm_passage_place(
                mesh, door, door->cells[0] == from ? i + 1 : door->bend_count - i));
        return count;
    }
    return 0;
}

/* Between rings it runs straight out to the outer cell; along a tight one, it follows the curve. */
static size_t ring_bends(const mm_grid *grid, mm_point from, mm_point to,
                         mm_point bends[MM_MOST_BENDS])
{
    const mm_point middle = mm_ring_center(grid);
    const double radii[] = {mm_distance(middle, from), mm_distance(middle, to)};
    const double inner = fmin(radii[0], radii[1]);
    if (inner < 1)
        return 0;
    if (fabs(radii[0] - radii[1]) < 0.5) {
        bends[0] = mm_turn_about(middle, from, mm_angle_between(middle, from, to) / 2);
        return mm_distance(bends[0], mm_between(from, to, 0.5)) > 0.05;
    }
    bends[0] = mm_offset(middle, mm_heading(middle, radii[0] > inner ? from : to), inner);
    return mm_distance(bends[0], radii[0] > inner ? to : from) > 0.05;
}

size_t mm_passage_bends(const mm_maze *maze, mm_cell from, mm_cell to,
                        mm_point bends[MM_MOST_BENDS])
{
    const mm_grid *grid = &maze->grid;
    if (mm_mesh_of(grid))
        return mesh_bends(mm_mesh_of(grid), from, to, bends);
    return mm_has_rings(grid->kind) ? ring_bends(grid, mm_point_at(mm_grid_center(grid, from)),
                                                 mm_point_at(mm_grid_center(grid, to)), bends)
                                    : 0;
}
