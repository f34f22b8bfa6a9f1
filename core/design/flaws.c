#include "designer.h"
#include "mesh.h"

#include <stdlib.h>

#define CELLS(count) ((int64_t)((count)*MM_CHALLENGE_UNIT))

/* What each costs. */
enum {
    ROUTE_MISS = CELLS(3) / 2, /* a cell too many or too few */
    EDGE_STEP = CELLS(2),      /* of the route, along the outer wall */
    ROOM_STEP = CELLS(6),      /* of the route, in what will be a room, which would cut it short */
    ZONE_CELL = CELLS(1) / 2,  /* of a zone that the route misses */
    LACKING_FORK = CELLS(5),
    LACKING_SIDE_FORK = CELLS(3), /* off the route, which its own forks would otherwise give away */
    ODD_FORK = CELLS(12),         /* of a quiz */
    DEEP_STEP = CELLS(1) / 2,
    DEEP_ROAD_STEP = CELLS(2),
    OVERSIZE_CELL = CELLS(1),
    DEAD_END = CELLS(1) / 4,
    NOOK = CELLS(2),        /* a dead end of one cell */
    STUB = CELLS(5),        /* of one or two, on roads */
    JUNCTIONS = CELLS(2),   /* side by side */
    IDLE_SPAN = CELLS(20),  /* at a dead end, or just before one */
    TIGHT_LOOP = CELLS(25), /* of a road that crosses itself at once */
    FORK_AT_SPAN = CELLS(3),
    SPARE_WAY = CELLS(3), /* beyond a cell's third */
    HAIRPIN = CELLS(1)    /* round a single side, where three cells meet at a corner */
};

/* Along a straight wall, every other triangle meets it only with a point. */
static bool is_on_edge(const mm_maze *maze, mm_cell cell)
{
    mm_exit around[MM_MAX_SIDES];
    unsigned beside = 0;
    for (unsigned i = maze->grid.kind->is_saw_edged ? mm_maze_neighbors(maze, cell, around) : 0;
         i-- > 0;)
        beside += mm_maze_on_border(maze, around[i].cell);
    return beside > 1 || mm_maze_on_border(maze, cell);
}

void mm_find_zones(mm_designer *work)
{
    const mm_maze *maze = work->maze;
    const mm_position size = mm_step(maze->bounds.low, maze->bounds.high);
    const int64_t across = MM_CLAMP((int64_t)mm_root(maze->grid.cells) / 5, 2, 8);
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++) {
        if (!mm_maze_has(maze, cell))
            continue;
        const mm_position at = mm_step(maze->bounds.low, mm_grid_center(&maze->grid, cell));
        const int64_t row = MM_CLAMP(at.y * across / (size.y + 1), 0, across - 1);
        const int64_t col = MM_CLAMP(at.x * across / (size.x + 1), 0, across - 1);
        work->zones[cell] = (uint8_t)(row * across + col);
        work->zone_cells[work->zones[cell]]++;
        if (is_on_edge(maze, cell))
            mm_bit_set(work->on_edge, cell);
    }
}

static bool is_in_room(const mm_designer *work, mm_cell cell)
{
    return work->brief.rooms && mm_bit(work->brief.rooms, cell);
}

static bool are_within(const mm_tree *tree, mm_cell a, mm_cell b, uint32_t steps)
{
    for (uint32_t up = 0; up <= steps && a != MM_NONE; up++, a = tree->parents[a]) {
        mm_cell other = b;
        for (uint32_t down = 0; up + down <= steps && other != MM_NONE;
             down++, other = tree->parents[other])
            if (other == a)
                return true;
    }
    return false;
}

/* In so small a knot, over cannot be told from under. */
static int64_t count_tight_loops(const mm_designer *work)
{
    enum { LONGEST_TIGHT = 7 };
    const mm_mesh *mesh = mm_mesh_of(&work->maze->grid);
    int64_t count = 0;
    for (size_t i = 0; mesh && i < mesh->overpass_count; i++)
        count += are_within(&work->tree, mesh->overpasses[i].upper, mesh->overpasses[i].lower,
                            LONGEST_TIGHT);
    return count;
}

