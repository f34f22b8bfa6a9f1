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
    const bool has_marks = scene->look.marks == MM_ARROWS;
    for (size_t end = 0; end < mm_end_count(scene->maze); end++) {
        const bool is_finish = end == MM_FINISH;
        const mm_thing *thing = &scene->end_things[is_finish];
        if (!thing->picture && !thing->motif)
            continue;
        const mm_clearing clearing = mm_clearing_at(scene->maze, mm_end_at(scene->maze, end));
        const double aspect = mm_thing_aspect(thing);
        const mm_point shape = {fmin(aspect, 1) / 2, fmin(1 / aspect, 1) / 2};
        const double reach =
            thing->motif ? hypot(shape.x, shape.y) : mm_picture_radius(thing->picture, art);
        const double size = (!has_marks ? 0.88 : is_finish ? 0.77 : 0.72) * clearing.radius / reach;
        const mm_point center = mm_offset(clearing.center, clearing.heading,
                                          has_marks && !is_finish ? -0.19 * clearing.radius : 0);
        scene->ends[end] = (mm_end_picture){
            thing->picture, mm_box_grow((mm_box){center, center}, size * shape.x, size * shape.y),
            .is_inside = true,
            .is_mirrored =
                thing->picture && thing->picture->facing ==
                                      (clearing.heading.x > 0 ? MM_FACES_LEFT : MM_FACES_RIGHT)};
    }
}
