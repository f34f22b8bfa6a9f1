#include "solvers.h"

#include <math.h>

typedef struct {
    uint32_t ways[MAZEMAKE_MAX_PASSAGES];
    size_t way_count;
    double x, y;
    bool on_route, is_obvious;
    uint32_t parent, size, steps; /* from where the solver begins */
} spot;

typedef struct {
    spot *spots;
    uint32_t *order; /* breadth first */
    uint32_t count, from, goal;
} chart;

static chart chart_of(const mm_maze *maze, bool from_finish)
{
    const uint32_t limit = mazemake_maze_cell_limit(maze);
    const uint32_t ends[] = {mazemake_maze_start(maze), mazemake_maze_finish(maze)};
    chart map = {calloc(limit, sizeof(spot)), calloc(limit, sizeof(uint32_t)), 1, ends[from_finish],
                 ends[!from_finish]};
    CHECK(map.spots && map.order, "memory");
    map.order[0] = map.spots[map.from].parent = map.from;
    for (uint32_t i = 0; i < map.count; i++) {
        spot *at = &map.spots[map.order[i]];
        mazemake_maze_center(maze, map.order[i], &at->x, &at->y);
        at->way_count = mazemake_maze_passages(maze, map.order[i], at->ways);
        for (size_t way = 0; way < at->way_count; way++) {
            if (at->ways[way] == at->parent)
                continue;
            CHECK(map.count < limit, "the maze has a loop");
            map.spots[at->ways[way]] = (spot){.parent = map.order[i], .steps = at->steps + 1};
            map.order[map.count++] = at->ways[way];
        }
    }
    map.spots[map.goal].on_route = true;
    for (uint32_t i = map.count; i-- > 1;) {
        spot *at = &map.spots[map.order[i]];
        map.spots[at->parent].size += ++at->size;
        map.spots[at->parent].on_route |= at->on_route;
        at->is_obvious = !at->on_route && at->size <= 3;
    }
    return map;
}

static void free_chart(chart map)
{
    free(map.spots);
    free(map.order);
}

/* Clockwise, in radians, on the way from a cell's parent to it. */
static double turn_into(const chart *map, const spot *to)
{
    const spot *at = &map->spots[to->parent];
    const spot *before = &map->spots[at->parent];
    const double heading = at == before ? M_PI / 2 : atan2(at->y - before->y, at->x - before->x);
    return remainder(atan2(to->y - at->y, to->x - at->x) - heading, 2 * M_PI);
}

/* Lower is sooner. */
static double rank_of(const chart *map, uint32_t cell, strategy how)
{
    const spot *to = &map->spots[cell];
    const double across = fabs(to->x - map->spots[map->goal].x);
    const double down = fabs(to->y - map->spots[map->goal].y);
    const spot *ends[] = {&map->spots[map->from], &map->spots[map->goal]};
    const double inwards =
        hypot(to->x - (ends[0]->x + ends[1]->x) / 2, to->y - (ends[0]->y + ends[1]->y) / 2);
    const double chance = fmod(fabs(sin(cell * 12.9898 + map->from) * 43758.5453), 1);
    const double ranks[STRATEGIES] = {[DEPTH_FIRST] = hypot(across, down),
                                      [BEST_FIRST] = hypot(across, down),
                                      [LEFT_HAND] = turn_into(map, to),
                                      [RIGHT_HAND] = -turn_into(map, to),
                                      [BY_BLOCKS] = across + down + chance / 100,
                                      [STRAIGHT_ON] = fabs(turn_into(map, to)) + chance / 100,
                                      [INWARDS] = inwards + chance / 100,
                                      [A_STAR] = hypot(across, down) + to->steps,
                                      [AT_RANDOM] = chance,
                                      [CARELESS] = hypot(across, down) + 3 * chance};
    return ranks[how];
}

typedef struct {
    uint32_t cell;
    double rank;
} lead;

