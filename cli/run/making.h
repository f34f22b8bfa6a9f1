/* From specs to mazes. */
#ifndef MM_MAKING_H
#define MM_MAKING_H

#include "puzzles.h"

/* The two halves of making, for sizing to try. They leave the maze in the state, or NULL. */
bool mm_make_blank(mm_puzzle_state *state, const mm_recipe *recipe, mm_task *task);
bool mm_carve_kept(mm_puzzle_state *state, const mm_recipe *recipe, mm_task *task);

/* For a puzzle that is not a saved maze; with the seed of its latest attempt. Only one thread at a
 * time may make a puzzle. */
uint64_t mm_seed_of(const mm_run *run, uint32_t index);
mm_maze *mm_make_maze(const mm_run *run, uint32_t index, mm_task *task);

/* It stays in the puzzle's state, for mm_make_maze to take. */
const mm_maze *mm_make_and_keep(const mm_run *run, uint32_t index, mm_task *task);

/* One that has been delivered, without its recipe. This changes nothing in the run. */
mm_maze *mm_make_again(const mm_run *run, uint32_t index, mm_task *task);

/* A long run cannot keep all that it has tried. */
void mm_keep_or_free_maze(const mm_run *run, uint32_t index);

#endif
