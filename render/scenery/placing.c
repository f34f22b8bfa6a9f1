/* Things are placed from the largest down, each where it has room and is far from its like. One
 * that does not fit at about its own size is left out, so that sizes stay believable. */
#include "profile.h"

#include <stdlib.h>

enum {
    STRIDE = 2 /* pixels, between the places that are tried */,
    MOST_LOOKS = 1500,
    ENOUGH_FITS = 8
};

/* Of a drawing that is to be coloured in. */
#define MOST_INK 0.56

/* So many of the first things may shrink further than the rest. */
enum { LEADING_THINGS = 4 };

/* One group that is to be placed. */
typedef struct {
    uint32_t thing, turn;
    double priority;
} wish;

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
    return least + (most - least) * mm_random_below(&work->random, 1000) / 1000;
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

/* Plants in a grove, and clouds, may overlap their own kind and run off the frame. */
static bool is_massed(const mm_thing *thing)
{
    return thing->habitat == MM_IN_GROVE ||
           (thing->motif && thing->habitat >= MM_ON_BED && thing->size >= 50 && thing->count > 1);
}

static bool is_at_home(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    const mm_box box = placed->box;
    const double x = (box.low.x + box.high.x) / 2;
    const double height = mm_box_height(box);
    const double near = landscape->horizon + 0.012 * landscape->side;
    const bool is_dry = !landscape->colors[MM_BED_COLOR].alpha;
    switch (placed->thing->habitat) {
    case MM_IN_SKY:
        return box.high.y < landscape->horizon - (placed->thing->picture ? 0.42 : 0.25) *
                                                     (landscape->horizon - landscape->frame.low.y);
    case MM_ON_HORIZON:
        return box.high.y > landscape->horizon - 0.004 * landscape->side &&
               box.high.y < near + (placed->thing->motif ? 0.45 : 0.1) * height;
    case MM_FAR_OFF:
        return box.high.y < mm_horizon_at(landscape, x) - 0.006 * landscape->side &&
               box.high.y >
                   landscape->horizon - 0.36 * (landscape->horizon - landscape->frame.low.y);
    case MM_ON_BED:
        return box.high.y > mm_bed_at(landscape, x) + 0.012 * landscape->side;
    case MM_IN_AIR:
        return box.low.y > landscape->horizon && (is_dry || box.high.y < mm_bed_at(landscape, x));
    case MM_IN_WATER:
        return box.high.y - 0.5 * mm_box_width(placed->whole) * 0.55 > near;
    default: /* a small thing on the horizon would seem a giant */
        return box.high.y >
               near + (placed->thing->habitat == MM_IN_GROVE || placed->thing->size >= 170 ? 0.1
                       : placed->thing->size >= 110                                        ? 0.5
                                                                                           : 0.9) *
                          height;
    }
}

static bool is_in_frame(const mm_landscape *landscape, const mm_placed_thing *placed)
{
    const double inset = 0.008 * landscape->side + 0.2 * landscape->corner;
    const double out = is_massed(placed->thing) ? 0.3 * mm_box_width(placed->box) : -inset;
    const mm_box limit = mm_box_grow(landscape->frame, out, out);
    return mm_box_holds(limit, placed->whole.low) && mm_box_holds(limit, placed->whole.high) &&
           placed->whole.low.y > landscape->frame.low.y + inset;
}

static mm_placed_thing put_at(const placer *work, const mm_thing *thing, mm_point middle,
                              double size, bool is_mirrored)
{
    const mm_profile *profile = &work->profiles[thing - work->landscape->scenery->things];
    const mm_box bounds = profile->bounds;
    const mm_point low = {is_mirrored ? -bounds.high.x : bounds.low.x, bounds.low.y};
    const mm_point high = {is_mirrored ? -bounds.low.x : bounds.high.x, bounds.high.y};
    return (mm_placed_thing){thing,
                             mm_box_grow((mm_box){middle, middle}, size * profile->size.x / 2,
                                         size * profile->size.y / 2),
                             {mm_offset(middle, low, size), mm_offset(middle, high, size)},
                             is_mirrored};
}

static const mm_profile *profile_of(const placer *work, const mm_placed_thing *placed)
{
    return &work->profiles[placed->thing - work->landscape->scenery->things];
}

static bool fits(const placer *work, const mm_placed_thing *placed)
{
    const int64_t margin =
        (placed->thing->picture != NULL) + (work->landscape->brush.art == MM_LINE_ART) + 1;
    return is_in_frame(work->landscape, placed) && is_at_home(work->landscape, placed) &&
           mm_profile_fits(profile_of(work, placed), placed, margin, work->plot);
}

