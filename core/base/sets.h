/* Disjoint sets in one array. The lowest member of a set is its root, which callers rely on. */
#ifndef MM_SETS_H
#define MM_SETS_H

#include "task.h"

static inline void mm_sets_reset(uint32_t *parent, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        parent[i] = i;
}

static inline uint32_t *mm_sets_new(mm_task *task, uint32_t count)
{
    uint32_t *parent = mm_alloc(task, count, sizeof *parent);
    if (parent)
        mm_sets_reset(parent, count);
    return parent;
}

static inline uint32_t mm_sets_find(uint32_t *parent, uint32_t member)
{
    while (parent[member] != member) {
        parent[member] = parent[parent[member]];
        member = parent[member];
    }
    return member;
}

/* False if the two were in one set already. */
static inline bool mm_sets_merge(uint32_t *parent, uint32_t a, uint32_t b)
{
    a = mm_sets_find(parent, a);
    b = mm_sets_find(parent, b);
    parent[MM_MAX(a, b)] = MM_MIN(a, b);
    return a != b;
}

#endif
