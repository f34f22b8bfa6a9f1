#include "clearings.h"

#include "profile.h"

mm_clearing mm_clearing_at(const mm_maze *maze, mm_end end)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    const mm_point center = mm_point_at(mesh->cells[end.cell].center);
    mm_clearing found = {center, {1, 0}, (double)mesh->cells[end.cell].room / MM_UNIT};
    for (unsigned side = 0; side < MM_MAX_SIDES; side++) {
        const mm_mesh_wall *door = mm_open_door(maze, end.cell, side);
        const mm_point mouth = door ? mm_point_at(mm_midway(mm_passage_place(mesh, door, 1),
                                                            mm_passage_place(mesh, door, 2)))
                                    : center;
        if (mm_distance(center, mouth) > 0)
            found.heading = mm_heading(center, mouth);
    }
    return found;
}

void mm_place_in_clearings(mm_scene *scene, mm_art art)
{
    for (size_t end = 0; end < mm_end_count(scene->maze); end++) {
        const mm_picture *picture = scene->look.pictures[end == MM_FINISH];
        if (!picture)
            continue;
        const mm_clearing clearing = mm_clearing_at(scene->maze, mm_end_at(scene->maze, end));

        const double size = 0.88 * clearing.radius / mm_picture_radius(picture, art);
        scene->ends[end] = (mm_end_picture){
            picture, mm_picture_within(picture, clearing.center, (mm_point){size, size}),
            .is_inside = true,
            .is_mirrored =
                picture->facing == (clearing.heading.x > 0 ? MM_FACES_LEFT : MM_FACES_RIGHT)};
    }
}
