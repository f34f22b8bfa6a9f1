#include "solve.h"

#include "flood.h"

#include <stdlib.h>

static void trace(const mm_flood *flood, mm_route *route)
{
    const mm_maze *maze = flood->maze;
    route->length = flood->distance + 1;
    for (mm_cell cell = maze->start.cell, done = 0;
         cell != maze->finish.cell && mm_tick(flood->task, "solving", done++, route->length);) {
        const mm_exit step = mm_flood_back(flood, cell);
        mm_bit_set(route->edges, step.edge);
        /* A tunnel passes a second edge, beyond the crossing that lies halfway. */
        if (maze->tunnel && mm_bit(maze->tunnel, step.edge))
            mm_bit_set(route->edges, mm_maze_edge_between(maze, (cell + step.cell) / 2, step.cell));
        cell = step.cell;
    }
}

bool mm_solve(const mm_maze *maze, mm_route *route, mm_task *task)
{
    *route = (mm_route){.edges = mm_bits_new(task, mm_grid_edges(&maze->grid))};
    mm_flood flood;
    if (!route->edges || !mm_flood_init(&flood, maze, task))
        return false;
    /* From the finish, so that the way back runs from start to finish. */
    mm_flood_from(&flood, maze->finish.cell);
    mm_cell cell = mm_flood_next(&flood);
    while (cell != MM_NONE && cell != maze->start.cell)
        cell = mm_flood_next(&flood);
    if (cell != MM_NONE)
        trace(&flood, route);
    mm_flood_free(&flood);
    return mm_ok(task);
}

void mm_route_free(mm_route *route)
{
    free(route->edges);
    free(route->cells);
}

/* A tunnel has an edge of its own at each end. */
void mm_route_add_passage(const mm_maze *maze, mm_route *route, mm_cell a, mm_cell b)
{
    for (size_t end = 0; end < 2; end++) {
        mm_exit exits[MM_MAX_SIDES];
        for (unsigned i = mm_maze_exits(maze, end ? b : a, exits); i-- > 0;)
            if (exits[i].cell == (end ? a : b))
                mm_bit_set(route->edges, exits[i].edge);
    }
}

bool mm_require_route(const mm_route *route, mm_task *task)
{
    return route->length > 0 || mm_fail(task, "there is no route from the start to the finish");
}

mm_route_walk mm_route_begin(const mm_maze *maze, const mm_route *route)
{
    return (mm_route_walk){maze, route, route->length ? maze->start.cell : MM_NONE, MM_NONE, 0};
}

void mm_route_step(mm_route_walk *walk)
{
    mm_exit exits[MM_MAX_SIDES];
    mm_cell next = MM_NONE;
    const mm_cell *cells = walk->route->cells;
    if (++walk->steps < walk->route->length && cells)
        next = cells[walk->steps];
    for (unsigned i = cells ? 0 : mm_maze_exits(walk->maze, walk->cell, exits); i-- > 0;)
        if (exits[i].cell != walk->previous && mm_bit(walk->route->edges, exits[i].edge))
            next = exits[i].cell;
    walk->previous = walk->cell;
    walk->cell = next;
}

static void tint_from(mm_flood *flood, mm_cell start, uint8_t *tint, uint8_t tints)
{
    mm_flood_reset(flood);
    mm_flood_from(flood, start);
    while (mm_flood_next(flood) != MM_NONE) {
    }
    const uint64_t farthest = MM_MAX(flood->distance, 1);
    mm_flood_reset(flood);
    mm_flood_from(flood, start);
    for (mm_cell cell; (cell = mm_flood_next(flood)) != MM_NONE;)
        tint[cell] = (uint8_t)(1 + (uint64_t)flood->distance * (tints - 1U) / farthest);
}

uint8_t *mm_distance_tints(const mm_maze *maze, uint8_t tints, mm_task *task)
{
    uint8_t *tint = mm_alloc(task, maze->grid.cells, 1);
    mm_flood flood;
    if (tint && mm_flood_init(&flood, maze, task)) {
        for (size_t end = 0; end < mm_end_count(maze); end++)
            if (end != MM_FINISH)
                tint_from(&flood, mm_end_at(maze, end).cell, tint, tints);
        mm_flood_free(&flood);
    }
    if (mm_ok(task))
        return tint;
    free(tint);
    return NULL;
}
