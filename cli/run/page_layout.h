/* Where each puzzle goes on the pages of each output. */
#ifndef MM_PAGE_LAYOUT_H
#define MM_PAGE_LAYOUT_H

#include "puzzles.h"

/* For puzzles that have their first sizes. Also gives each its standard space. */
bool mm_lay_out_pages(mm_run *run, mm_task *task);

void mm_close_pages(mm_run *run);

#endif
