#include "clearings.h"

#include "path_text.h"
#include "roads.h"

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

bool mm_stands_on_ground(const mm_scene *scene, size_t end)
{
    const mm_end_picture *placed = &scene->ends[end];
    return placed->picture &&
           (mm_has_laid_roads(scene) || (scene->look.scenery && !placed->is_inside));
}

/* Beside walls, the place that was kept for it holds its ground too. */
mm_box mm_standing_box(const mm_scene *scene, size_t end)
{
    const mm_end_picture *placed = &scene->ends[end];
    const mm_point room = mm_minus(placed->box.high, placed->box.low);
    if (placed->is_inside || !scene->look.scenery)
        return placed->box;
    const double ground = placed->is_on_plate ? 0 : 0.17 * room.y;
    const mm_box box = mm_picture_within(placed->picture, mm_box_middle(placed->box),
                                         (mm_point){0.96 * room.x, 0.99 * room.y - ground});
    return mm_box_shift(box, (mm_point){0, placed->box.high.y - ground - box.high.y});
}

/* A friend who waits in a scenery laughs in most of its moods. */
mm_placed_picture mm_placed_end(const mm_scene *scene, size_t end)
{
    const mm_end_picture *own = &scene->ends[end];
    return (mm_placed_picture){own->picture, mm_standing_box(scene, end), own->is_mirrored,
                               own->is_inside,
                               end == MM_FINISH && scene->look.scenery && scene->mood > 0};
}

mm_point mm_way_out(const mm_scene *scene, size_t end)
{
    const mm_end own = mm_end_at(scene->maze, end);
    return scene->maze->grid.kind->has_roads ? mm_clearing_at(scene->maze, own).heading
           : own.gap == MM_NO_GAP
               ? (mm_point){0, 0}
               : mm_heading(mm_box_middle(scene->ends[end].box), mm_gap_mouth(scene->maze, own));
}

bool mm_is_forecourt(const mm_scene *scene, size_t end)
{
    return end == MM_FINISH && mm_has_laid_roads(scene) &&
           mm_has_forecourt(mm_mesh_of(&scene->maze->grid));
}

bool mm_is_led_to_door(const mm_scene *scene, size_t end)
{
    const mm_picture *picture = scene->ends[end].picture;
    return mm_is_forecourt(scene, end) && picture && mm_is_place(picture);
}

mm_box mm_clearing_box(const mm_scene *scene, size_t end)
{
    const mm_box place = scene->ends[end].box;
    if (scene->ends[end].is_on_plate)
        return mm_box_about((mm_point){mm_box_middle(place).x, place.high.y},
                            (mm_point){0.9 * mm_box_width(place), 0.26 * mm_box_height(place)});
    if (!scene->maze->grid.kind->has_roads)
        return (mm_box){
            {place.low.x, place.high.y - fmin(0.44 * mm_box_height(place), mm_box_width(place))},
            place.high};
    const mm_clearing clearing = mm_clearing_at(scene->maze, mm_end_at(scene->maze, end));
    const double radius = clearing.radius;
    if (!mm_has_laid_roads(scene))
        return mm_box_about(clearing.center,
                            (mm_point){1.92 * radius, 1.92 * radius}); /* its edge is uneven */
    if (!scene->ends[end].picture)
        return mm_box_about(clearing.center, (mm_point){1.9 * radius, 1.5 * radius});
    if (mm_is_led_to_door(scene, end))
        return mm_box_about((mm_point){clearing.center.x, place.high.y + 0.2 * radius},
                            (mm_point){1.6 * radius, 0.8 * radius});
    if (mm_is_forecourt(scene, end))
        return mm_box_about(mm_offset(clearing.center, (mm_point){0, 0.2}, radius),
                            (mm_point){2 * radius, 0.95 * radius});
    const double width = MM_CLAMP(0.95 * mm_box_width(place), 1.2 * radius, 1.45 * radius);
    return mm_box_about(mm_offset(clearing.center, (mm_point){0, MM_CLEARING_FOOT - 0.1}, radius),
                        (mm_point){width, 0.5 * width});
}

void mm_paint_oval(mm_box box, mm_color color, mm_canvas *canvas)
{
    static const double shares[] = {0.002, 0.3, 0.5, 0.68, 0.85, 1};
    const mm_point radii = {mm_box_width(box) / 2, mm_box_height(box) / 2};
    const double focus = sqrt(fmax(radii.x * radii.x - radii.y * radii.y, 0));
    for (size_t i = 0; i < (focus > radii.y / 10 ? MM_COUNT(shares) : 1); i++) {
        const double reach = shares[i] * focus / radii.x; /* by the focus */
        const mm_box spine =
            mm_box_about(mm_box_middle(box), (mm_point){fmax(2 * reach * focus, radii.y / 250), 0});
        canvas->pen(canvas, (mm_pen){color, MM_ROUND_TIP, 2 * radii.y * sqrt(1 - reach * reach)});
        mm_draw_line(canvas, spine.low, spine.high);
    }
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
