#include "homes.h"

#include "habitats.h"
#include "profile.h"
#include "rivers.h"
#include "wishes.h"

#include <stdlib.h>

/* By the scene's side, and nearest first. */
static const mm_point shifts[] = {{0, 0},         {0, -0.015},     {0.025, 0},      {-0.025, 0},
                                  {0, -0.03},     {0.025, -0.02},  {-0.025, -0.02}, {0, -0.045},
                                  {0.03, -0.045}, {-0.03, -0.045}, {0, -0.06}};

static mm_placed_thing fit(const mm_landscape *landscape, const mm_thing *thing,
                           const mm_profile *profile, mm_point door, const mm_plot *plot)
{
    enum { SIZES = 14 };
    for (int i = 0; i < SIZES; i++) {
        const double size = mm_usual_size(landscape, thing) * (1 - 0.04 * i);
        for (const mm_point *shift = shifts; shift < shifts + MM_COUNT(shifts); shift++) {
            mm_point middle = mm_offset(door, *shift, landscape->side);
            middle.y -= size * profile->size.y / 2;
            const mm_placed_thing placed =
                mm_placed_at(thing, profile, middle, size, mm_faces_out(landscape, thing, middle));
            if (mm_is_in_frame(landscape, &placed) && mm_profile_fits(profile, &placed, 1, plot))
                return placed;
        }
    }
    return (mm_placed_thing){.thing = NULL};
}

mm_placed_thing mm_fit_home(const mm_landscape *landscape, const mm_thing *thing,
                            const mm_profile *profile, mm_point door, const mm_plot *plot)
{
    mm_plot taken = mm_plot_blank(plot);
    mm_take_river(landscape, &taken);
    mm_bitmap_add(&taken.taken, &plot->taken);
    const mm_placed_thing placed = mm_ok(plot->taken.task)
                                       ? fit(landscape, thing, profile, door, &taken)
                                       : (mm_placed_thing){.thing = NULL};
    free(taken.taken.bits);
    return placed;
}

void mm_add_home(mm_landscape *landscape, mm_point door, mm_plot *plot, mm_task *task)
{
    const mm_thing *thing = mm_choose_landmark(
        landscape,
        door.y < landscape->horizon + 0.24 * landscape->side ? MM_FAR_HOME : MM_NEAR_HOME);
    if (!thing || !mm_prepare_thing(landscape, thing, task))
        return;
    const mm_profile profile = mm_profile_of(landscape, thing);
    const mm_placed_thing placed = mm_fit_home(landscape, thing, &profile, door, plot);
    landscape->home = placed.thing;
    if (placed.thing && mm_add_thing(landscape, placed, task)) {
        mm_profile_take(&profile, &placed, plot);
        landscape->home_box = placed.box;
    }
}
