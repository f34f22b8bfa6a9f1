#include "pairs.h"

#include <stdlib.h>
#include <string.h>

static mm_pair *find(const mm_pairs *pairs, const char *name)
{
    for (size_t i = 0; i < pairs->count; i++)
        if (strcmp(pairs->items[i].name, name) == 0)
            return &pairs->items[i];
    return NULL;
}

bool mm_pairs_set(mm_pairs *pairs, const char *name, const char *value, mm_task *task)
{
    mm_pair *old = find(pairs, name);
    if (old) {
        free(old->value);
        old->value = mm_copy_text(task, value);
        return old->value != NULL;
    }
    mm_pair *items = mm_grow(task, pairs->items, &pairs->capacity, pairs->count + 1, sizeof *items);
    if (!items)
        return false;
    pairs->items = items;
    items[pairs->count++] = (mm_pair){mm_copy_text(task, name), mm_copy_text(task, value)};
    return mm_ok(task);
}

const char *mm_pairs_get(const mm_pairs *pairs, const char *name)
{
    const mm_pair *pair = find(pairs, name);
    return pair ? pair->value : NULL;
}

void mm_pairs_free(mm_pairs *pairs)
{
    for (size_t i = 0; i < pairs->count; i++) {
        free(pairs->items[i].name);
        free(pairs->items[i].value);
    }
    free(pairs->items);
    *pairs = (mm_pairs){0};
}
