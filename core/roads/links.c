/* Two sites may be linked if no other lies in the circle through both. Such links never cross, and
 * they join all sites that any links could. */
#include "roads.h"
#include "sets.h"

#include <stdlib.h>

/* In positions. A link that is longer than the first, or leaves the land, is made only to join
 * pieces. */
enum { USUAL_LINK = 1500, LONGEST_LINK = 3200, BESIDE_CLEARING = 380 };

/* Likewise: where a road from a ford is best met, and how far from there it may be. */
enum { BEYOND_BANK = 560, MOST_ASKEW = 560, MOST_FORDS = 3 };

typedef struct {
    uint32_t ends[2];
    size_t ford; /* the valley's point by which it runs from left to right; or 0 */
} link;

typedef struct {
    mm_mesh *mesh;
    const mm_sites *sites;
    const mm_region *land;
    uint32_t *pieces; /* as sets of sites */
    uint8_t *degrees;
    link *links;
    size_t count;
} linker;

static bool has_site_between(const mm_sites *sites, uint32_t a, uint32_t b)
{
    const mm_position from = sites->positions[a];
    const mm_position to = sites->positions[b];
    uint32_t near[MM_MOST_NEAR_SITES];
    for (size_t i =
             mm_sites_near(sites, mm_midway(from, to), mm_whole_distance(from, to) * 11 / 20, near);
         i-- > 0;)
        if (near[i] != a && near[i] != b)
            return true;
    return false;
}

static bool is_on_land(const mm_region *land, mm_position from, mm_position to)
{
    enum { PARTS = 8 };
    const mm_position step = mm_step(from, to);
    for (int64_t i = 1; i < PARTS; i++)
        for (int64_t aside = -1; aside <= 1; aside++)
            if (!mm_region_has(land, &land->inside,
                               mm_advance(mm_advance(from, step, i, PARTS),
                                          (mm_position){step.y, -step.x}, aside, 8)))
                return false;
    return true;
}

static bool passes_clearings(const mm_mesh *mesh, mm_position from, mm_position to)
{
    for (const mm_disc *disc = mesh->discs; disc < mesh->discs + mesh->clearing_count; disc++)
        if (mm_whole_distance(disc->center, mm_nearest_on_line(from, to, disc->center)) <
            disc->radius + BESIDE_CLEARING)
            return false;
    return true;
}

static bool enters_valley(const mm_valley *valley, mm_position from, mm_position to)
{
    enum { PARTS = 6 };
    bool does = false;
    for (int64_t i = 1; i < PARTS; i++)
        does |= mm_distance_from_valley(valley, mm_advance(from, mm_step(from, to), i, PARTS)) < 0;
    return does;
}

static void add_link(linker *work, link added)
{
    mm_sets_merge(work->pieces, added.ends[0], added.ends[1]);
    work->degrees[added.ends[0]]++;
    work->degrees[added.ends[1]]++;
    work->links[work->count++] = added;
}

/* Each site keeps a side for a clearing. */
static void add_links(linker *work, int64_t reach, bool are_spare)
{
    const mm_position *at = work->sites->positions;
    for (uint32_t a = 0; a < work->sites->count; a++) {
        uint32_t near[MM_MOST_NEAR_SITES];
        for (size_t i = mm_sites_near(work->sites, at[a], reach, near); i-- > 0;) {
            const uint32_t b = near[i];
            if (b <= a || MM_MAX(work->degrees[a], work->degrees[b]) + 2 >= MM_MAX_SIDES ||
                (are_spare ? mm_sets_find(work->pieces, a) == mm_sets_find(work->pieces, b) ||
                                 enters_valley(&work->mesh->valley, at[a], at[b])
                           : !is_on_land(work->land, at[a], at[b])) ||
                !passes_clearings(work->mesh, at[a], at[b]) || has_site_between(work->sites, a, b))
                continue;
            add_link(work, (link){{a, b}, 0});
        }
    }
}

/* Between the sites that are nearest to being straight across from each other there, and from which
 * a road could go on. Returns how far the worse is from that. */
