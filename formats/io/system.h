/* The questions for the operating system that POSIX.1-2008 has no call for. */
#ifndef MM_SYSTEM_H
#define MM_SYSTEM_H

#include "task.h"

/* Those that this process may use. */
unsigned mm_processors(void);

bool mm_draw_seed(uint64_t *seed, mm_task *task);

#endif
