/* All the ways from start to finish that pass no cell twice. Without its dead ends a maze is a few
 * stretches between junctions, and a way is a set of those. */
#ifndef MM_WAYS_H
#define MM_WAYS_H

#include "solve.h"

enum { MM_MOST_STRETCHES = 64 };

typedef uint64_t mm_stretch_set;

typedef struct {
    mm_cell ends[2];
    mm_cell first; /* after its first end */
    uint32_t steps;
} mm_stretch;

typedef struct {
    mm_stretch_set stretches;
    uint32_t steps;
} mm_way;

typedef struct {
    const mm_maze *maze;
    uint8_t *degrees;   /* by cell, not counting dead ends; 0 in those */
    mm_stretch_set *at; /* by cell: the stretches that it lies in, or ends */
    mm_stretch stretches[MM_MOST_STRETCHES];
    uint32_t stretch_count;
    mm_way *items; /* from the shortest up */
    size_t count, capacity;
} mm_ways;

static inline mm_stretch_set mm_stretch_bit(size_t stretch)
{
    return (mm_stretch_set)1 << stretch;
}

/* Free them whether or not this succeeds. It fails on a maze with far more loops than ours have. */
bool mm_list_ways(mm_ways *ways, const mm_maze *maze, mm_task *task);
void mm_ways_free(mm_ways *ways);

/* Along a stretch, the cell after `cell`. */
mm_cell mm_cell_after(const mm_ways *ways, mm_cell previous, mm_cell cell);

/* The shortest way that passes every prize and no hazard. */
bool mm_solve_by_items(const mm_maze *maze, mm_route *route, mm_task *task);

/* A solver first tries the shortest way, and halfway along it finds it wrong. */
uint32_t mm_steps_of_wrong_way(const mm_maze *maze, const mm_route *solution, mm_task *task);

#endif
