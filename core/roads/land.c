/* Where the clearings and the open places lie, and so what is left for roads. */
#include "roads.h"

#include <stdlib.h>

_Static_assert((int)MM_MOST_ENDS <= (int)MM_MOST_CLEARINGS, "the mesh has room for them");

enum { WHOLE = 1000, HALF = 500 };

/* In thousandths of the frame's side, as if it were square. */
enum { CLEARING = 132, BESIDE_OUTLINE = 120, ONE_OF_FOUR_CLEARINGS = 90 };

/* In positions. */
enum { LEAST_CLEARING = 700, MOST_CLEARING = 3000, EDGE = 130 };

typedef struct {
    mm_mesh *mesh;
    mm_region land;
    mm_position extent;
    int64_t side;
    mm_position ends[MM_MOST_ENDS];
    mm_random random;
    mm_task *task;
} composer;

static bool is_on_edge(mm_position share)
{
    return share.x % WHOLE == 0 || share.y % WHOLE == 0;
}

/* They run downwards, as a page is read, or from the foreground to the skyline. An outline's are at
 * its corners, where they take least from its size. */
static void choose_ends(composer *work, const mm_clearing_request asked[2], bool has_outline)
{
    enum { AT_CORNERS = 3 };
    static const mm_position pairs[][2] = {
        {{0, 0}, {WHOLE, WHOLE}},   {{0, 0}, {WHOLE, WHOLE}}, {{0, WHOLE}, {WHOLE, 0}},
        {{350, 0}, {WHOLE, WHOLE}}, {{0, WHOLE}, {WHOLE, 0}}, {{0, 220}, {WHOLE, WHOLE}},
        {{0, WHOLE}, {HALF, 0}},    {{HALF, 0}, {0, WHOLE}},  {{300, WHOLE}, {WHOLE, 0}}};
    const mm_position *pair =
        pairs[mm_random_below(&work->random, has_outline ? AT_CORNERS : MM_COUNT(pairs))];
    const bool is_mirrored = mm_random_below(&work->random, 3) == 0;
    for (size_t end = 0; end < 2; end++) {
        const mm_position other = asked[!end].at;
        work->ends[end] =
            asked[end].is_given ? asked[end].at
            : asked[!end].is_given && is_on_edge(other)
                ? (mm_position){WHOLE - other.x, WHOLE - other.y}
                : (mm_position){is_mirrored ? WHOLE - pair[end].x : pair[end].x, pair[end].y};
    }
}

/* The starts are abreast, at the top or in a wide frame at the left. Round an outline they are
 * farther apart, since its top may be narrow. Where there is room they may instead surround the
 * finish, so that their ways wind round it and do not lie side by side. */
static void choose_three_starts(composer *work, bool has_outline)
{
    enum { FEWEST_TO_SURROUND = 80 }; /* cells of the frame */
    const int64_t drop = has_outline ? 250 : 0;
    const int64_t finish = mm_random_between(&work->random, 300, 700);
    const bool is_wide = !has_outline && work->extent.x > work->extent.y * 5 / 4;
    const bool surrounds =
        !has_outline && !is_wide && finish % 3 > 0 &&
        work->extent.x * work->extent.y / MM_UNIT / MM_UNIT >= FEWEST_TO_SURROUND;
    const mm_position ends[] = {{HALF, surrounds ? WHOLE : 0},
                                {finish, surrounds ? HALF : WHOLE},
                                {0, drop},
                                {WHOLE, drop}};
    for (size_t end = 0; end < MM_COUNT(ends); end++)
        work->ends[end] = is_wide ? (mm_position){ends[end].y, ends[end].x} : ends[end];
}

