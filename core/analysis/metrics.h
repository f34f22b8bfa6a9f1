/* Figures on a maze, indexed by mazemake_figure. */
#ifndef MM_METRICS_H
#define MM_METRICS_H

#include "maze.h"

bool mm_measure(const mm_maze *maze, double figures[MAZEMAKE_FIGURE_COUNT], mm_task *task);

#endif
