/* What stands in the way where a road ends. */
#include "habitats.h"
#include "profile.h"

enum { FIRST_BLOCK = 60 }; /* a use of chance */

/* As near to the road's end as it can be, and in line with that if there is room. */
static bool find_place(const mm_landscape *landscape, const mm_plot *plot,
                       const mm_profile *profile, mm_dead_end end, double size,
                       mm_placed_thing *placed)
{
    enum { STEPS = 6 };
    static const double turns[] = {0, 0.35, -0.35};
    for (int step = 0; step < STEPS; step++) {
        for (size_t i = 0; i < MM_COUNT(turns); i++) {
            const mm_point middle = mm_turn_about(
                end.at, mm_offset(end.at, end.heading, size * (0.3 + 0.07 * step)), turns[i]);
            *placed = mm_placed_at(placed->thing, profile, middle, size, placed->is_mirrored);
            const bool leaves_water =
                landscape->colors[MM_BED_COLOR].alpha && placed->box.low.y < landscape->horizon;
            if (!leaves_water && !mm_is_beside_end(landscape, placed) &&
                mm_is_in_frame(landscape, placed) && mm_profile_fits(profile, placed, 1, plot))
                return true;
        }
    }
    return false;
}

/* They take turns. NULL if none is left. */
static const mm_thing *next_thing(const mm_landscape *landscape)
{
    const uint64_t first = landscape->thing_count +
                           (uint64_t)(MM_MOST_THINGS * mm_chance_at(landscape, FIRST_BLOCK, 0));
    for (uint64_t turn = first; turn < first + landscape->scenery->thing_count; turn++) {
        const mm_thing *thing = mm_scenery_thing(landscape->scenery, MM_AT_DEAD_END, turn);
        uint32_t count = 0;
        for (size_t i = 0; i < landscape->thing_count; i++)
            count += landscape->things[i].thing == thing;
        if (count < thing->count && !mm_is_reserved(landscape, thing))
            return thing;
    }
    return NULL;
}

void mm_block_way(mm_landscape *landscape, mm_plot *plot, mm_dead_end end, mm_task *task)
{
    static const double shares[] = {1.25, 1.1, 0.95, 0.8, 0.68};
    const mm_thing *thing = next_thing(landscape);
    if (!thing || !mm_prepare_thing(landscape, thing, task))
        return;
    mm_placed_thing placed = {thing,
                              .is_mirrored = thing->picture->facing ==
                                             (end.heading.x > 0 ? MM_FACES_RIGHT : MM_FACES_LEFT)};
    const mm_profile profile = mm_profile_of(landscape, thing);
    for (size_t i = 0; i < MM_COUNT(shares); i++) {
        const double size = fmin(shares[i] * end.room, mm_usual_size(landscape, thing));
        if (mm_is_large_enough(landscape, thing, size) &&
            find_place(landscape, plot, &profile, end, size, &placed)) {
            mm_profile_take(&profile, &placed, plot);
            mm_add_thing(landscape, placed, task);
            return;
        }
    }
}
