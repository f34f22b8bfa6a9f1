/* Makes an outline one piece. */
#ifndef MM_ISLANDS_H
#define MM_ISLANDS_H

#include "maze.h"

/* Drops and counts the specks in `inside`, and joins its other islands by short corridors. */
bool mm_join_islands(const mm_grid *grid, mm_bits *inside, uint32_t *specks, mm_task *task);

#endif
