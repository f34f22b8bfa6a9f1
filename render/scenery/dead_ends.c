#include "dead_ends.h"

#include "habitats.h"

/* By a dead end's room: a larger thing would stand well clear of its road. */
#define MOST_SHARE 1.8

/* What swims keeps under the water, and what stands has its foot on the ground. */
static bool is_low_enough(const mm_landscape *landscape, mm_box box)
{
    return (landscape->colors[MM_BED_COLOR].alpha ? box.low.y : mm_box_middle(box).y) >=
           landscape->horizon;
}

/* As near to the road's end as it can be, and in line with that if there is room. */
static bool find_place(const mm_landscape *landscape, const mm_plot *plot,
                       const mm_profile *profile, mm_dead_end end, double size,
                       mm_placed_thing *placed)
{
    enum { STEPS = 9 };
    static const double turns[] = {0, 0.25, -0.25, 0.5, -0.5};
    for (int step = 0; step < STEPS; step++) {
        for (size_t i = 0; i < MM_COUNT(turns); i++) {
            const mm_point middle = mm_turn_about(
                end.at, mm_offset(end.at, end.heading, size * (0.3 + 0.07 * step)), turns[i]);
            *placed = mm_placed_at(placed->thing, profile, middle, size, placed->is_mirrored);
            if (is_low_enough(landscape, placed->box) && !mm_is_beside_end(landscape, placed) &&
                mm_is_in_frame(landscape, placed) && mm_profile_fits(profile, placed, 1, plot))
                return true;
        }
    }
    return false;
}

void mm_block_way(mm_landscape *landscape, const mm_thing *thing, const mm_profile *profile,
                  mm_plot *plot, mm_task *task)
{
    static const double shares[] = {1, 0.9, 0.8, 0.72, 0.64, 0.56, 0.5, 0.44};
    for (size_t i = 0; i < MM_COUNT(shares); i++) {
        for (mm_dead_end *end = landscape->dead_ends;
             end < landscape->dead_ends + landscape->dead_end_count; end++) {
            const double size =
                shares[i] * fmin(mm_usual_size(landscape, thing), MOST_SHARE * end->room);
            mm_placed_thing placed = {
                thing, .is_mirrored = thing->picture->facing ==
                                      (end->heading.x > 0 ? MM_FACES_RIGHT : MM_FACES_LEFT)};
            if (end->room > 0 && mm_is_large_enough(landscape, thing, size) &&
                find_place(landscape, plot, profile, *end, size, &placed)) {
                mm_profile_take(profile, &placed, plot);
                mm_add_thing(landscape, placed, task);
                end->room = 0;
                return;
            }
        }
    }
}
