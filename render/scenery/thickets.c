/* Every place on a shaken lattice is tried, first for large things and then for smaller. So each
 * gap gets the largest that it can hold. */
#include "thickets.h"

#include "habitats.h"
#include "neighbours.h"
#include "players.h"
#include "profile.h"

#include <stdlib.h>

/* By the scene's side: from one place that is tried to the next; the least thing in a full thicket
 * and in a sparse one, since smaller ones would be specks; and how far from its shore a lake is
 * strewn. */
#define PITCH 0.018
#define LEAST_SIZE 0.042
#define LEAST_SPARSE_SIZE 0.066
#define OFFSHORE 0.02

/* By its usual size. Only the common plants and rocks fill chinks. */
#define LEAST_ACCENT 0.85
enum { RARE = 2 };

enum { DRIFT = 100 }; /* a use of chance */

enum { FULL_COUNT = 24 }; /* of all kinds together, at which they fill the land */

/* Where a drift's own kind has found no room, another may. */
typedef struct {
    double share; /* of a thing's usual size */
    bool takes_any;
} pass;

static const pass passes[] = {{1.35, false}, {1.1, false}, {0.9, false}, {1, true},
                              {0.72, false}, {0.8, true},  {0.64, true}, {0.52, true}};

typedef struct {
    const mm_thing *thing;
    mm_profile profile;
    size_t placed;
} kind;

typedef struct {
    mm_landscape *landscape;
    mm_plot *plot;
    mm_plot barred; /* to any thing's core */
    mm_plot stems;  /* where no other's stem may be */
    mm_point stem;  /* by a thing's box */
    double least_size, least_lushness;
    kind *kinds;
    size_t kind_count;
    uint32_t total; /* of their counts */
    size_t placed;
    mm_random random;
    mm_task *task;
} packer;

/* Beside a plate, a house or a character would be a toy. */
static bool is_free(const mm_landscape *landscape, const mm_thing *thing)
{
    return !mm_is_reserved(landscape, thing) && !mm_is_playing(landscape, thing->picture->motif) &&
           !(landscape->is_background && mm_is_subject(thing->picture));
}

static void list_kinds(packer *work, mm_habitat habitat)
{
    mm_landscape *landscape = work->landscape;
    const mm_scenery *scenery = landscape->scenery;
    work->kinds = mm_alloc(work->task, scenery->thing_count, sizeof *work->kinds);
    for (size_t i = 0; work->kinds && i < scenery->thing_count; i++) {
        const mm_thing *thing = &scenery->things[i];
        if (thing->habitat == habitat && is_free(landscape, thing) &&
            mm_prepare_thing(landscape, thing, work->task)) {
            work->kinds[work->kind_count++] = (kind){thing, mm_profile_of(landscape, thing), 0};
            work->total += thing->count;
        }
    }
}

/* `lot` is from 0 up to 1, and each kind has a share of that by its count. */
static kind *kind_by_lot(packer *work, double lot)
{
    kind *chosen = work->kinds;
    for (uint32_t rest = (uint32_t)(lot * work->total); rest >= chosen->thing->count; chosen++)
        rest -= chosen->thing->count;
    return chosen;
}

/* Each patch of the land has a kind of its own, and the patches' edges are frayed. */
static kind *kind_at(packer *work, mm_point at)
{
    const double patch = 0.17 * work->landscape->side;
    const int64_t col = mm_nearest(at.x / patch + mm_random_share(&work->random));
    const int64_t row = mm_nearest(1.5 * at.y / patch + mm_random_share(&work->random));
    return kind_by_lot(work, mm_chance_at(work->landscape, DRIFT, (uint64_t)(col * 4099 + row)));
}

static mm_box stem_of(const packer *work, const mm_placed_thing *placed)
{
    const mm_point extent = mm_minus(placed->box.high, placed->box.low);
    const double least = mm_is_subject(placed->thing->picture) ? 0.9 : 0;
    return mm_box_about(
        mm_offset(mm_box_middle(placed->box), (mm_point){0, 0.12}, extent.y),
        (mm_point){fmax(work->stem.x, least) * extent.x, fmax(work->stem.y, least) * extent.y});
}

static bool fits(const packer *work, const kind *chosen, const mm_placed_thing *placed)
{
    const mm_placed_thing core = mm_placed_core(work->landscape, *placed);
    return mm_plot_is_free(&work->stems, stem_of(work, placed)) &&
           mm_profile_fits(&chosen->profile, &core, 0, &work->barred) &&
           mm_suits_habitat(work->landscape, placed) &&
           !mm_hides_or_is_hidden(work->landscape, placed);
}

/* Or whichever fits most easily would be everywhere. */
static bool has_had_share(const packer *work, const kind *chosen)
{
    return (double)chosen->placed >
           4 + 2.2 * (double)work->placed * chosen->thing->count / work->total;
}

