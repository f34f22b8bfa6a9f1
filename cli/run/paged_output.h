/* Some of a series' mazes as one document, in a format that has pages. */
#ifndef MM_PAGED_OUTPUT_H
#define MM_PAGED_OUTPUT_H

#include "series.h"

typedef struct {
    const mm_series *series;
    uint32_t first;
    const mm_page_writer *page_writer;
    void *state;
    mm_document document;
    mm_look *looks; /* by section */
    char **samples; /* by section: the longest small print that it may have */
    char **recipes; /* by puzzle: the real one */
    size_t sections;
} mm_paged_output;

/* Lays out the pages, with fonts that it keeps only meanwhile. Close it whether or not this
 * succeeds, and do not move it. */
bool mm_paged_output_lay_out(mm_paged_output *paged, const mm_series *series, uint32_t first,
                             uint32_t count, mm_fonts *fonts, bool with_routes, mm_task *task);

/* Makes it ready for mazes, with fonts of its own. */
bool mm_paged_output_begin(mm_paged_output *paged, const mm_page_writer *page_writer,
                           mm_task *task);
void mm_paged_output_close(mm_paged_output *paged);

/* These take an index into the series. Several threads may add at once. */
mm_box mm_paged_output_space(const mm_paged_output *paged, uint32_t index);
bool mm_paged_output_add(mm_paged_output *paged, uint32_t index, const mm_maze *maze,
                         mm_task *task);

#endif