/* A clearing at the top reaches a little into the sky. */
static void place_clearings(composer *work, bool has_outline)
{
    const size_t count = work->mesh->clearing_count;
    const int64_t share = count > 2     ? ONE_OF_FOUR_CLEARINGS
                          : has_outline ? BESIDE_OUTLINE
                                        : CLEARING;
    const int64_t radius = MM_CLAMP(work->side * share / WHOLE, LEAST_CLEARING, MOST_CLEARING);
    const int64_t inset = radius + EDGE;
    const mm_bounds land = work->mesh->land;
    const mm_bounds centers = {{inset, MM_MAX(land.low.y + radius * 3 / 5, inset)},
                               {land.high.x - inset, land.high.y - inset}};
    for (size_t end = 0; end < count; end++)
        work->mesh->discs[end] = (mm_disc){mm_place_within(centers, work->ends[end]), radius};
}

static void take_frame(composer *work)
{
    enum { SCALE = 12 };
    mm_region *land = &work->land;
    *land = (mm_region){.scale = SCALE};
    const mm_position end = mm_region_pixel(land, work->extent);
    land->inside = mm_bitmap_new(end.x, end.y, work->task);
    for (int64_t y = mm_region_pixels(land, work->mesh->land.low.y); y < end.y; y++)
        mm_bitmap_fill_span(&land->inside, y, 0, end.x);
}

/* All that is within `radius` of the line through so many points, which may be one. */
static void set_aside(mm_region *land, const mm_position *points, size_t count, int64_t radius)
{
    mm_bitmap taken = mm_bitmap_blank(&land->inside);
    for (size_t i = 0; i < count; i++)
        mm_bitmap_stroke(&taken, mm_region_pixel(land, points[i - (i > 0)]),
                         mm_region_pixel(land, points[i]), mm_region_pixels(land, radius));
    mm_bitmap_subtract(&land->inside, &taken);
    free(taken.bits);
}

static void set_aside_open_land(mm_region *land, const mm_mesh *mesh)
{
    for (const mm_open_place *place = mesh->open_places;
         place < mesh->open_places + mesh->open_place_count; place++) {
        const mm_position low = mm_step((mm_position){place->spine, place->rise}, place->center);
        const mm_position high = mm_step((mm_position){-place->spine, -place->rise}, place->center);
        const mm_position spine[] = {low, {high.x, low.y}, high, {low.x, high.y}, low};
        set_aside(land, spine, MM_COUNT(spine), place->radius);
    }
    if (mesh->valley.radius > 0)
        set_aside(land, mesh->valley.points, MM_VALLEY_POINTS, mesh->valley.radius);
}

/* Beyond the site that is farthest that way, so that it takes nothing from the outline. */
static void move_outside(mm_disc *clearing, mm_position share, const mm_sites *sites)
{
    const mm_position outward = mm_step((mm_position){HALF, HALF}, share);
    const mm_position *farthest = sites->positions;
    for (const mm_position *site = farthest; site < sites->positions + sites->count; site++)
        farthest = mm_dot(*site, outward) > mm_dot(*farthest, outward) ? site : farthest;
    clearing->center = mm_advance(*farthest, outward, clearing->radius + MM_UNIT * 4 / 5,
                                  mm_whole_distance((mm_position){0, 0}, outward));
}

static bool check_clearings_apart(const mm_mesh *mesh, mm_task *task)
{
    bool are_apart = true;
    for (const mm_disc *disc = mesh->discs; disc < mesh->discs + mesh->clearing_count; disc++)
        for (const mm_disc *other = mesh->discs; other < disc; other++)
            are_apart &=
                mm_whole_distance(disc->center, other->center) > 2 * disc->radius + 3L * EDGE;
    if (!are_apart && mesh->clearing_count > 2)
        return mm_refuse_option(
            task, "size", "there is no room for three starts at this size: give a larger --size");
    return are_apart ||
           mm_refuse_option(task, "finish",
                            "--start and --finish are too near for a clearing at each: move one of "
                            "them, or give a larger --size");
}

