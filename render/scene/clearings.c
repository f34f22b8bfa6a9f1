#include "clearings.h"

#include "path_text.h"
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

void mm_trace_clearing(mm_box box, size_t variety, mm_canvas *canvas)
{
    static const char *const shapes[] = {
        "s44 -2 72 2 84 20 102 34 102 66 82 80 70 102 36 100 20 86 0 72 -2 38 18 22 24 6",
        "s34 0 54 4 76 2 92 24 104 50 92 68 88 90 56 102 38 94 14 88 -4 56 6 36 10 14",
        "s54 -3 80 8 88 26 104 46 96 78 74 88 56 104 26 96 14 78 -3 60 2 26 26 14 36 2"};
    mm_draw_path(shapes[variety % MM_COUNT(shapes)],
                 (mm_transform){{mm_box_width(box) / 100, mm_box_height(box) / 100}, box.low},
                 canvas);
}

/* Where there are three starts, which of them has the puzzle's own picture is left to chance. */
static const mm_picture *picture_at(const mm_scene *scene, size_t end)
{
    if (end == MM_FINISH || !scene->rivals[1])
        return scene->look.pictures[end == MM_FINISH];
    const size_t place = (end == MM_START ? 0 : end - MM_FIRST_WRONG_START + 1) + scene->mood;
    return place % 3 ? scene->rivals[place % 3 - 1] : scene->look.pictures[MM_START];
}

void mm_place_in_clearings(mm_scene *scene, mm_art art)
{
    for (size_t end = 0; end < mm_end_count(scene->maze); end++) {
        const mm_picture *picture = picture_at(scene, end);
        if (!picture)
            continue;
        const mm_clearing clearing = mm_clearing_at(scene->maze, mm_end_at(scene->maze, end));
        const double size =
            mm_reach_in_clearing(picture) * clearing.radius / mm_picture_radius(picture, art);
        /* It stands back from the mark at the mouth of its road. */
        const mm_point center =
            mm_offset(clearing.center, clearing.heading, -0.06 * clearing.radius);
        scene->ends[end] = (mm_end_picture){
            picture, mm_picture_within(picture, center, (mm_point){size, size}), .is_inside = true,
            .is_mirrored =
                picture->facing == (clearing.heading.x > 0 ? MM_FACES_LEFT : MM_FACES_RIGHT)};
    }
}
