/* The shortest route, and how far each cell is from the start. */
#ifndef MM_SOLVE_H
#define MM_SOLVE_H

#include "maze.h"

typedef struct {
    mm_bits *edges;  /* those that the route passes */
    uint32_t length; /* in cells; 0 where there is no route */
    mm_cell *cells;  /* in order, for a walk that may pass one twice; otherwise NULL */
} mm_route;

void mm_route_free(mm_route *route);

/* Adds the passage between two cells to its edges. */
void mm_route_add_passage(const mm_maze *maze, mm_route *route, mm_cell a, mm_cell b);

/* A maze without a route is no failure here. Free the route in either case. */
bool mm_solve(const mm_maze *maze, mm_route *route, mm_task *task);

/* Fails if the route is empty. */
bool mm_require_route(const mm_route *route, mm_task *task);

/* A place on a route. Step until `cell` is MM_NONE. */
typedef struct {
    const mm_maze *maze;
    const mm_route *route;
    mm_cell cell, previous;
    uint32_t steps;
} mm_route_walk;

mm_route_walk mm_route_begin(const mm_maze *maze, const mm_route *route);
void mm_route_step(mm_route_walk *walk);

/* A byte a cell: 1 at each start up to `tints` at the farthest cell, and 0 where out of reach. */
uint8_t *mm_distance_tints(const mm_maze *maze, uint8_t tints, mm_task *task);

#endif
