/* The mazes of other volumes. */
#ifndef MM_EXCLUSIONS_H
#define MM_EXCLUSIONS_H

#include "puzzles.h"

typedef struct {
    uint64_t *items; /* of mm_maze_fingerprint */
    size_t count, capacity;
} mm_fingerprints;

/* Those of every --exclude. Free the items whether or not this succeeds. */
bool mm_read_exclusions(mm_fingerprints *excluded, const mm_run *run, mm_task *task);

#endif
