/* A plan: a table whose header names options. */
#ifndef MM_PLAN_H
#define MM_PLAN_H

#include "settings.h"
#include "source.h"

typedef struct {
    /* The command line's, then the row's; but only the row's count and title. */
    mm_settings settings;
    bool own_seed, own_sizes, own_levels, own_ages;
    uint64_t line;
} mm_plan_row;

typedef struct {
    const char *name;
    char *text; /* what the rows borrow */
    mm_plan_row *rows;
    size_t count, capacity;
} mm_plan;

/* Free `text` and `rows` whether or not this succeeds. */
bool mm_read_plan(mm_plan *plan, mm_source *source, const mm_settings *base);

#endif