/* What has a front looks into the scene. */
static bool should_mirror(placer *work, const mm_thing *thing, mm_point middle)
{
    const mm_box frame = work->landscape->frame;
    if (thing->motif)
        return thing->habitat != MM_ON_HORIZON && mm_random_below(&work->random, 2);
    return thing->picture->facing ==
           (2 * middle.x < frame.low.x + frame.high.x ? MM_FACES_LEFT : MM_FACES_RIGHT);
}

/* How far it is from its own kind, and counting for more, from any other picture. */
static double distance_from_like(const mm_landscape *landscape, const mm_thing *thing,
                                 mm_point middle)
{
    double least = 0.5 * landscape->side;
    for (const mm_placed_thing *other = landscape->things;
         other < landscape->things + landscape->thing_count; other++)
        if (other->thing == thing || (thing->picture && other->thing->picture))
            least = fmin(least, (other->thing == thing ? 1 : 3) *
                                    mm_distance(middle, mm_box_middle(other->box)));
    return least;
}

/* Its `thing` is NULL if there is none. A large thing is best in the middle of its gap. */
static mm_placed_thing find_place(placer *work, const mm_thing *thing, double size)
{
    const mm_plot *plot = work->plot;
    const mm_point shape = work->profiles[thing - work->landscape->scenery->things].size;
    const int64_t least_room = mm_plot_pixels(plot, 0.36 * size * fmin(shape.x, shape.y)) + 1;
    const size_t count = work->roomier[MM_MIN(least_room, MM_MOST_ROOM)];
    mm_placed_thing best = {.thing = NULL};
    double most = -1;
    for (size_t look = 0, found = 0; look < MM_MIN(2 * count, MOST_LOOKS) && found < ENOUGH_FITS;
         look++) {
        const uint32_t pixel = work->spots[mm_random_below(&work->random, (uint32_t)count)];
        const int64_t row = pixel / plot->taken.width;
        const mm_point middle =
            mm_offset(plot->origin, (mm_point){(double)(pixel % plot->taken.width), (double)row},
                      plot->pixel);
        if (mm_bit(plot->taken.bits, pixel))
            continue;
        const mm_placed_thing placed =
            put_at(work, thing, middle, size, should_mirror(work, thing, middle));
        if (!fits(work, &placed))
            continue;
        const double merit = (thing->count > 1 || thing->habitat != MM_IN_SKY) *
                                 distance_from_like(work->landscape, thing, middle) +
                             (thing->picture && thing->habitat != MM_IN_SKY
                                  ? 2 * fmin(work->room[pixel] * plot->pixel, size)
                                  : 0);
        best = merit > most ? placed : best;
        most = fmax(most, merit);
        found++;
    }
    return best;
}

static bool add(placer *work, mm_placed_thing placed)
{
    mm_landscape *landscape = work->landscape;
    mm_placed_thing *things = mm_grow(work->task, landscape->things, &landscape->thing_capacity,
                                      landscape->thing_count + 1, sizeof *things);
    if (!things)
        return false;
    landscape->things = things;
    things[landscape->thing_count++] = placed;
    if (!is_massed(placed.thing))
        mm_profile_take(profile_of(work, &placed), &placed, work->plot);
    return true;
}

/* In line art, for a crayon; and so that its lines do not run together. */
static bool is_large_enough(const mm_landscape *landscape, const mm_thing *thing, double size)
{
    if (thing->picture || landscape->brush.art != MM_LINE_ART)
        return !thing->picture || size >= landscape->least_picture;
    unsigned outlines = 0;
    for (const mm_motif_part *part = thing->motif->parts;
         part < thing->motif->parts + MM_MOST_MOTIF_PARTS && part->path; part++)
        outlines += part->kind == MM_SOLID || part->kind == MM_STROKE;
    return outlines > 0 && size >= landscape->brush.line * (outlines > 3 ? 28 : 3 + 3 * outlines);
}

static bool hides_another(const mm_landscape *landscape, size_t first,
                          const mm_placed_thing *placed)
{
    for (const mm_placed_thing *other = landscape->things + first;
         other < landscape->things + landscape->thing_count; other++)
        if (mm_distance(mm_box_middle(other->box), mm_box_middle(placed->box)) <
            0.3 * (mm_box_width(other->box) + mm_box_width(placed->box)))
            return true;
    return false;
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
            (is_massed(other.thing) ? between(work, 0.6, 0.9) : between(work, 1.05, 1.6));
        const double angle = between(work, 0, 2 * MM_PI);
        const mm_point middle =
            mm_offset(mm_box_middle(other.box), (mm_point){cos(angle), 0.8 * sin(angle)}, apart);
        const mm_placed_thing placed = put_at(work, other.thing, middle, own,
                                              other.is_mirrored != (other.thing->motif && i % 2));
        if (is_large_enough(landscape, other.thing, own) &&
            !hides_another(landscape, first, &placed) && fits(work, &placed)) {
            add(work, placed);
            return;
        }
    }
}

