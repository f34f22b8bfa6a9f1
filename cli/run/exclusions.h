#ifndef MM_EXCLUSIONS_H
#define MM_EXCLUSIONS_H

#include "puzzles.h"

/* Gives the run's sources the walls and the scenes of the plans that --exclude names. */
bool mm_read_exclusions(mm_run *run, mm_task *task);

#endif