static int64_t link_across(const linker *work, size_t point, link *made)
{
    const mm_valley *valley = &work->mesh->valley;
    int64_t worst = 0;
    made->ford = point;
    for (size_t end = 0; end < 2; end++) {
        const mm_position best =
            mm_beside_valley(valley, point, (end ? 1 : -1) * (valley->radius + BEYOND_BANK));
        uint32_t near[MM_MOST_NEAR_SITES];
        int64_t least = INT64_MAX;
        for (size_t i = mm_sites_near(work->sites, best, MOST_ASKEW, near); i-- > 0;) {
            const int64_t distance = work->degrees[near[i]] < 2
                                         ? INT64_MAX
                                         : mm_whole_distance(work->sites->positions[near[i]], best);
            made->ends[end] = distance < least ? near[i] : made->ends[end];
            least = MM_MIN(least, distance);
        }
        worst = MM_MAX(worst, least);
    }
    return worst;
}

/* One in each part of the valley, if it can be, and none close to another. A valley that cannot be
 * crossed is given up. */
static void add_fords(linker *work)
{
    enum { FEWEST_SITES_FOR_THREE = 110, PARTED_BY = 4 };
    const size_t before = work->count;
    const size_t parts = work->sites->count < FEWEST_SITES_FOR_THREE ? 2 : MOST_FORDS;
    for (size_t part = 0, first = 3; part < parts; part++) {
        link best = {.ford = 0};
        int64_t least = MOST_ASKEW;
        for (size_t point = first; point <= (MM_VALLEY_POINTS - 4) * (part + 1) / parts; point++) {
            link made = {.ford = 0};
            const int64_t askew = link_across(work, point, &made);
            best = askew < least ? made : best;
            least = MM_MIN(least, askew);
        }
        if (best.ford) {
            add_link(work, best);
            first = best.ford + PARTED_BY + (parts < MOST_FORDS ? 2 : 0);
        }
    }
    if (work->count == before)
        work->mesh->valley.radius = 0;
}

static void add_cell(mm_mesh *mesh, mm_disc disc)
{
    mesh->cells[mesh->cell_count++] = (mm_mesh_cell){.center = disc.center, .room = disc.radius};
}

/* A site in a corner of a bank, which has only one link, could be nothing but a stub. */
static bool is_stub(const linker *work, uint32_t site)
{
    return work->mesh->valley.radius > 0 && work->degrees[site] == 1;
}

/* Numbers the sites of the largest piece as cells, but for stubs, and leaves 0 for the rest. */
static void add_cells(const linker *work, mm_cell *cells)
{
    uint32_t largest = 0;
    for (uint32_t site = 0; site < work->sites->count; site++) {
        const uint32_t piece = mm_sets_find(work->pieces, site);
        largest = ++cells[piece] > cells[largest] ? piece : largest;
    }
    mm_mesh *mesh = work->mesh;
    add_cell(mesh, mesh->discs[0]);
    for (uint32_t site = 0; site < work->sites->count; site++) {
        cells[site] = mm_sets_find(work->pieces, site) == largest && !is_stub(work, site)
                          ? (mm_cell)mesh->cell_count
                          : 0;
        if (cells[site])
            add_cell(mesh, (mm_disc){work->sites->positions[site], MM_ROAD_ROOM});
    }
}

/* The bends are so far from the first cell, towards that point. */
static void add_door(mm_mesh *mesh, mm_cell a, mm_cell b, mm_position towards,
                     const int64_t bends[MM_ROAD_BENDS], mm_task *task)
{
    const mm_position from = mesh->cells[a].center;
    mesh->walls[mesh->wall_count++] = (mm_mesh_wall){
        .cells = {a, b}, .first_bend = (uint32_t)mesh->bend_count, .bend_count = MM_ROAD_BENDS};
    for (size_t i = 0; i < MM_ROAD_BENDS; i++)
        mm_mesh_add_bend(
            mesh,
            mm_advance(from, mm_step(from, towards), bends[i], mm_whole_distance(from, towards)),
            task);
}

static void add_straight_door(mm_mesh *mesh, mm_cell a, mm_cell b, mm_task *task)
{
    const mm_position to = mesh->cells[b].center;
    const int64_t length = mm_whole_distance(mesh->cells[a].center, to);
    add_door(mesh, a, b, to, (const int64_t[]){length / 3, 2 * length / 3}, task);
}