/* The leads are kept with the best last: all of them, or for depth first only the newest. */
effort solve_by(const mm_maze *maze, strategy how, bool from_finish)
{
    const chart map = chart_of(maze, from_finish);
    lead *leads = calloc(map.count, sizeof *leads);
    CHECK(leads, "memory");
    effort spent = {1, 0};
    size_t count = 0;
    for (uint32_t cell = map.from; cell != map.goal; spent.visited++) {
        const spot *at = &map.spots[cell];
        const size_t sorted_from = how == BEST_FIRST || how == A_STAR ? 0 : count;
        for (const uint32_t *way = at->ways; way < at->ways + at->way_count; way++) {
            if (*way == at->parent || map.spots[*way].is_obvious)
                continue;
            const lead found = {*way, rank_of(&map, *way, how)};
            size_t place = count++;
            for (; place > sorted_from && leads[place - 1].rank < found.rank; place--)
                leads[place] = leads[place - 1];
            leads[place] = found;
        }
        CHECK(count > 0, "there is no route");
        cell = leads[--count].cell;
        spent.off_route += !map.spots[cell].on_route;
    }
    free(leads);
    free_chart(map);
    return spent;
}

effort luckiest_of_panel(const mm_maze *maze)
{
    effort least = solve_by(maze, LEFT_HAND, false);
    const effort others[] = {solve_by(maze, RIGHT_HAND, false), solve_by(maze, DEPTH_FIRST, false),
                             solve_by(maze, DEPTH_FIRST, true), solve_by(maze, BEST_FIRST, false),
                             solve_by(maze, BEST_FIRST, true)};
    for (size_t i = 0; i < MM_COUNT(others); i++)
        least = others[i].visited < least.visited ? others[i] : least;
    return least;
}

static double distance_to_route(const chart *map, const spot *from)
{
    double least = INFINITY;
    for (uint32_t cell = map->goal; cell != map->from; cell = map->spots[cell].parent)
        least = fmin(least, hypot(map->spots[cell].x - from->x, map->spots[cell].y - from->y));
    return least;
}

static void portray_route(const mm_maze *maze, const chart *map, portrait *seen)
{
    int in_a_row = 0;
    for (uint32_t cell = map->goal, last = MM_NONE; cell != last;
         last = cell, cell = map->spots[cell].parent) {
        const spot *at = &map->spots[cell];
        bool is_fork = false;
        for (const uint32_t *way = at->ways; way < at->ways + at->way_count; way++)
            is_fork |= !map->spots[*way].on_route && !map->spots[*way].is_obvious;
        in_a_row = mm_maze_on_border(maze, cell) ? in_a_row + 1 : 0;
        seen->length++;
        seen->forks += is_fork;
        seen->on_border += in_a_row > 0;
        seen->longest_on_border = MM_MAX(seen->longest_on_border, in_a_row);
    }
}

portrait portray(const mm_maze *maze)
{
    const chart map = chart_of(maze, false);
    portrait seen = {.cells = (int)map.count};
    portray_route(maze, &map, &seen);
    for (uint32_t i = 1; i < map.count; i++) {
        const spot *at = &map.spots[map.order[i]];
        const double cells = at->on_route ? seen.length : seen.cells - seen.length;
        int depth = 0;
        for (const spot *up = at; at->way_count == 1 && !up->on_route; up = &map.spots[up->parent])
            depth++;
        seen.deepest = MM_MAX(seen.deepest, depth);
        seen.nooks += depth > 0 && map.spots[at->parent].way_count > 2;
        seen.crossroads += at->way_count > 3;
        seen.turns[at->on_route] += (fabs(turn_into(&map, at)) > 0.5) / cells;
        seen.junctions[at->on_route] += (at->way_count > 2) / cells;
        if (i % (map.count / 500 + 1) == 0)
            seen.farthest = fmax(seen.farthest, distance_to_route(&map, at));
    }
    free_chart(map);
    return seen;
}
