#include "wishes.h"

#include "habitats.h"

#include <stdlib.h>

enum {
    SITS_OUT = 70,
    LANDMARK = 72
}; /* uses of chance: what was on every page would soon be noticed */

static int by_priority(const void *first, const void *second)
{
    const mm_wish *a = first;
    const mm_wish *b = second;
    if (a->priority != b->priority)
        return a->priority > b->priority ? -1 : 1;
    return a->thing != b->thing ? (int)a->thing - (int)b->thing : (int)a->turn - (int)b->turn;
}

/* By the square of its side. */
static double area_of(const mm_landscape *landscape)
{
    return mm_box_width(landscape->frame) * mm_box_height(landscape->frame) /
           pow(landscape->side, 2);
}

static bool can_be_landmark(const mm_thing *thing)
{
    return thing->size >= MM_LEAST_LANDMARK && mm_is_subject(thing->picture) &&
           !mm_is_pastime(thing->picture) &&
           (thing->habitat == MM_ON_LAND || thing->habitat == MM_IN_AIR ||
            thing->habitat == MM_ON_HORIZON);
}

/* What belongs on the horizon can be a home only there, and is then the first choice. Beside a
 * home, any other landmark would vie with it. */
static double bias_for(const mm_landscape *landscape, const mm_thing *thing, mm_landmark_site site)
{
    if (site != MM_ANY_SITE && !mm_is_place(thing->picture))
        return -INFINITY;
    if (thing->habitat == MM_ON_HORIZON)
        return site == MM_NEAR_HOME ? -INFINITY : 0.5;
    return site == MM_ANY_SITE && mm_box_width(landscape->home_box) > 0 ? -INFINITY : 0;
}

const mm_thing *mm_choose_landmark(const mm_landscape *landscape, mm_landmark_site site)
{
    const mm_scenery *scenery = landscape->scenery;
    const mm_thing *best = NULL;
    double most = -1;
    for (size_t i = 0; !landscape->has_no_landmark && i < scenery->thing_count; i++) {
        const double lot =
            mm_chance_at(landscape, LANDMARK, i) + bias_for(landscape, &scenery->things[i], site);
        if (lot > most && can_be_landmark(&scenery->things[i]) &&
            &scenery->things[i] != landscape->home &&
            !mm_is_reserved(landscape, &scenery->things[i])) {
            best = &scenery->things[i];
            most = lot;
        }
    }
    return best;
}

static bool are_rivals(const mm_thing *a, const mm_thing *b)
{
    return mm_is_pastime(a->picture) && mm_is_pastime(b->picture) &&
           (a->size < MM_LEAST_LANDMARK) == (b->size < MM_LEAST_LANDMARK) &&
           (a->habitat == MM_AT_DEAD_END) == (b->habitat == MM_AT_DEAD_END);
}

/* If all were tried, the one that fits most easily would be on most pages. */
static bool is_among_few_pastimes(const mm_landscape *landscape, size_t index)
{
    const mm_thing *things = landscape->scenery->things;
    unsigned luckier = 0;
    for (size_t i = 0; i < landscape->scenery->thing_count; i++)
        luckier += are_rivals(&things[i], &things[index]) &&
                   mm_chance_at(landscape, SITS_OUT, i) > mm_chance_at(landscape, SITS_OUT, index);
    return luckier < (things[index].habitat == MM_AT_DEAD_END ? 1 : 4);
}

static bool sits_out(const mm_landscape *landscape, const mm_thing *thing)
{
    if (can_be_landmark(thing))
        return thing != landscape->landmark;
    const size_t index = (size_t)(thing - landscape->scenery->things);
    if (mm_is_pastime(thing->picture))
        return !is_among_few_pastimes(landscape, index);
    const double share = thing->habitat == MM_IN_POND ? (landscape->is_calm ? 0.7 : 0.3)
                         : thing->habitat == MM_AT_DEAD_END
                             ? 0.55 * (thing->picture->facing != MM_FACES_FRONT)
                         : thing->count > 1              ? 0
                         : thing->habitat == MM_IN_SKY   ? 0.6
                         : mm_is_subject(thing->picture) ? 0.38
                                                         : 0;
    return index > 0 && mm_chance_at(landscape, SITS_OUT, index) < share;
}