static void place_group(placer *work, wish wanted)
{
    static const double shares[] = {1, 0.88, 0.77, 0.67, 0.58, 0.5, 0.42};
    const size_t tries = wanted.turn > 0 || wanted.thing >= LEADING_THINGS ? 4
                         : wanted.thing > 0                                ? 5
                                                                           : MM_COUNT(shares);
    mm_landscape *landscape = work->landscape;
    const mm_thing *thing = &landscape->scenery->things[wanted.thing];
    if (work->profiles[wanted.thing].size.x == 0) {
        if (landscape->mats && thing->picture && !thing->picture->image.pixels)
            mm_make_picture_mat(&landscape->mats[wanted.thing], thing->picture, work->task);
        work->profiles[wanted.thing] = mm_profile_of(landscape, thing);
    }
    const double usual =
        landscape->side * thing->size / 1000 * (wanted.turn ? between(work, 0.85, 1) : 1);
    const size_t first = landscape->thing_count;
    mm_placed_thing placed = {.thing = NULL};
    double size = 0;
    for (size_t i = 0;
         i < tries && !placed.thing && is_large_enough(landscape, thing, usual * shares[i]); i++)
        placed = find_place(work, thing, size = usual * shares[i]);
    work->is_full[wanted.thing] = !placed.thing;
    if (!placed.thing || !add(work, placed))
        return;
    for (uint32_t more = thing->group - 1 - mm_random_below(&work->random, (thing->group + 1) / 2);
         more > 0; more--)
        add_companion(work, first, size);
    for (size_t i = first; is_massed(thing) && i < landscape->thing_count; i++)
        mm_profile_take(profile_of(work, &placed), &landscape->things[i], work->plot);
}

static int by_priority(const void *first, const void *second)
{
    const wish *a = first;
    const wish *b = second;
    if (a->priority != b->priority)
        return a->priority > b->priority ? -1 : 1;
    return a->thing != b->thing ? (int)a->thing - (int)b->thing : (int)a->turn - (int)b->turn;
}

/* A wide frame has more of all but those that come only once. A drawing that is mostly ink cannot
 * be coloured in. */
static uint32_t groups_of(const mm_landscape *landscape, const mm_thing *thing)
{
    const double area =
        mm_box_width(landscape->frame) * mm_box_height(landscape->frame) / pow(landscape->side, 2);
    const bool is_black = thing->picture && thing > landscape->scenery->things &&
                          thing->picture->ink > MOST_INK && landscape->brush.art == MM_LINE_ART;
    bool is_reserved = thing->habitat >= MM_AT_START;
    for (size_t i = 0; i < MM_MOST_KEPT_THINGS; i++)
        is_reserved |= mm_look_alike(thing, &landscape->reserved[i]);
    if (is_reserved || is_black)
        return 0;
    return thing->count > 1 ? (uint32_t)lround(thing->count * fmin(area, 8)) : 1;
}

/* The first thing is what the scenery is known by, so it chooses first. Chance decides between the
 * others of like size. */
static wish *list_wishes(placer *work, size_t *count)
{
    const mm_scenery *scenery = work->landscape->scenery;
    size_t total = 0;
    for (size_t i = 0; i < scenery->thing_count; i++)
        total += groups_of(work->landscape, &scenery->things[i]);
    wish *wishes = mm_alloc(work->task, total + 1, sizeof *wishes);
    for (uint32_t i = 0; wishes && i < scenery->thing_count; i++) {
        const mm_thing *thing = &scenery->things[i];
        const double first = thing->size * between(work, 0.75, 1.25) * (thing->picture ? 1.3 : 1);
        for (uint32_t turn = 0; turn < groups_of(work->landscape, thing); turn++)
            wishes[(*count)++] =
                (wish){i, turn, i + turn == 0 ? INFINITY : first / (1 + 0.3 * sqrt(turn))};
    }
    if (wishes)
        qsort(wishes, *count, sizeof *wishes, by_priority);
    return wishes;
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
    placer work = {landscape,
                   plot,
                   mm_alloc(task, MM_MOST_THINGS, sizeof *work.profiles),
                   is_full,
                   mm_plot_room(plot),
                   .random = landscape->random,
                   .task = task};
    if (landscape->brush.art == MM_LINE_ART)
        landscape->mats = mm_alloc(task, MM_MOST_THINGS, sizeof *landscape->mats);
    size_t count = 0;
    wish *wishes =
        work.profiles && work.room && list_spots(&work) ? list_wishes(&work, &count) : NULL;
    for (size_t i = 0; i < count && mm_progress(task, "drawing", i, count); i++)
        if (!is_full[wishes[i].thing])
            place_group(&work, wishes[i]);
    if (landscape->things)
        qsort(landscape->things, landscape->thing_count, sizeof *landscape->things, from_the_back);
    free(wishes);
    free(work.profiles);
    free(work.room);
    free(work.spots);
    return mm_ok(task);
}
