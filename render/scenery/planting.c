/* What grows or swims in a pond or a river. */
#include "areas.h"
#include "habitats.h"
#include "profile.h"

enum { LOOKS = 400 };

typedef struct {
    mm_landscape *landscape;
    mm_area *area;
    const mm_plot *ground;
    mm_plot *plot;
    mm_box bounds; /* of the area, within the frame */
    mm_random random;
    const mm_thing *thing; /* that is being planted */
    mm_profile profile;    /* of that */
    mm_task *task;
} planter;

static mm_point anywhere(planter *work)
{
    const double x =
        work->bounds.low.x + mm_box_width(work->bounds) * mm_random_share(&work->random);
    return (mm_point){x, work->bounds.low.y +
                             mm_box_height(work->bounds) * mm_random_share(&work->random)};
}

static bool take_up(planter *work, const mm_thing *thing)
{
    if (!thing || mm_is_reserved(work->landscape, thing) ||
        !mm_prepare_thing(work->landscape, thing, work->task))
        return false;
    work->thing = thing;
    work->profile = mm_profile_of(work->landscape, thing);
    return true;
}

static mm_placed_thing standing_at(const planter *work, mm_point foot, double size)
{
    return mm_placed_at(work->thing, &work->profile,
                        (mm_point){foot.x, foot.y - size * work->profile.size.y / 2}, size,
                        mm_faces_out(work->landscape, work->thing, foot));
}

static bool plant(const planter *work, mm_placed_thing placed)
{
    mm_landscape *landscape = work->landscape;
    const mm_placed_thing core = mm_placed_core(landscape, placed);
    if (!mm_is_large_enough(landscape, work->thing,
                            fmax(mm_box_width(placed.box), mm_box_height(placed.box))) ||
        !mm_suits_habitat(landscape, &placed) ||
        !mm_profile_fits(&work->profile, &core, 2, work->plot) ||
        !mm_add_thing(landscape, placed, work->task))
        return false;
    mm_profile_take(&work->profile, &placed, work->plot);
    return true;
}

static bool is_within(const planter *work, mm_box box)
{
    return mm_plot_has(work->ground, box.low) && mm_plot_has(work->ground, box.high) &&
           mm_plot_has(work->ground, (mm_point){box.low.x, box.high.y}) &&
           mm_plot_has(work->ground, (mm_point){box.high.x, box.low.y});
}

/* The first is as large, and as far from the shore, as it can be. Returns how many were put in. */
static uint32_t set_afloat(planter *work)
{
    uint32_t count = 0;
    for (int look = 0; look < LOOKS && count < work->thing->group; look++) {
        const double tried = (double)look / LOOKS;
        const double size = mm_usual_size(work->landscape, work->thing) * (count ? 0.8 : 1) *
                            fmin(1.25 - 0.7 * tried, 1);
        const mm_point foot = anywhere(work);
        const mm_point water = {(1.7 - 0.9 * tried) * size, (0.9 - 0.7 * tried) * size};
        count += is_within(work, mm_box_about((mm_point){foot.x, foot.y - 0.12 * size}, water)) &&
                 plant(work, standing_at(work, foot, size));
    }
    return count;
}

/* The scenery's swimmers, or else its water plants. */
static void stock_water(planter *work, bool with_subjects)
{
    const mm_scenery *scenery = work->landscape->scenery;
    for (const mm_thing *thing = scenery->things; thing < scenery->things + scenery->thing_count;
         thing++)
        if (thing->habitat == MM_IN_POND && with_subjects == mm_is_subject(thing->picture) &&
            take_up(work, thing))
            set_afloat(work);
}

/* Each keeps `room`, by the side, from the shore. */
static void add_ripples(planter *work, int looks, double room)
{
    const double side = work->landscape->side;
    mm_area *area = work->area;
    for (int look = 0; look < looks && area->ripple_count < MM_MOST_RIPPLES; look++) {
        const mm_box box = mm_box_about(anywhere(work), (mm_point){0.036 * side, 0.008 * side});
        const mm_box clear = mm_box_grow(box, room * side, room * side);
        if (is_within(work, clear) && mm_plot_is_free(work->plot, clear)) {
            area->ripples[area->ripple_count++] = box;
            mm_plot_take_box(work->plot, mm_box_grow(box, 0, 0.008 * side));
        }
    }
}

/* With the scenery's own low plants, here and there. A tall one would seem to wade. */
static void fringe_shore(planter *work)
{
    enum { KINDS = 3 };
    const mm_rim *edge = &work->area->edge;
    for (int kind = 0; kind < KINDS; kind++) {
        const mm_thing *thing = mm_scenery_thing(work->landscape->scenery, MM_IN_THICKET,
                                                 mm_random_below(&work->random, MM_MOST_THINGS));
        if (!take_up(work, thing) || mm_is_subject(thing->picture) ||
            work->profile.size.y > 0.85 * work->profile.size.x)
            continue;
        const double size =
            fmin(mm_usual_size(work->landscape, thing), 0.06 * work->landscape->side);
        for (size_t i = 0; i < edge->count; i++) {
            const mm_rim_line bank = {.reach = 0.36 + 0.4 * size / edge->width *
                                                          fabs(edge->points[i].outward.x),
                                      .drop = 0.12};
            if (mm_random_share(&work->random) < 0.16 * edge->points[i].wave)
                plant(work, standing_at(work, mm_beside_rim(edge, i, bank),
                                        size * (1 - 0.3 * mm_random_share(&work->random))));
        }
    }
}

static mm_box bounds_of(const mm_rim *edge, mm_box frame)
{
    mm_box bounds = {frame.high, frame.low};
    for (size_t i = 0; i < edge->count; i++) {
        const mm_point at = {MM_CLAMP(edge->points[i].at.x, frame.low.x, frame.high.x),
                             MM_CLAMP(edge->points[i].at.y, frame.low.y, frame.high.y)};
        bounds = mm_box_join(bounds, (mm_box){at, at});
    }
    return bounds;
}

static planter planter_for(mm_landscape *landscape, mm_area *area, const mm_plot *ground,
                           mm_plot *plot, mm_task *task)
{
    return (planter){
        landscape,         area,        ground, plot, bounds_of(&area->edge, landscape->frame),
        landscape->random, .task = task};
}

bool mm_fill_area(mm_landscape *landscape, mm_area *area, const mm_plot *ground, mm_plot *plot,
                  mm_task *task)
{
    planter work = planter_for(landscape, area, ground, plot, task);
    const size_t before = landscape->thing_count;
    if (take_up(&work, area->thing) && set_afloat(&work) > 0) {
        stock_water(&work, false);
        fringe_shore(&work);
        add_ripples(&work, LOOKS / 5, 0.012);
    }
    return landscape->thing_count > before;
}

void mm_stock_river(mm_landscape *landscape, const mm_plot *water, mm_plot *plot, mm_task *task)
{
    planter work = planter_for(landscape, &landscape->river, water, plot, task);
    stock_water(&work, true);
    if (!mm_has_lake(landscape)) { /* which has banks of its own, and may be of lava */
        stock_water(&work, false);
        fringe_shore(&work);
        add_ripples(&work, 4 * LOOKS, 0.005);
    }
}
