/* A maze whose passages the caller chose. */
#ifndef MM_GIVEN_PASSAGES_H
#define MM_GIVEN_PASSAGES_H

#include "generate.h"

/* On the recipe's grid and outline, and with its ends. `cells` has two for each passage. */
mm_maze *mm_maze_of_passages(const mm_recipe *recipe, const mm_cell *cells, size_t count,
                             mm_task *task);

#endif
