/* File names, and the patterns that make them. */
#ifndef MM_NAMES_H
#define MM_NAMES_H

#include "task.h"

/* What follows the last slash; and the last dot in that, or "" if there is none. */
const char *mm_base_name(const char *path);
const char *mm_extension(const char *path);

/* Of all that comes before the base name. */
static inline size_t mm_folder_length(const char *path)
{
    return (size_t)(mm_base_name(path) - path);
}

enum { MM_MOST_LINKS = 40 };

/* The descriptor that a name stands for, or -1. Opening such a name anew would lose the position
 * and append mode of a redirection. */
int mm_descriptor_named(const char *path);

/* Whether the pattern has {n} or {seed}. */
bool mm_name_varies(const char *pattern);

/* Fills those in. `seed` is NULL for a maze that has none. The caller frees the result. */
char *mm_fill_name(const char *pattern, uint32_t number, uint32_t count, const char *seed,
                   mm_task *task);

#endif
