#include "forecourt.h"

#include "clearings.h"
#include "homes.h"

#include <stdlib.h>

enum { PLACE_SIZE = 360 /* as a scenery gives sizes */ };

static mm_point in_cells(const mm_layout *layout, mm_point at)
{
    return mm_offset((mm_point){0, 0}, mm_minus(at, mm_in_picture(layout, (mm_point){0, 0})),
                     1 / layout->cell);
}

/* The forecourt follows it, since that lies at its foot. */
static void enlarge_goal(mm_scene *scene, mm_box forecourt, const mm_plot *plot)
{
    mm_end_picture *goal = &scene->ends[MM_FINISH];
    const mm_thing thing = {goal->picture, .habitat = MM_AT_FINISH, .size = PLACE_SIZE};
    const mm_point middle = mm_box_middle(forecourt);
    mm_plot rest = mm_plot_without_line(
        plot, middle, middle, 0.5 * mm_box_width(forecourt) + 0.5 * scene->layout.corridor);
    const mm_profile profile = mm_profile_of_picture(
        goal->picture, scene->landscape.side * PLACE_SIZE / 1000, scene->landscape.brush);
    const mm_placed_thing placed =
        mm_fit_home(&scene->landscape, &thing, &profile,
                    mm_offset(middle, (mm_point){0, -0.1}, mm_box_height(forecourt)), &rest);
    free(rest.taken.bits);
    if (!placed.thing)
        return;
    scene->landscape.home_box = placed.box;
    goal->box = (mm_box){in_cells(&scene->layout, placed.box.low),
                         in_cells(&scene->layout, placed.box.high)};
    scene->pictures[scene->picture_count - 1] = mm_placed_end(scene, MM_FINISH); /* the last */
}

/* It hides none of that. */
static void add_home_of_friend(mm_scene *scene, mm_box forecourt, mm_plot *plot, mm_task *task)
{
    const double margin = 3 * scene->landscape.brush.line;
    const mm_box friend =
        mm_box_grow(mm_box_in_picture(&scene->layout, scene->ends[MM_FINISH].box), margin, margin);
    mm_plot_take_box(plot, friend);
    mm_add_home(&scene->landscape,
                (mm_point){mm_box_middle(forecourt).x, friend.low.y - plot->pixel}, plot, task);
}

void mm_build_behind_finish(mm_scene *scene, mm_plot *plot, mm_task *task)
{
    const mm_picture *goal = scene->ends[MM_FINISH].picture;
    const mm_box forecourt = mm_box_in_picture(&scene->layout, mm_clearing_box(scene, MM_FINISH));
    if (mm_is_led_to_door(scene, MM_FINISH))
        enlarge_goal(scene, forecourt, plot);
    else if (mm_is_forecourt(scene, MM_FINISH) && goal && mm_is_character(goal->motif))
        add_home_of_friend(scene, forecourt, plot, task);
}
