/* The source that needs making: any saved maze, or one of our own pictures, whose maze is made
 * again from what it stores. */
#ifndef MM_SAVED_MAZES_H
#define MM_SAVED_MAZES_H

#include "puzzles.h"

/* Any maze but one of our pictures, with its ends moved as asked. */
mm_maze *mm_read_maze(mm_source *source, const mm_settings *asked);

/* For a run that has read its tables. Adds that file, or those of every --input, to its sources. */
bool mm_read_saved_file(mm_run *run, mm_source *source);
bool mm_read_saved_files(mm_run *run, mm_task *task);

#endif
