/* What a cover shows, where the user left that open. */
#ifndef MM_COVER_DESIGN_H
#define MM_COVER_DESIGN_H

#include "puzzles.h"

/* Gives it a seed, a style, a hero, and a look for its front. It goes by
 * the first puzzle's seed, since a saved plan has that and not the run's. */
void mm_design_cover(mm_cover *cover, const mm_run *run);

/* NULL for a style that has none. */
mm_maze *mm_make_front_maze(const mm_cover *cover, const mm_run *run, mm_task *task);

#endif