static bool spread_sites(composer *work, mm_sites *sites, bool has_outline)
{
    mm_disc *discs = work->mesh->discs;
    for (size_t end = 0; end < work->mesh->clearing_count; end++)
        if (!has_outline || !is_on_edge(work->ends[end]))
            set_aside(&work->land, &discs[end].center, 1, discs[end].radius + EDGE);
    set_aside_open_land(&work->land, work->mesh);
    if (!mm_ok(work->task) ||
        !mm_even_sites(sites, &work->land, work->extent, work->random, work->task))
        return false;
    if (sites->count == 0)
        return mm_refuse_option(work->task, "size",
                                "there is no room for roads at this size: give a larger --size");
    for (size_t end = 0; has_outline && end < work->mesh->clearing_count; end++)
        if (is_on_edge(work->ends[end]))
            move_outside(&discs[end], work->ends[end], sites);
    return check_clearings_apart(work->mesh, work->task);
}

static mm_bounds bounds_of(const composer *work)
{
    const mm_mesh *mesh = work->mesh;
    mm_bounds bounds = mm_contours_bounds(&mesh->ornament, (mm_bounds){.high = work->extent});
    for (const mm_disc *disc = mesh->discs; disc < mesh->discs + mesh->clearing_count; disc++)
        for (int64_t sign = -1; sign <= 1; sign += 2)
            bounds = mm_bounds_with(bounds, mm_advance(disc->center, (mm_position){sign, sign},
                                                       disc->radius + EDGE, 1));
    return bounds;
}

static size_t overpasses_for(size_t sites, uint32_t weave)
{
    enum { SITES_TO_ONE = 20 };
    const uint64_t room = MM_CLAMP(sites / SITES_TO_ONE, 1, (size_t)MM_MOST_OVERPASSES);
    return (size_t)((room * weave + MM_WHOLE - 1) / MM_WHOLE);
}

bool mm_make_roads(mm_grid *grid, const mm_silhouette *silhouette, const mm_clearing_request *ends,
                   uint32_t weave, bool may_have_valley, mm_random random, mm_task *task)
{
    const mm_position extent = mm_grid_extent(grid);
    const int64_t side = (int64_t)mm_root((uint64_t)(extent.x * extent.y));
    composer work = {mm_alloc(task, 1, sizeof(mm_mesh)), .extent = extent,
                     .side = MM_MIN(side, MM_MIN(extent.x, extent.y) * 3 / 2), .random = random,
                     .task = task};
    if (!work.mesh)
        return false;
    work.mesh->land = (mm_bounds){{0, silhouette ? 0 : extent.y * MM_SKY_SHARE / WHOLE}, extent};
    work.mesh->clearing_count = ends ? 2 : MM_MOST_ENDS;
    if (ends)
        choose_ends(&work, ends, silhouette);
    else
        choose_three_starts(&work, silhouette);
    place_clearings(&work, silhouette);
    if (silhouette) {
        mm_region_init(&work.land, silhouette, extent, work.mesh, task);
    } else {
        take_frame(&work);
        if (ends && !ends[MM_FINISH].is_given)
            mm_add_forecourt(work.mesh, work.side);
        if (may_have_valley && ends && weave == 0)
            mm_add_valley(work.mesh, work.side, &work.random);
        mm_add_open_places(work.mesh, work.side, &work.random);
    }
    mm_sites sites = {0};
    if (mm_ok(task) && spread_sites(&work, &sites, silhouette))
        mm_link_sites(work.mesh, &sites, &work.land, overpasses_for(sites.count, weave),
                      &work.random, task);
    work.mesh->bounds = bounds_of(&work);
    mm_sites_free(&sites);
    mm_region_free(&work.land);
    if (mm_ok(task))
        return mm_mesh_grid(work.mesh, &mm_roads, grid, task);
    mm_mesh_free(work.mesh);
    return false;
}

mm_size mm_roads_frame(uint32_t cells, double aspect, bool is_traced)
{
    const double open = is_traced ? 0 : MM_CLAMP(1.5 * cells - 24, 0, 0.36 * cells + 8);
    const double area = 1.4 * cells + open;
    const double cols = fmax(round(sqrt(area * aspect)), MM_LEAST_ROADS_SIDE);
    const double rows = fmax(round(fmin(cols / aspect, 1.5 * area / cols)), MM_LEAST_ROADS_SIDE);
    return (mm_size){(uint32_t)fmin(cols, 1.5 * area / rows + MM_LEAST_ROADS_SIDE), (uint32_t)rows};
}