/* A cell in the valley, from which the roads run straight up each bank. */
static void add_ford(mm_mesh *mesh, const link *made, const mm_cell *cells, mm_task *task)
{
    const mm_valley *valley = &mesh->valley;
    const mm_cell own = (mm_cell)mesh->cell_count;
    add_cell(mesh, (mm_disc){valley->points[made->ford], MM_ROAD_ROOM});
    for (size_t end = 0; end < 2; end++)
        add_door(mesh, own, cells[made->ends[end]],
                 mm_beside_valley(valley, made->ford, end ? MM_UNIT : -MM_UNIT),
                 (const int64_t[]){valley->radius - 20, valley->radius + 280}, task);
}

/* One road leaves a clearing: to a near cell, and of those one towards the middle. It had better
 * not leave upwards, behind the picture that stands there. Its bends are just inside the rim and
 * just outside. */
static void link_clearing(mm_mesh *mesh, mm_cell clearing, mm_task *task)
{
    enum { FROM_RIM = 110 };
    const int64_t rim = mesh->cells[clearing].room;
    const mm_position middle = mm_midway(mesh->land.low, mesh->land.high);
    mm_cell best = 1;
    int64_t least = INT64_MAX;
    for (mm_cell cell = 1; cell + mesh->clearing_count <= mesh->cell_count; cell++) {
        if (mm_is_span(mesh, cell))
            continue;
        const mm_position at = mesh->cells[cell].center;
        const int64_t cost = 8 * mm_whole_distance(at, mesh->cells[clearing].center) +
                             mm_whole_distance(at, middle) +
                             4 * MM_MAX(mesh->cells[clearing].center.y - at.y, 0);
        best = cost < least ? cell : best;
        least = MM_MIN(least, cost);
    }
    add_door(mesh, clearing, best, mesh->cells[best].center,
             (const int64_t[]){rim - FROM_RIM, rim + 2L * FROM_RIM}, task);
}

static void add_roads(const linker *work, mm_cell *cells, mm_task *task)
{
    mm_mesh *mesh = work->mesh;
    add_cells(work, cells);
    for (const link *made = work->links; made < work->links + work->count; made++)
        if (cells[made->ends[0]] && made->ford)
            add_ford(mesh, made, cells, task);
        else if (cells[made->ends[0]] && cells[made->ends[1]])
            add_straight_door(mesh, cells[made->ends[0]], cells[made->ends[1]], task);
}

static void add_ends(mm_mesh *mesh, mm_task *task)
{
    for (size_t end = mesh->clearing_count; end-- > MM_FINISH;)
        add_cell(mesh, mesh->discs[end]);
    link_clearing(mesh, 0, task);
    for (size_t end = MM_FINISH; end < mesh->clearing_count; end++)
        link_clearing(mesh, (mm_cell)(mesh->cell_count - end), task);
}

bool mm_link_sites(mm_mesh *mesh, const mm_sites *sites, const mm_region *land, size_t overpasses,
                   mm_random *random, mm_task *task)
{
    const size_t most_links = sites->count * MM_MAX_SIDES / 2 + MOST_FORDS;
    linker work = {mesh,
                   sites,
                   land,
                   mm_sets_new(task, (uint32_t)sites->count),
                   mm_alloc(task, sites->count, sizeof *work.degrees),
                   mm_alloc(task, most_links, sizeof *work.links),
                   0};
    mm_cell *cells = mm_alloc(task, sites->count, sizeof *cells);
    mesh->cells =
        mm_alloc(task, sites->count + MOST_FORDS + overpasses + MM_MOST_ENDS, sizeof *mesh->cells);
    mesh->walls = mm_alloc(task, most_links + MOST_FORDS + MM_MOST_ENDS, sizeof *mesh->walls);
    if (work.pieces && work.degrees && work.links && cells && mesh->cells && mesh->walls) {
        add_links(&work, USUAL_LINK, false);
        if (mesh->valley.radius > 0)
            add_fords(&work);
        add_links(&work, USUAL_LINK, true);
        add_links(&work, LONGEST_LINK, true);
        add_roads(&work, cells, task);
        mm_add_overpasses(mesh, overpasses, random, task);
        add_ends(mesh, task);
    }
    free(work.pieces);
    free(work.degrees);
    free(work.links);
    free(cells);
    return mm_ok(task);
}
