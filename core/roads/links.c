/* Two sites may be linked if no other lies in the circle through both. Such links never cross, and
 * they join all sites that any links could. */
#include "roads.h"
#include "sets.h"

#include <stdlib.h>

/* In positions. A link that is longer than the first, or leaves the land, is made only to join
 * pieces. */
enum { USUAL_LINK = 1500, LONGEST_LINK = 3200, BESIDE_CLEARING = 380 };

typedef struct {
    uint32_t ends[2];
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

/* Each site keeps a side for a clearing. */
static void add_links(linker *work, int64_t reach, bool are_spare)
{
    const mm_position *at = work->sites->positions;
    for (uint32_t a = 0; a < work->sites->count; a++) {
        uint32_t near[MM_MOST_NEAR_SITES];
        for (size_t i = mm_sites_near(work->sites, at[a], reach, near); i-- > 0;) {
            const uint32_t b = near[i];
            if (b <= a || MM_MAX(work->degrees[a], work->degrees[b]) + 2 >= MM_MAX_SIDES ||
                (are_spare ? mm_sets_find(work->pieces, a) == mm_sets_find(work->pieces, b)
                           : !is_on_land(work->land, at[a], at[b])) ||
                !passes_clearings(work->mesh, at[a], at[b]) || has_site_between(work->sites, a, b))
                continue;
            mm_sets_merge(work->pieces, a, b);
            work->degrees[a]++;
            work->degrees[b]++;
            work->links[work->count++] = (link){{a, b}};
        }
    }
}

static void add_cell(mm_mesh *mesh, mm_disc disc)
{
    mesh->cells[mesh->cell_count++] = (mm_mesh_cell){.center = disc.center, .room = disc.radius};
}

/* Numbers the sites of the largest piece as cells, and leaves 0 for the rest. */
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
        cells[site] = mm_sets_find(work->pieces, site) == largest ? (mm_cell)mesh->cell_count : 0;
        if (cells[site])
            add_cell(mesh, (mm_disc){work->sites->positions[site], MM_ROAD_ROOM});
    }
    for (size_t end = mesh->clearing_count; end-- > MM_FINISH;)
        add_cell(mesh, mesh->discs[end]);
}

/* From a clearing, the bends are just inside its rim and just outside. */
static void add_door(mm_mesh *mesh, mm_cell a, mm_cell b, mm_task *task)
{
    enum { FROM_RIM = 110 };
    const mm_mesh_cell *from = &mesh->cells[a];
    const mm_position step = mm_step(from->center, mesh->cells[b].center);
    const int64_t length = mm_whole_distance(from->center, mesh->cells[b].center);
    mesh->walls[mesh->wall_count++] = (mm_mesh_wall){
        .cells = {a, b}, .first_bend = (uint32_t)mesh->bend_count, .bend_count = MM_ROAD_BENDS};
    for (int64_t i = 0; i < MM_ROAD_BENDS; i++)
        mm_mesh_add_bend(mesh,
                         mm_is_clearing(from)
                             ? mm_advance(from->center, step,
                                          from->room + (i ? 2 : -1) * (int64_t)FROM_RIM, length)
                             : mm_advance(from->center, step, i + 1, MM_ROAD_BENDS + 1),
                         task);
}

/* One road leaves a clearing: to a near cell, and of those one towards the middle. It had better
 * not leave upwards, behind the picture that stands there. */
static void link_clearing(mm_mesh *mesh, mm_cell clearing, mm_task *task)
{
    const mm_position middle = mm_midway(mesh->land.low, mesh->land.high);
    mm_cell best = 1;
    int64_t least = INT64_MAX;
    for (mm_cell cell = 1; cell + mesh->clearing_count <= mesh->cell_count; cell++) {
        const mm_position at = mesh->cells[cell].center;
        const int64_t cost = 8 * mm_whole_distance(at, mesh->cells[clearing].center) +
                             mm_whole_distance(at, middle) +
                             4 * MM_MAX(mesh->cells[clearing].center.y - at.y, 0);
        best = cost < least ? cell : best;
        least = MM_MIN(least, cost);
    }
    add_door(mesh, clearing, best, task);
}

static void fill_mesh(const linker *work, mm_cell *cells, mm_task *task)
{
    mm_mesh *mesh = work->mesh;
    add_cells(work, cells);
    for (const link *made = work->links; made < work->links + work->count; made++)
        if (cells[made->ends[0]])
            add_door(mesh, cells[made->ends[0]], cells[made->ends[1]], task);
    link_clearing(mesh, 0, task);
    for (size_t end = MM_FINISH; end < mesh->clearing_count; end++)
        link_clearing(mesh, (mm_cell)(mesh->cell_count - end), task);
}

bool mm_link_sites(mm_mesh *mesh, const mm_sites *sites, const mm_region *land, mm_task *task)
{
    const size_t most_links = sites->count * MM_MAX_SIDES / 2;
    linker work = {mesh,
                   sites,
                   land,
                   mm_sets_new(task, (uint32_t)sites->count),
                   mm_alloc(task, sites->count, sizeof *work.degrees),
                   mm_alloc(task, most_links, sizeof *work.links),
                   0};
    mm_cell *cells = mm_alloc(task, sites->count, sizeof *cells);
    mesh->cells = mm_alloc(task, sites->count + MM_MOST_ENDS, sizeof *mesh->cells);
    mesh->walls = mm_alloc(task, most_links + MM_MOST_ENDS, sizeof *mesh->walls);
    if (work.pieces && work.degrees && work.links && cells && mesh->cells && mesh->walls) {
        add_links(&work, USUAL_LINK, false);
        add_links(&work, USUAL_LINK, true);
        add_links(&work, LONGEST_LINK, true);
        fill_mesh(&work, cells, task);
    }
    free(work.pieces);
    free(work.degrees);
    free(work.links);
    free(cells);
    return mm_ok(task);
}
