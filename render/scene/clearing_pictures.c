/* Where the pictures at the ends of roads stand, and how large they are. */
#include "clearings.h"

#include "profile.h"

#define HEADROOM 0.2 /* beyond a clearing, and short of the nearest road */

/* Where there are three starts, which of them has the puzzle's own picture is left to chance. */
static const mm_picture *picture_at(const mm_scene *scene, size_t end)
{
    if (end == MM_FINISH || !scene->rivals[1])
        return scene->look.pictures[end == MM_FINISH];
    const size_t place = (end == MM_START ? 0 : end - MM_FIRST_WRONG_START + 1) + scene->mood;
    return place % 3 ? scene->rivals[place % 3 - 1] : scene->look.pictures[MM_START];
}

/* It stands back from the mark at the mouth of its road. */
static mm_box box_in_middle(const mm_picture *picture, mm_clearing clearing, mm_art art)
{
    const double size = 0.95 * clearing.radius / mm_picture_radius(picture, art);
    return mm_picture_within(picture,
                             mm_offset(clearing.center, clearing.heading, -0.06 * clearing.radius),
                             (mm_point){size, size});
}

/* By a clearing's radius. A character is a little larger than those at play, and a toy or a fruit
 * is smaller. */
static double usual_size(const mm_picture *picture)
{
    const double width = mm_player_width(picture->motif);
    const bool is_long = mm_picture_aspect(picture) > 1.5 && picture->facing == MM_FACES_FRONT;
    return width > 0 ? 1.5 * width / fmin(mm_picture_aspect(picture), 1)
           : picture->motif && mm_is_prop(picture->motif) ? 1.08
           : is_long                                      ? 1.25
                                                          : 2;
}

/* A friend stands aside from the door behind it, and from the road. Anything else has the forecourt
 * to itself. */
static mm_box box_on_forecourt(const mm_picture *picture, mm_clearing clearing)
{
    const double size =
        MM_CLAMP(1.2 * usual_size(picture), 1.5, mm_is_character(picture->motif) ? 1.55 : 2) *
        clearing.radius;
    const mm_point extent = mm_size_by_aspect(mm_picture_aspect(picture), size);
    const double aside = mm_is_character(picture->motif)
                             ? -copysign(clearing.radius + 0.1 - extent.x / 2, clearing.heading.x)
                             : 0;
    const double foot = mm_is_place(picture) ? 0 : MM_CLEARING_FOOT * clearing.radius;
    return mm_box_about(mm_offset(clearing.center, (mm_point){aside, foot - extent.y / 2}, 1),
                        extent);
}

/* It keeps its head out of a road that leaves upwards, and its sides within the frame. */
static mm_box box_on_ground(const mm_picture *picture, mm_clearing clearing, mm_art art)
{
    const double spread = mm_picture_radius(picture, art);
    const double reach = clearing.radius + (clearing.heading.y > -0.45 ? HEADROOM : 0.06);
    const mm_point foot = mm_offset(
        clearing.center, (mm_point){-0.1 * clearing.heading.x, MM_CLEARING_FOOT}, clearing.radius);
    const mm_point shape = mm_size_by_aspect(mm_picture_aspect(picture), 1);
    double size = usual_size(picture) * clearing.radius;
    size = fmin(size, 2 * (clearing.radius + 0.06 - fabs(foot.x - clearing.center.x)) / shape.x);
    while (mm_distance(clearing.center, (mm_point){foot.x, foot.y - size * shape.y / 2}) +
               0.97 * spread * size >
           reach)
        size *= 0.97;
    return mm_box_about((mm_point){foot.x, foot.y - size * shape.y / 2},
                        mm_offset((mm_point){0, 0}, shape, size));
}

/* How far to the right its road has gone by the next cell. */
static double way_on(const mm_maze *maze, mm_end end, mm_clearing clearing)
{
    mm_exit exits[MM_MAX_SIDES];
    return mm_maze_exits(maze, end.cell, exits) > 0
               ? mm_point_at(mm_grid_center(&maze->grid, exits[0].cell)).x - clearing.center.x
               : 1;
}

void mm_place_in_clearings(mm_scene *scene, mm_art art)
{
    for (size_t end = 0; end < mm_end_count(scene->maze); end++) {
        const mm_picture *picture = picture_at(scene, end);
        if (!picture)
            continue;
        const mm_clearing clearing = mm_clearing_at(scene->maze, mm_end_at(scene->maze, end));
        const bool is_rightward = way_on(scene->maze, mm_end_at(scene->maze, end), clearing) > 0;
        scene->ends[end] = (mm_end_picture){
            picture,
            mm_is_forecourt(scene, end) ? box_on_forecourt(picture, clearing)
            : mm_has_laid_roads(scene)  ? box_on_ground(picture, clearing, art)
                                        : box_in_middle(picture, clearing, art),
            .is_inside = true,
            .is_mirrored = picture->facing == (is_rightward ? MM_FACES_LEFT : MM_FACES_RIGHT)};
    }
}