int64_t mm_route_flaws(const mm_designer *work)
{
    const mm_tree *tree = &work->tree;
    int64_t flaws = ROUTE_MISS * llabs((int64_t)tree->length - work->brief.route);
    uint64_t visited = 0;
    uint32_t on_edge = 0; /* cells in a row */
    for (const mm_cell *cell = tree->route; cell < tree->route + tree->length; cell++) {
        visited |= (uint64_t)1 << work->zones[*cell];
        flaws += is_in_room(work, *cell) ? ROOM_STEP : 0;
        on_edge = mm_bit(work->on_edge, *cell) ? on_edge + 1 : 0;
        flaws += on_edge > 2 ? EDGE_STEP * (int64_t)MM_MIN(on_edge - 2, 4)
                 : on_edge   ? EDGE_STEP / 8
                             : 0;
    }
    for (size_t zone = 0; zone < MM_MOST_ZONES; zone++)
        flaws += visited >> zone & 1 ? 0 : ZONE_CELL * work->zone_cells[zone];
    return flaws + TIGHT_LOOP * count_tight_loops(work);
}

/* Every solver should waste as much as the brief says, and the luckiest who heads for the finish no
 * more. */
static int64_t solver_flaws(const mm_designer *work)
{
    const int64_t wanted = CELLS(work->brief.wasted);
    int64_t most = 0;
    int64_t sum = 0;
    int64_t least = INT64_MAX;
    for (size_t solver = 0; solver < MM_SOLVERS; solver++) {
        const int64_t lack = MM_MAX(wanted - work->challenge.wasted[solver], 0);
        most = MM_MAX(most, lack);
        sum += lack;
        least = solver % 2 == 0 && solver < MM_BY_STRAIGHT_ON
                    ? MM_MIN(least, work->challenge.wasted[solver])
                    : least;
    }
    return most + sum / 3 + 2 * MM_MAX(least - wanted, 0);
}

static bool suits_answer(const mm_designer *work, mm_cell cell)
{
    return (!work->brief.only_roomy || mm_is_roomy(&work->maze->grid, cell)) &&
           !is_in_room(work, cell);
}

/* A question needs a cell for its number, and the next on each way for an answer. */
static bool suits_quiz(const mm_designer *work, const mm_branch *branch)
{
    const mm_cell *fork = work->tree.route + branch->fork;
    return branch->cells > 1 && branch->fork > 0 && branch->fork + 2 < work->tree.length &&
           (branch == work->challenge.branches || branch[-1].fork + 2 < branch->fork) &&
           !is_in_room(work, *fork) && suits_answer(work, fork[1]) &&
           suits_answer(work, branch->first);
}

/* Luck would decide a maze that had most of its cells beyond a few wrong turns. */
int64_t mm_branch_flaws(const mm_designer *work)
{
    const mm_challenge *challenge = &work->challenge;
    const mm_brief *brief = &work->brief;
    const bool has_roads = work->maze->grid.kind->has_roads;
    int64_t forks = 0;
    int64_t side_forks = 0;
    int64_t flaws = solver_flaws(work);
    for (const mm_branch *branch = challenge->branches;
         branch < challenge->branches + challenge->branch_count; branch++) {
        const bool counts = brief->is_quiz ? suits_quiz(work, branch) : branch->walked > 0;
        forks += counts;
        const uint32_t tips = has_roads ? branch->long_tips : branch->tips;
        side_forks += MM_MAX(tips, 1) - 1;
        flaws += STUB * (int64_t)(branch->tips - tips);
        flaws += (brief->is_quiz && !counts ? ODD_FORK : 0) +
                 (has_roads ? DEEP_ROAD_STEP : DEEP_STEP) * (int64_t)branch->too_deep +
                 (int64_t)OVERSIZE_CELL * (MM_MAX(branch->walked, brief->largest) - brief->largest);
    }
    flaws += LACKING_SIDE_FORK * MM_MAX(brief->side_forks - side_forks, 0);
    return flaws + (brief->is_quiz
                        ? ODD_FORK * MM_MAX(forks - brief->forks, 2 * (brief->forks - forks))
                        : LACKING_FORK * MM_MAX(brief->forks - forks, 0));
}

