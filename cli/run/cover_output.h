/* A book's cover, from the options and the book's pages. */
#ifndef MM_COVER_OUTPUT_H
#define MM_COVER_OUTPUT_H

#include "series.h"

/* It begins as zeros. */
typedef struct {
    const mm_series *series;
    mm_cover cover;
    char ages[2 * MM_NUMBER_SIZE];
    mm_options front_options; /* of the maze on the front */
    mm_series front;
} mm_cover_output;

/* Refuses what could not be drawn. Do not move it. */
bool mm_cover_output_open(mm_cover_output *output, mm_series *series, const mm_document *book,
                          mm_task *task);
void mm_cover_output_free(mm_cover_output *output);

/* Which entry is that sample on the back. */
uint32_t mm_cover_sample(const mm_series *series, uint32_t number);

/* As PDF, or the front as PNG, once the book's mazes are made. */
void mm_cover_output_write(const mm_cover_output *output, const mm_format *format, mm_sink *sink);

#endif
