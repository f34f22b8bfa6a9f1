/* A clue's text as it is set in a cell, and the room that it needs. */
#ifndef MM_CLUE_LINES_H
#define MM_CLUE_LINES_H

#include "exercise.h"

typedef struct {
    char lines[2][MM_MOST_CLUE_BYTES + 1]; /* the second may be empty */
} mm_clue_lines;

/* A long one breaks at the space that is nearest its middle. */
mm_clue_lines mm_break_clue(const char *text);

/* By the type size, how wide cells must be: an estimate that needs no font. 0 without clues. */
double mm_clue_ems(const mm_exercise *exercise, const mm_grid_kind *kind);

/* As a short sum or a number does. */
bool mm_keeps_to_one_line(const char *text);

/* The width of a box, by the pitch of a row: by what its questions need, and what their answers do.
 */
double mm_box_share(const mm_exercise *exercise);

#endif
