/* The table of algorithms. Each turns a maze with every wall standing, whose cells all touch, into
 * a spanning tree. None recurses. */
#ifndef MM_ALGORITHM_H
#define MM_ALGORITHM_H

#include "maze.h"
#include "random.h"

typedef bool mm_carve_fn(mm_maze *maze, mm_random random, mm_task *task);

typedef struct {
    const char *name;
    mm_carve_fn *carve;
    bool needs_rows; /* works only on a whole rectangle of squares */
} mm_algorithm;

/* NULL past the end of the table. The first is the default. */
const mm_algorithm *mm_algorithm_at(size_t index);
const mm_algorithm *mm_algorithm_named(const char *name);

mm_carve_fn mm_carve_kruskal, mm_carve_aldous_broder, mm_carve_wilson, mm_carve_backtracker,
    mm_carve_hunt_and_kill, mm_carve_prim, mm_carve_growing_tree, mm_carve_eller,
    mm_carve_sidewinder, mm_carve_binary_tree, mm_carve_division, mm_carve_winding;

/* Kruskal with the walls in table order: every first slot, then every second one. */
mm_carve_fn mm_carve_kruskal_unshuffled;

/* The shuffle: Kruskal takes edges by rising weight, and equal weights by rising id. */
static inline uint32_t mm_edge_weight(mm_random random, mm_edge edge)
{
    return (uint32_t)(mm_random_at(random, edge) >> 34);
}

#endif
