/* An ordered list of names, each with a value. It owns both, and begins as zeros. */
#ifndef MM_PAIRS_H
#define MM_PAIRS_H

#include "task.h"

typedef struct {
    char *name, *value;
} mm_pair;

typedef struct {
    mm_pair *items;
    size_t count, capacity;
} mm_pairs;

/* Adds a pair at the end, or replaces the value that the name has. */
bool mm_pairs_set(mm_pairs *pairs, const char *name, const char *value, mm_task *task);

/* NULL for a name that is not there. */
const char *mm_pairs_get(const mm_pairs *pairs, const char *name);

/* Leaves it empty. */
void mm_pairs_free(mm_pairs *pairs);

#endif
