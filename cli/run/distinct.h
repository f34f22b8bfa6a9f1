/* Makes a run's mazes on several threads, no two alike. A maze that repeats an earlier one is
 * made again from its next seed; turns are taken in order, so threads do not change the outcome. */
#ifndef MM_DISTINCT_H
#define MM_DISTINCT_H

#include "puzzles.h"

typedef bool (*mm_maze_fn)(void *context, uint32_t index, const mm_maze *maze, mm_task *task);

/* Calls `use` for each maze, on any thread and in any order. */
bool mm_for_each_maze(const mm_run *run, mm_maze_fn use, void *context, mm_task *task);

#endif
