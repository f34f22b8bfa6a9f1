/* Breadth-first search along passages, in two bits a cell.
 *
 * A reached cell keeps its distance modulo 3. A neighbour is at most one step nearer or farther,
 * so that is enough to walk back to the source by a shortest route, loops or no loops. */
#ifndef MM_FLOOD_H
#define MM_FLOOD_H

#include "maze.h"
#include "queue.h"

typedef struct {
    const mm_maze *maze;
    mm_task *task;
    mm_bits *labels; /* 0 for unreached, else 1 + distance % 3 */
    mm_queue queue;
    size_t left_at_distance;
    uint32_t distance; /* of the cell last returned */
    uint32_t visited;
} mm_flood;

bool mm_flood_init(mm_flood *flood, const mm_maze *maze, mm_task *task);
void mm_flood_free(mm_flood *flood);

/* Forgets what was reached. */
void mm_flood_reset(mm_flood *flood);

/* Begins at `source`, keeping out of what earlier floods have reached. */
void mm_flood_from(mm_flood *flood, mm_cell source);

/* The next cell by distance; MM_NONE when there is none, or the task has failed. */
mm_cell mm_flood_next(mm_flood *flood);

static inline unsigned mm_flood_label(const mm_flood *flood, mm_cell cell)
{
    return flood->labels[cell / 32] >> cell % 32 * 2 & 3;
}

/* From a reached cell other than the source, the way towards the source. */
mm_exit mm_flood_back(const mm_flood *flood, mm_cell cell);

#endif
