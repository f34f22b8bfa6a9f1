#ifndef MM_CLASHES_H
#define MM_CLASHES_H

#include "job.h"

/* Refuses a file that cannot be written, or that would cost the user another. */
bool mm_check_destinations(const mm_job *job, uint32_t pages, mm_task *task);

#endif
