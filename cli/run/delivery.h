/* The second half of a run: its mazes are made, drawn and written. */
#ifndef MM_DELIVERY_H
#define MM_DELIVERY_H

#include "puzzles.h"

/* With `only_cover`, a preview's one output is the cover. */
bool mm_deliver(const mm_run *run, bool only_cover, mm_task *task);

#endif