static void try_at(packer *work, mm_point at, pass now)
{
    mm_landscape *landscape = work->landscape;
    if (mm_plot_has(&work->barred, at) || mm_plot_has(&work->stems, at))
        return;
    kind *chosen =
        now.takes_any ? kind_by_lot(work, mm_random_share(&work->random)) : kind_at(work, at);
    const mm_thing *thing = chosen->thing;
    const double size = mm_usual_size(landscape, thing) * mm_nearness_at(landscape, thing, at) *
                        now.share * (0.92 + 0.16 * mm_random_share(&work->random));
    if (size < work->least_size || has_had_share(work, chosen) ||
        (now.share < LEAST_ACCENT && (thing->count <= RARE || mm_is_subject(thing->picture))) ||
        !mm_is_large_enough(landscape, thing, size) ||
        mm_lushness_at(landscape, at) < work->least_lushness)
        return;
    const mm_placed_thing placed =
        mm_placed_at(thing, &chosen->profile, at, size, mm_random_below(&work->random, 2));
    if (fits(work, chosen, &placed) && mm_add_thing(landscape, placed, work->task)) {
        chosen->placed++;
        work->placed++;
        mm_plot_take_box(&work->stems, stem_of(work, &placed));
        mm_profile_take(&chosen->profile, &placed, work->plot);
    }
}

static void pack(packer *work, pass now)
{
    const mm_landscape *landscape = work->landscape;
    const mm_box frame = landscape->frame;
    const double pitch = PITCH * now.share * landscape->side;
    for (int row = 0; frame.high.y - row * pitch > landscape->horizon; row++) {
        for (int col = 0; col * pitch < mm_box_width(frame); col++) {
            const double x = frame.low.x + pitch * (col + mm_random_share(&work->random));
            const double y = frame.high.y - pitch * (row + mm_random_share(&work->random));
            try_at(work, (mm_point){x, y}, now);
        }
    }
}

/* So a subject stands in the open, with thickets behind it at most. */
static void spare_lawn(packer *work, mm_box box)
{
    const double radius = 0.26 * fmin(mm_box_width(box), mm_box_height(box));
    const double y = box.high.y - 0.7 * radius;
    mm_plot_take_line(&work->stems, (mm_point){box.low.x + 0.5 * radius, y},
                      (mm_point){box.high.x - 0.5 * radius, y}, radius);
}

/* On a colouring page, and for the youngest, things stand apart, so that each is a whole shape. */
static void prepare_land(packer *work)
{
    const mm_landscape *landscape = work->landscape;
    const bool is_line = landscape->brush.art == MM_LINE_ART;
    const bool is_plain = is_line || landscape->is_calm;
    const double fullness = fmin((double)work->total / FULL_COUNT, 1);
    work->stem =
        is_plain ? (mm_point){1, 0.86} : (mm_point){1.05 - 0.35 * fullness, 0.9 - 0.4 * fullness};
    work->least_size =
        (is_plain ? LEAST_SPARSE_SIZE
                  : LEAST_SPARSE_SIZE + (LEAST_SIZE - LEAST_SPARSE_SIZE) * fullness) *
        landscape->side;
    work->least_lushness = (landscape->is_calm || landscape->is_background ? 1
                            : is_line                                      ? 0.1
                                                                           : 0.4) -
                           0.8 * fullness;
    if (landscape->can_tuck && !is_line)
        mm_bitmap_shrink(&work->barred.taken, fullness < 1 ? 1 : 2);
    for (size_t i = 0; i < landscape->thing_count; i++)
        if (mm_is_subject(landscape->things[i].thing->picture))
            spare_lawn(work, landscape->things[i].box);
    for (size_t end = 0; end < MM_MOST_KEPT_ENDS; end++)
        spare_lawn(work, landscape->ends[end]);
}

/* All but open water is barred. */
static void prepare_lake(packer *work)
{
    const mm_landscape *landscape = work->landscape;
    mm_bitmap land = mm_bitmap_copy(&landscape->footless.taken);
    mm_bitmap_shrink(&land, mm_plot_pixels(work->plot, OFFSHORE * landscape->side));
    mm_bitmap_invert(&land);
    mm_bitmap_add(&work->barred.taken, &land);
    free(land.bits);
    work->stem = (mm_point){1.5, 2};
    work->least_size = LEAST_SIZE * landscape->side;
    work->least_lushness = -INFINITY;
}

void mm_pack_thickets(mm_landscape *landscape, mm_habitat habitat, mm_plot *plot, mm_task *task)
{
    packer work = {
        landscape,   plot, mm_plot_blank(plot), mm_plot_blank(plot), .random = landscape->random,
        .task = task};
    list_kinds(&work, habitat);
    mm_bitmap_add(&work.barred.taken, &plot->taken);
    if (mm_ok(task))
        (habitat == MM_IN_LAKE ? prepare_lake : prepare_land)(&work);
    for (size_t i = 0; work.total > 0 && i < MM_COUNT(passes) && mm_ok(task); i++)
        pack(&work, passes[i]);
    free(work.kinds);
    free(work.barred.taken.bits);
    free(work.stems.taken.bits);
}
