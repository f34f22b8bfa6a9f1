/* Things are placed from the largest down, each where it has room and is far from its like. One
 * that does not fit at about its own size is left out, so that sizes stay believable. */
#include "areas.h"
#include "dead_ends.h"
#include "habitats.h"
#include "neighbours.h"
#include "players.h"
#include "profile.h"
#include "rivers.h"
#include "thickets.h"
#include "wishes.h"

#include <stdlib.h>

enum {
    STRIDE = 2 /* pixels, between the places that are tried */,
    MOST_LOOKS = 1500,
    ENOUGH_FITS = 8
};

typedef struct {
    mm_landscape *landscape;
    mm_plot *plot;
    mm_profile *profiles;             /* by thing; each of no size until it is needed */
    bool *is_full;                    /* by thing: its last group found no place */
    uint16_t *room;                   /* by pixel, before any thing was placed */
    uint32_t *spots;                  /* pixels, from the roomiest down */
    size_t roomier[MM_MOST_ROOM + 2]; /* how many of them have at least that room */
    mm_random random;
    mm_task *task;
} placer;

static double between(placer *work, double least, double most)
{
    return least + (most - least) * mm_random_share(&work->random);
}

/* A counting sort: once to count, and again to list. */
static void visit_spots(placer *work, size_t next[MM_MOST_ROOM + 1])
{
    const mm_plot *plot = work->plot;
    const mm_position end = mm_plot_pixel(plot, work->landscape->frame.high);
    for (int64_t y = MM_PLOT_MARGIN; y < end.y; y += STRIDE) {
        for (int64_t x = MM_PLOT_MARGIN; x < end.x; x += STRIDE) {
            const uint32_t pixel = (uint32_t)(y * plot->taken.width + x);
            const size_t index = next[work->room[pixel]]++;
            if (work->spots)
                work->spots[index] = pixel;
        }
    }
}

static bool list_spots(placer *work)
{
    size_t next[MM_MOST_ROOM + 1] = {0};
    visit_spots(work, next);
    for (size_t room = MM_MOST_ROOM + 1; room-- > 0;) {
        work->roomier[room] = work->roomier[room + 1] + next[room];
        next[room] = work->roomier[room + 1];
    }
    work->spots = mm_alloc(work->task, work->roomier[0] + 1, sizeof *work->spots);
    if (work->spots)
        visit_spots(work, next);
    return work->spots != NULL;
}

static mm_placed_thing put_at(const placer *work, const mm_thing *thing, mm_point middle,
                              double size, bool is_mirrored)
{
    return mm_placed_at(thing, &work->profiles[thing - work->landscape->scenery->things], middle,
                        size, is_mirrored);
}

static const mm_profile *profile_of(const placer *work, const mm_placed_thing *placed)
{
    return &work->profiles[placed->thing - work->landscape->scenery->things];
}

static bool fits(const placer *work, const mm_placed_thing *placed)
{
    const mm_landscape *landscape = work->landscape;
    const int64_t least = landscape->brush.art == MM_LINE_ART ? 2 : 1;
    const int64_t margin = mm_is_subject(placed->thing->picture) ? 2 * least : least;
    if (!mm_suits_habitat(landscape, placed))
        return false;
    const mm_placed_thing core = mm_placed_core(landscape, *placed);
    return placed->thing->habitat == MM_ON_FLOOR ||
           (mm_profile_fits(profile_of(work, placed), &core, margin, work->plot) &&
            !mm_hides_or_is_hidden(landscape, placed));
}

static void take_room(const placer *work, const mm_placed_thing *placed)
{
    mm_placed_thing core = mm_placed_core(work->landscape, *placed);
    if (placed->thing->habitat != MM_ON_FLOOR)
        mm_profile_take(profile_of(work, placed), &core, work->plot);
    if (!mm_is_subject(placed->thing->picture))
        return;
    if (placed->thing->habitat == MM_ON_LAND &&
        placed->thing->size >= MM_LEAST_LANDMARK) /* so no water laps at it */
        mm_plot_take_box(
            work->plot,
            mm_box_about((mm_point){mm_box_middle(core.box).x, core.box.high.y},
                         (mm_point){0.8 * mm_box_width(core.box), 0.1 * mm_box_width(core.box)}));
    /* A bush that stood just behind a character would seem to be on its head. */
    const double halo = work->landscape->brush.art == MM_LINE_ART ? 0.16 : 0.08;
    core.box = mm_box_shift(
        mm_box_grow(core.box, halo * mm_box_width(core.box), halo * mm_box_height(core.box)),
        (mm_point){0, -halo * mm_box_height(core.box)});
    mm_profile_take(profile_of(work, placed), &core, work->plot);
}

