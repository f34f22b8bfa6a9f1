#include "plate_fit.h"

#include "mesh.h"
#include "motif_parts.h"
#include "network.h"
#include "plates.h"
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
    return mm_transformed_box(box, mm_fit_motif(plate, mm_floor_in_cells(maze)));
}

bool mm_has_stand(const mm_maze *maze, const mm_motif *plate, size_t index)
{
    const mm_end end = mm_end_at(maze, index);
    if (maze->wrong_start_count || end.gap == MM_NO_GAP)
        return false;
    const mm_box stand = mm_plate_in_cells(maze, plate, mm_plate_stand(plate, index));
    return mm_distance(mm_gap_mouth(maze, end), mm_box_middle(stand)) < 2.7 * mm_box_width(stand);
}
