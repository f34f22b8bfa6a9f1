/* One page or picture of a run, without making the rest. */
#ifndef MM_PREVIEW_H
#define MM_PREVIEW_H

#include "job.h"

typedef struct {
    uint32_t page, page_count;                     /* from 1, with 0 for the cover */
    uint32_t first_puzzle, puzzle_count;           /* on it, from 1; not counting answers */
    uint32_t first_puzzle_page, first_answer_page; /* 0 if there is none */
} mm_preview;

/* The job gives the command, and where the bytes go. A page past the last is the last. */
bool mm_write_preview(mm_job job, const mm_options *options, uint32_t page, mm_preview *facts,
                      mm_task *task);

#endif