static bool is_dwarfed(const mm_landscape *landscape, const mm_thing *thing)
{
    return landscape->is_background &&
           (thing->habitat == MM_IN_SKY
                ? thing->count == 1
                : mm_is_subject(thing->picture) && thing->habitat != MM_IN_AIR);
}

/* A wide frame has more of all but those that come only once, and a colouring page has fewer. A
 * water plant gets no pond of its own. */
static uint32_t groups_of(const mm_landscape *landscape, const mm_thing *thing)
{
    if (mm_is_packed(thing->habitat))
        return thing == mm_scenery_thing(landscape->scenery, thing->habitat, 0) &&
               !landscape->is_at_sea && (thing->habitat == MM_IN_THICKET || mm_has_lake(landscape));
    if (sits_out(landscape, thing) || is_dwarfed(landscape, thing) ||
        (landscape->is_at_sea && thing->habitat != MM_IN_SKY) || thing->habitat >= MM_AT_START ||
        mm_is_reserved(landscape, thing))
        return 0;
    if (thing->habitat == MM_IN_POND)
        return landscape->roadside && mm_is_subject(thing->picture);
    if (mm_ends_road(thing->habitat))
        return (thing->habitat == MM_AT_MOORING) == mm_has_lake(landscape) ? thing->count : 0;
    return thing->count > 1 ? (uint32_t)lround(thing->count * fmin(area_of(landscape), 8) *
                                               (landscape->brush.art == MM_LINE_ART ? 0.55 : 1) *
                                               (landscape->is_calm ? 0.5 : 1))
                            : 1;
}

/* Subjects come before plants of their size. A pond is as a large character, and so is
 * what blocks a road. */
static double weight_of(const mm_thing *thing)
{
    return thing->habitat == MM_IN_POND    ? 680
           : mm_ends_road(thing->habitat)  ? 420 + 300 * mm_is_pastime(thing->picture)
           : mm_is_packed(thing->habitat)  ? 60
           : mm_is_pastime(thing->picture) ? 400 + 1.5 * thing->size
           : mm_is_subject(thing->picture) ? 2.5 * thing->size
                                           : thing->size;
}

/* The landmark chooses first. Chance decides between the others of like size. */
mm_wish *mm_list_wishes(const mm_landscape *landscape, mm_random *random, size_t *count,
                        mm_task *task)
{
    const mm_scenery *scenery = landscape->scenery;
    size_t total = 0;
    for (size_t i = 0; i < scenery->thing_count; i++)
        total += groups_of(landscape, &scenery->things[i]);
    mm_wish *wishes = mm_alloc(task, total + 1, sizeof *wishes);
    for (uint32_t i = 0; wishes && i < scenery->thing_count; i++) {
        const mm_thing *thing = &scenery->things[i];
        const double first = weight_of(thing) * (0.75 + mm_random_below(random, 1000) / 2000.0);
        for (uint32_t turn = 0; turn < groups_of(landscape, thing); turn++)
            wishes[(*count)++] = (mm_wish){i, turn,
                                           thing == landscape->landmark && turn == 0
                                               ? INFINITY
                                               : first / (1 + 0.3 * sqrt(turn))};
    }
    if (wishes)
        qsort(wishes, *count, sizeof *wishes, by_priority);
    return wishes;
}

static size_t figures_in(const mm_thing *thing)
{
    return mm_is_pastime(thing->picture) ? mm_times_in_pastime(thing->picture->motif, NULL) : 1;
}

/* A page with more characters and buildings than so many would be a sheet of stickers. */
bool mm_is_still_wanted(const mm_landscape *landscape, const mm_thing *thing)
{
    enum { MOST_SUBJECTS = 6, MOST_WHEN_CALM = 2 };
    size_t count = figures_in(thing) - 1;
    for (size_t i = 0; mm_is_subject(thing->picture) && i < landscape->thing_count; i++) {
        const mm_thing *other = landscape->things[i].thing;
        if (mm_is_subject(other->picture) && other->size >= MM_LARGE_THING &&
            other->habitat < MM_IN_SKY && other->habitat != MM_IN_THICKET)
            count += figures_in(other);
    }
    return thing->size < MM_LARGE_THING || thing->habitat == MM_IN_SKY ||
           (double)count <
               (landscape->is_calm ? MOST_WHEN_CALM : MOST_SUBJECTS) * area_of(landscape);
}
