/* Whether a puzzle, at the size that it has, can go to all its outputs. */
#ifndef MM_CHECKS_H
#define MM_CHECKS_H

#include "puzzles.h"

/* With the bounds that its outline really leaves, if that has been laid on at this size. */
bool mm_forecast_of(const mm_run *run, uint32_t index, mm_forecast *forecast, mm_task *task);

bool mm_check_outputs(const mm_run *run, uint32_t index, mm_task *task);

/* The same for a maze that has been made, whose text and pictures may need more room than was
 * foreseen. */
bool mm_check_drawing(const mm_run *run, uint32_t index, const mm_maze *maze, mm_task *task);

/* The first, for every puzzle, once sizes are settled, with all that there is to warn of. */
bool mm_check_puzzles(const mm_run *run, mm_task *task);

/* The text under its picture, for a maze with that exercise. */
mm_caption_request mm_caption_for(const mm_run *run, const mm_spec *spec,
                                  const mm_exercise *exercise);

#endif
