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

void mm_build_behind_finish(mm_scene *scene, mm_plot *plot, mm_task *task)
{
    const mm_box forecourt = mm_box_in_picture(&scene->layout, mm_clearing_box(scene, MM_FINISH));
    if (mm_is_led_to_door(scene, MM_FINISH))
        enlarge_goal(scene, forecourt, plot);
    else if (mm_is_forecourt(scene, MM_FINISH))
        mm_add_home(
            &scene->landscape,
            (mm_point){mm_box_middle(forecourt).x, forecourt.low.y - 0.3 * scene->layout.corridor},
            plot, task);
}