/* What has a front looks into the scene. */
static bool should_mirror(placer *work, const mm_thing *thing, mm_point middle)
{
    const mm_box frame = work->landscape->frame;
    if (thing->habitat == MM_AT_TOP || thing->habitat == MM_AT_SIDE)
        return middle.x > mm_box_middle(frame).x;
    if (!mm_is_subject(thing->picture))
        return thing->habitat != MM_ON_HORIZON && mm_random_below(&work->random, 2);
    return mm_faces_out(work->landscape, thing, middle);
}

/* A subject is best in the middle of its gap. */
static double merit_of(const placer *work, const mm_thing *thing, mm_point middle, double room)
{
    const mm_landscape *landscape = work->landscape;
    if (thing->habitat == MM_AT_FOOT)
        return fabs(middle.x - mm_box_middle(landscape->frame).x);
    if (thing == landscape->landmark) /* which leaves the foreground to a pastime */
        return 2 * room - middle.y / 4;
    if (thing->habitat == MM_IN_SKY)
        return thing->count > 1 ? mm_distance_from_like(landscape, thing, middle) : 0;
    return mm_distance_from_like(landscape, thing, middle) +
           (mm_is_subject(thing->picture) ? 2 * room : 0);
}

/* Its `thing` is NULL if there is none. */
static mm_placed_thing find_place(placer *work, const mm_thing *thing, double size)
{
    const mm_plot *plot = work->plot;
    const mm_point extent = mm_size_by_aspect(mm_picture_aspect(thing->picture), size);
    const int64_t least_room =
        thing->habitat == MM_ON_FLOOR
            ? 0
            : MM_MIN(mm_plot_pixels(
                         plot,
                         (mm_is_pastime(thing->picture) && thing->size >= MM_LEAST_LANDMARK ? 0.42
                                                                                            : 0.3) *
                             mm_core_of(thing->habitat) * fmin(extent.x, extent.y)) +
                         1,
                     MM_MOST_ROOM);
    const size_t count = work->roomier[least_room];
    mm_placed_thing best = {.thing = NULL};
    double most = -INFINITY;
    for (size_t look = 0, found = 0; look < MM_MIN(2 * count, MOST_LOOKS) && found < ENOUGH_FITS;
         look++) {
        const uint32_t pixel = work->spots[mm_random_below(&work->random, (uint32_t)count)];
        if (least_room > 0 && mm_bit(plot->taken.bits, pixel))
            continue;
        const int64_t row = pixel / plot->taken.width;
        const mm_point middle = mm_settle(
            work->landscape, thing->habitat,
            mm_offset(plot->origin, (mm_point){(double)(pixel % plot->taken.width), (double)row},
                      plot->pixel),
            extent);
        const mm_placed_thing placed =
            put_at(work, thing, middle, size * mm_nearness_at(work->landscape, thing, middle),
                   should_mirror(work, thing, middle));
        if (!fits(work, &placed) ||
            mm_is_left_open(work->landscape, thing, middle, work->room[pixel] * plot->pixel) ||
            mm_crowds_another(work->landscape, &placed))
            continue;
        const double merit =
            merit_of(work, thing, middle, fmin(work->room[pixel] * plot->pixel, size));
        best = merit > most ? placed : best;
        most = fmax(most, merit);
        found++;
    }
    return best;
}

static bool add(placer *work, mm_placed_thing placed)
{
    if (!mm_add_thing(work->landscape, placed, work->task))
        return false;
    if (!mm_is_massed(placed.thing))
        take_room(work, &placed);
    return true;
}

static bool measure(placer *work, const mm_thing *thing)
{
    mm_profile *profile = &work->profiles[thing - work->landscape->scenery->things];
    if (profile->size.x == 0 && mm_prepare_thing(work->landscape, thing, work->task))
        *profile = mm_profile_of(work->landscape, thing);
    return mm_ok(work->task);
}

/* A smaller one, beside one of those from `first` on. */
static void add_companion(placer *work, size_t first, double size)
{
    enum { TRIES = 14 };
    const mm_landscape *landscape = work->landscape;
    for (int i = 0; i < TRIES; i++) {
        const mm_placed_thing other =
            landscape->things[first + mm_random_below(&work->random,
                                                      (uint32_t)(landscape->thing_count - first))];
        const double own = size * between(work, 0.58, 0.88);
        const double apart =
            (mm_box_width(other.box) + own) / 2 *
            (mm_is_massed(other.thing) ? between(work, 0.6, 0.9) : between(work, 1.05, 1.6));
        const double angle = between(work, 0, 2 * MM_PI);
        const mm_point middle =
            mm_offset(mm_box_middle(other.box), (mm_point){cos(angle), 0.8 * sin(angle)}, apart);
        const mm_placed_thing placed =
            put_at(work, other.thing, middle, own,
                   other.is_mirrored != (!mm_is_subject(other.thing->picture) && i % 2));
        if (mm_is_large_enough(landscape, other.thing, own) &&
            !mm_hides_another(landscape, first, &placed) && fits(work, &placed)) {
            add(work, placed);
            return;
        }
    }
}

