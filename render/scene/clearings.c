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

void mm_place_in_clearings(mm_end_picture placed[2], const mm_maze *maze, const mm_look *look,
                           mm_art art)
{
    for (size_t end = 0; end < 2; end++) {
        const mm_picture *picture = look->pictures[end];
        if (!picture)
            continue;
        const mm_clearing clearing = mm_clearing_at(maze, end ? maze->finish : maze->start);
        const bool has_mark = look->marks == MM_ARROWS;
        const double size =
            (has_mark ? 0.74 : 0.88) * clearing.radius / mm_picture_radius(picture, art);
        const mm_point center = mm_offset(clearing.center, clearing.heading,
                                          has_mark && end == 0 ? -0.15 * clearing.radius : 0);
        placed[end] = (mm_end_picture){
            picture, mm_picture_within(picture, center, (mm_point){size, size}), .is_inside = true,
            .is_mirrored =
                picture->facing == (clearing.heading.x > 0 ? MM_FACES_LEFT : MM_FACES_RIGHT)};
    }
}
