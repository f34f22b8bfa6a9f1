#include "plate_fit.h"

#include "mesh.h"
#include "motif_parts.h"
#include "recording.h"

/* The bounds of roads hold their clearings too, which lie outside the outline. */
mm_box mm_floor_in_cells(const mm_maze *maze)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    if (!maze->grid.kind->has_roads || mesh->border.count == 0)
        return mm_box_of_bounds(maze->bounds);
    mm_bounds bounds = MM_EMPTY_BOUNDS;
    for (uint32_t i = 0; i < mesh->border.ends[0]; i++)
        bounds = mm_bounds_with(bounds, mesh->border.points[i]);
    return mm_box_of_bounds(bounds);
}

mm_box mm_plate_in_cells(const mm_maze *maze, const mm_motif *plate, mm_box box)
{
    const mm_transform transform = mm_fit_motif(plate, mm_floor_in_cells(maze));
    return (mm_box){mm_transformed(box.low, transform), mm_transformed(box.high, transform)};
}