static void place_group(placer *work, mm_wish wanted)
{
    static const double shares[] = {1, 0.88, 0.77, 0.67, 0.58, 0.5, 0.42};
    mm_landscape *landscape = work->landscape;
    const mm_thing *thing = &landscape->scenery->things[wanted.thing];
    const size_t tries = thing == landscape->landmark ? MM_COUNT(shares) : 4;
    if (!measure(work, thing))
        return;
    const double usual =
        mm_usual_size(landscape, thing) * (wanted.turn ? between(work, 0.85, 1) : 1);
    mm_placed_thing placed = {.thing = NULL};
    for (size_t i = 0;
         i < tries && !placed.thing && mm_is_large_enough(landscape, thing, usual * shares[i]); i++)
        placed = find_place(work, thing, usual * shares[i]);
    work->is_full[wanted.thing] = !placed.thing;
    const size_t first = landscape->thing_count;
    if (!placed.thing || !add(work, placed))
        return;
    const uint32_t group =
        landscape->brush.art == MM_LINE_ART ? MM_MIN(thing->group, 2) : thing->group;
    for (uint32_t more = group - 1 - mm_random_below(&work->random, (group + 1) / 2); more > 0;
         more--)
        add_companion(work, first, fmax(mm_box_width(placed.box), mm_box_height(placed.box)));
    for (size_t i = first; mm_is_massed(thing) && i < landscape->thing_count; i++)
        take_room(work, &landscape->things[i]);
}

static bool has_players(placer *work, const mm_thing *thing)
{
    return !mm_is_pastime(thing->picture) || mm_choose_players(work->landscape, thing);
}

static void block_way(placer *work, mm_wish wanted)
{
    const mm_thing *thing = &work->landscape->scenery->things[wanted.thing];
    if (work->landscape->dead_end_count > 0 && has_players(work, thing) && measure(work, thing))
        mm_block_way(work->landscape, thing, &work->profiles[wanted.thing], work->plot, work->task);
}

static void grant(placer *work, mm_wish wanted)
{
    mm_landscape *landscape = work->landscape;
    const mm_thing *thing = &landscape->scenery->things[wanted.thing];
    if (mm_is_packed(thing->habitat)) /* this one stands for all */
        mm_pack_thickets(landscape, thing->habitat, work->plot, work->task);
    else if (mm_is_playing(landscape, thing->picture->motif))
        return;
    else if (thing->habitat == MM_IN_POND)
        mm_add_area(landscape, thing, work->plot, work->task);
    else if (mm_ends_road(thing->habitat))
        block_way(work, wanted);
    else if (!work->is_full[wanted.thing] && mm_is_still_wanted(landscape, thing) &&
             has_players(work, thing))
        place_group(work, wanted);
}

static int from_the_back(const void *first, const void *second)
{
    const mm_box a = ((const mm_placed_thing *)first)->box;
    const mm_box b = ((const mm_placed_thing *)second)->box;
    return a.high.y != b.high.y ? (a.high.y > b.high.y) - (a.high.y < b.high.y)
                                : (a.low.x > b.low.x) - (a.low.x < b.low.x);
}

bool mm_place_things(mm_landscape *landscape, mm_plot *plot, mm_task *task)
{
    bool is_full[MM_MOST_THINGS] = {false};
    mm_add_river(landscape, plot, task);
    placer work = {landscape,
                   plot,
                   mm_alloc(task, MM_MOST_THINGS, sizeof *work.profiles),
                   is_full,
                   mm_plot_room(plot),
                   .random = landscape->random,
                   .task = task};
    size_t count = 0;
    landscape->landmark = mm_choose_landmark(landscape, MM_ANY_SITE);
    mm_wish *wishes = work.profiles && work.room && list_spots(&work)
                          ? mm_list_wishes(landscape, &work.random, &count, task)
                          : NULL;
    for (size_t i = 0; wishes && i < count && mm_progress(task, "drawing", i, count); i++)
        grant(&work, wishes[i]);
    if (landscape->things)
        qsort(landscape->things, landscape->thing_count, sizeof *landscape->things, from_the_back);
    free(wishes);
    free(work.profiles);
    free(work.room);
    free(work.spots);
    return mm_ok(task);
}
