/* The order of a mixed book. Sorts of puzzle differ in how hard they are at one level, so it goes
 * by what their mazes measure. */
#ifndef MM_ORDERING_H
#define MM_ORDERING_H

#include "puzzles.h"

/* For each place, the puzzle to go there; for the caller to free. They have been sized. */
uint32_t *mm_rising_order(const mm_run *run, mm_task *task);

/* Also lays the pages out again. */
bool mm_put_in_order(mm_run *run, const uint32_t *order, mm_task *task);

#endif
