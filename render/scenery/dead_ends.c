#include "dead_ends.h"

#include "habitats.h"

#include <stdlib.h>

/* By a road's width: the size of a thing that bars it. */
#define LEAST_SIZE 1.2
#define MOST_SIZE 3.0

/* Likewise: how much more of its road it may take, where it has no room beyond. */
#define SET_BACK 0.36

/* What swims keeps under the water, and what stands has its foot on the ground. */
static bool is_low_enough(const mm_landscape *landscape, mm_box box)
{
    return (landscape->colors[MM_BED_COLOR].alpha ? box.low.y : mm_box_middle(box).y) >=
           landscape->horizon;
}

/* In the place of the road's round end, and as nearly in line with the road as it can be. */
static bool find_place(const mm_landscape *landscape, const mm_plot *plot,
                       const mm_profile *profile, mm_dead_end end, double size,
                       mm_placed_thing *placed)
{
    static const mm_point shifts[] = {{0, 0},        {0.08, 0},   {0, 0.07},    {0, -0.07},
                                      {-0.1, 0},     {-0.2, 0},   {-0.2, 0.07}, {-0.2, -0.07},
                                      {0.16, 0},     {0.16, 0.1}, {0.16, -0.1}, {0.06, 0.18},
                                      {0.06, -0.18}, {0.24, 0}};
    const mm_point half = mm_offset((mm_point){0, 0}, profile->size, size / 2);
    const double depth = hypot(half.x * end.heading.x, half.y * end.heading.y);
    for (size_t i = 0; i < MM_COUNT(shifts); i++) {
        mm_point middle = mm_offset(end.at, end.heading,
                                    (0.7 * depth - 0.4 * end.width) +
                                        fmax(shifts[i].x * size, -SET_BACK * end.width));
        middle = mm_offset(middle, mm_right_of(end.heading), shifts[i].y * size);
        middle.y -= fmax(half.y - 0.6 * end.width, 0) * fabs(end.heading.x);
        *placed = mm_placed_at(placed->thing, profile, middle, size, placed->is_mirrored);
        if (is_low_enough(landscape, placed->box) && !mm_stands_in_river(landscape, placed) &&
            !mm_is_beside_end(landscape, placed) && mm_is_in_frame(landscape, placed) &&
            mm_profile_fits(profile, placed, 1, plot))
            return true;
    }
    return false;
}

/* As large as it can be there. Its `thing` is NULL if it does not fit. */
static mm_placed_thing fit_at(const mm_landscape *landscape, const mm_thing *thing,
                              const mm_profile *profile, const mm_plot *plot, mm_dead_end end)
{
    static const double shares[] = {1, 0.9, 0.8, 0.72, 0.64, 0.56, 0.5};
    const double usual = fmin(mm_usual_size(landscape, thing),
                              mm_is_pastime(thing->picture) ? INFINITY : MOST_SIZE * end.width);
    mm_placed_thing placed = {thing,
                              .is_mirrored = thing->picture->facing ==
                                             (end.heading.x > 0 ? MM_FACES_RIGHT : MM_FACES_LEFT)};
    const mm_plot rest =
        mm_plot_without_line(plot, end.at, mm_offset(end.at, end.heading, -SET_BACK * end.width),
                             (0.5 + MM_RIM_ROOM) * end.width + 2 * plot->pixel);
    bool fits = false;
    for (size_t i = 0; mm_ok(plot->taken.task) && !fits && i < MM_COUNT(shares); i++) {
        const double size = shares[i] * usual;
        fits = size >= LEAST_SIZE * end.width && mm_is_large_enough(landscape, thing, size) &&
               find_place(landscape, &rest, profile, end, size, &placed);
    }
    free(rest.taken.bits);
    return fits ? placed : (mm_placed_thing){.thing = NULL};
}

void mm_block_way(mm_landscape *landscape, const mm_thing *thing, const mm_profile *profile,
                  mm_plot *plot, mm_task *task)
{
    mm_placed_thing best = {.thing = NULL};
    mm_dead_end *taken = NULL;
    for (mm_dead_end *end = landscape->dead_ends;
         end < landscape->dead_ends + landscape->dead_end_count; end++) {
        if (end->is_barred)
            continue;
        const mm_placed_thing placed = fit_at(landscape, thing, profile, plot, *end);
        if (mm_box_width(placed.box) > mm_box_width(best.box)) {
            best = placed;
            taken = end;
        }
    }
    if (taken && mm_add_thing(landscape, best, task)) {
        mm_profile_take(profile, &best, plot);
        taken->is_barred = true;
    }
}
