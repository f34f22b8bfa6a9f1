/* A book's cover, from what was asked and the book's pages. */
#ifndef MM_COVER_OUTPUT_H
#define MM_COVER_OUTPUT_H

#include "puzzles.h"

/* Refuses what could not be drawn. */
bool mm_plan_cover(mm_cover *cover, const mm_run *run, mm_task *task);

/* Which puzzle is that sample on the back. */
uint32_t mm_cover_sample(const mm_job *job, uint32_t number);

/* As PDF, or the front as PNG, once the book's mazes are made. */
void mm_write_cover(mm_cover cover, const mm_run *run, const mm_format *format, mm_sink *sink);

/* Of a book, in points; 0 where neither the user nor the printer gives one. */
double mm_spine_of(const mm_run *run);

#endif
