/* A mesh's passages run from centre to centre. In a long cell, such as a strip along a straight
 * edge, both of a route's passages may lead the same way, so that it would go far down the cell and
 * back. This is the route with those detours cut off. */
#ifndef MM_DIRECT_ROUTE_H
#define MM_DIRECT_ROUTE_H

#include "solve.h"
#include "tracer.h"

typedef struct {
    mm_point at;  /* in cells */
    bool is_fork; /* where a track has a sharp corner, however it is rounded elsewhere */
} mm_route_point;

/* It begins as zeros, and stays empty for a route that has no such detour. */
typedef struct {
    mm_route_point *points;
    size_t count, capacity;
} mm_direct_route;

/* For a maze on a mesh. Free the points whether or not this succeeds. */
bool mm_find_direct_route(mm_direct_route *line, const mm_maze *maze, const mm_route *route,
                          mm_task *task);

/* With a tracer of the route's network. */
void mm_trace_direct_route(const mm_tracer *tracer, const mm_direct_route *line);

#endif
