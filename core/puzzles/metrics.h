/* Figures on a maze, indexed by mm_stat. */
#ifndef MM_METRICS_H
#define MM_METRICS_H

#include "maze.h"

typedef enum {
    MM_STAT_CELLS,
    MM_STAT_PASSAGES,
    MM_STAT_REGIONS,
    MM_STAT_LOOPS,
    MM_STAT_DEAD_ENDS,
    MM_STAT_JUNCTIONS,
    MM_STAT_CROSSINGS,
    MM_STAT_SOLUTION_LENGTH, /* in cells; 0 where there is no route */
    MM_STAT_DIFFICULTY,
    MM_STAT_CHALLENGE, /* NAN for a grid of more than MM_MOST_TREE_CELLS */
    MM_STATS
} mm_stat;

bool mm_measure(const mm_maze *maze, double figures[MM_STATS], mm_task *task);

#endif
