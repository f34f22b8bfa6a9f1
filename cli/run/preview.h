/* One page or picture of a run, whose other puzzles are sized but not made. */
#ifndef MM_PREVIEW_H
#define MM_PREVIEW_H

#include "puzzles.h"

typedef struct {
    uint32_t page, page_count;                     /* from 1, with 0 for the cover */
    uint32_t first_puzzle, puzzle_count;           /* on it, from 1; not counting answers */
    uint32_t first_puzzle_page, first_answer_page; /* 0 if there is none */
} mm_preview;

/* That the options' first output is best shown in. */
const mm_format *mm_preview_format(const mm_options *options, mm_command command);

/* Has the run skip all else. A page past the last is the last. */
mm_preview mm_focus_on_page(const mm_run *run, uint32_t page);

#endif