bool mm_list_neighbors(mm_designer *work)
{
    const mm_maze *maze = work->maze;
    const size_t sides = maze->grid.kind->sides;
    if (maze->grid.kind->cells_at_corner != 3)
        return true;
    work->neighbors = mm_alloc(work->task, maze->grid.cells * sides, sizeof *work->neighbors);
    for (mm_cell cell = 0; work->neighbors && cell < maze->grid.cells; cell++) {
        mm_exit around[MM_MAX_SIDES];
        const unsigned count = mm_maze_has(maze, cell) ? mm_maze_neighbors(maze, cell, around) : 0;
        for (size_t i = 0; i < sides; i++)
            work->neighbors[cell * sides + i] = i < count ? around[i].cell : MM_NONE;
    }
    return work->neighbors != NULL;
}

static bool cells_touch(const mm_designer *work, mm_cell a, mm_cell b)
{
    const size_t sides = work->maze->grid.kind->sides;
    unsigned shared = 0;
    for (size_t i = 0; i < sides; i++)
        shared += work->neighbors[a * sides + i] == b;
    return shared > 0;
}

/* On roads, forks that crowd together make a blot. */
static int64_t fork_weight(const mm_designer *work)
{
    return work->maze->grid.kind->has_roads ? 4 : 1;
}

static int64_t cell_roughness(const mm_designer *work, mm_cell cell)
{
    const unsigned degree = work->tree.degrees[cell];
    const mm_cell *links = mm_tree_links(&work->tree, cell);
    int64_t roughness =
        degree == 1 ? DEAD_END : fork_weight(work) * SPARE_WAY * ((int64_t)MM_MAX(degree, 3) - 3);
    for (unsigned i = 1; i < degree && work->neighbors; i++)
        for (unsigned other = 0; other < i; other++)
            roughness += cells_touch(work, links[i], links[other]) ? HAIRPIN : 0;
    return roughness;
}

static int64_t passage_roughness(unsigned degree, unsigned other)
{
    const unsigned lesser = MM_MIN(degree, other);
    return MM_MAX(degree, other) < 3 ? 0 : lesser == 1 ? NOOK : lesser > 2 ? JUNCTIONS : 0;
}

/* A road that comes to a ford or an overpass should cross and lead somewhere, and had better not
 * fork at once. */
static int64_t span_roughness(const mm_designer *work, mm_cell a, mm_cell b)
{
    const uint8_t *degrees = work->tree.degrees;
    const mm_mesh *mesh = mm_mesh_of(&work->maze->grid);
    const int64_t roughness = MM_MIN(degrees[a], degrees[b]) == 1  ? IDLE_SPAN
                              : MM_MAX(degrees[a], degrees[b]) > 2 ? FORK_AT_SPAN
                                                                   : 0;
    return roughness && mesh && (mm_is_span(mesh, a) || mm_is_span(mesh, b)) ? roughness : 0;
}

static bool is_among(mm_cell cell, const mm_cell *cells, size_t count)
{
    while (count > 0 && cells[count - 1] != cell)
        count--;
    return count > 0;
}

int64_t mm_roughness(const mm_designer *work, const mm_cell cells[4])
{
    const mm_tree *tree = &work->tree;
    const int64_t weight = fork_weight(work);
    int64_t roughness = 0;
    for (size_t i = 0; i < 4; i++) {
        const mm_cell *links = mm_tree_links(tree, cells[i]);
        const unsigned degree = tree->degrees[cells[i]];
        if (is_among(cells[i], cells, i))
            continue;
        roughness += cell_roughness(work, cells[i]);
        for (const mm_cell *link = links; link < links + degree; link++)
            roughness += is_among(*link, cells, i)
                             ? 0
                             : weight * passage_roughness(degree, tree->degrees[*link]) +
                                   span_roughness(work, cells[i], *link);
    }
    return roughness;
}
