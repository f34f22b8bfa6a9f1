/* Some of a job's puzzles as one document, in a format that has pages. */
#ifndef MM_PAGED_OUTPUT_H
#define MM_PAGED_OUTPUT_H

#include "job.h"

/* It begins as zeros. Once it is laid out, do not move it. */
typedef struct {
    uint32_t first;
    const mm_page_writer *page_writer;
    void *state;
    mm_document document;
    char **samples; /* by puzzle: the longest small print that it may have, unless it is the last
                       one's */
    char **recipes; /* by puzzle: the real one */
} mm_paged_output;

/* Makes it ready for mazes, with fonts of its own. */
bool mm_paged_output_begin(mm_paged_output *paged, const mm_page_writer *page_writer,
                           mm_task *task);
/* So that it can begin again. */
void mm_paged_output_rewind(mm_paged_output *paged);
void mm_paged_output_close(mm_paged_output *paged);

/* These take an index into the job. Several threads may add at once. */
mm_box mm_paged_output_space(const mm_paged_output *paged, uint32_t index);
bool mm_paged_output_add(mm_paged_output *paged, const mm_job *job, uint32_t index,
                         const mm_maze *maze, mm_task *task);

#endif
