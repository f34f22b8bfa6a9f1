#include "dead_ends.h"

#include "habitats.h"

#include <stdlib.h>

/* By a road's width: the size of a thing that bars it. */
#define LEAST_SIZE 1.2
#define MOST_SIZE 3.0

/* Likewise: how far beyond the last cell of its road it must be. */
#define CLEARANCE 0.23

void mm_take_round_end(mm_dead_end end, double beyond, mm_plot *plot)
{
    const double radius = (0.5 + MM_RIM_ROOM) * end.width + 2 * plot->pixel;
    const mm_point across = mm_right_of(end.heading);
    const mm_point middle = mm_offset(end.at, end.heading, beyond * end.width + radius);
    mm_plot ahead = mm_plot_blank(plot);
    mm_plot own = mm_plot_blank(plot);
    mm_plot_take_line(&ahead, mm_offset(middle, across, -radius), mm_offset(middle, across, radius),
                      radius);
    mm_plot_take_line(&own, end.at, end.at, radius);
    mm_bitmap_intersect(&own.taken, &ahead.taken);
    mm_bitmap_add(&plot->taken, &own.taken);
    free(ahead.taken.bits);
    free(own.taken.bits);
}

static bool can_stand(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    return mm_box_middle(placed->box).y >= landscape->horizon &&
           (placed->thing->habitat == MM_AT_MOORING ? mm_is_afloat(landscape, placed)
                                                    : !mm_stands_in_water(landscape, placed)) &&
           !mm_is_beside_end(landscape, placed) && mm_is_in_frame(landscape, placed);
}

/* It slides out from the road's last cell until it is clear: in line with the road if it can be,
 * and with its foot at the level of one that comes from the side. */
static bool find_place(const mm_landscape *landscape, const mm_plot *plot,
                       const mm_profile *profile, mm_dead_end end, double size,
                       mm_placed_thing *placed)
{
    static const mm_point shifts[] = {{0, -1},       {0, 0},    {0.12, -0.5},
                                      {-0.12, -0.5}, {0.24, 0}, {-0.24, 0}};
    const double reach = (placed->thing->habitat == MM_AT_MOORING ? 1.4 : 0.5) * end.width;
    const double rise = fmax(size * profile->size.y / 2 - 0.6 * end.width, 0) * fabs(end.heading.x);
    for (const mm_point *shift = shifts; shift < shifts + MM_COUNT(shifts); shift++) {
        mm_point middle = mm_offset(end.at, mm_right_of(end.heading), shift->x * size);
        middle = mm_offset(middle, end.heading, 0.3 * size);
        middle.y += shift->y * rise;
        for (;; middle = mm_offset(middle, end.heading, 1.5 * plot->pixel)) {
            *placed = mm_placed_at(placed->thing, profile, middle, size, placed->is_mirrored);
            if (!mm_box_holds(mm_box_grow(placed->box, reach, reach), end.at))
                break;
            if (mm_profile_fits(profile, placed, 1, plot) && can_stand(landscape, placed))
                return true;
        }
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
    mm_plot rest = mm_plot_blank(plot);
    if (thing->habitat == MM_AT_DEAD_END)
        mm_take_round_end(end, CLEARANCE + landscape->brush.line / end.width, &rest);
    mm_bitmap_invert(&rest.taken);
    mm_bitmap_intersect(&rest.taken, &plot->taken);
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
