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

typedef struct {
    uint64_t device, inode;
} mm_file_id;

/* False unless a regular file or a folder is there. */
bool mm_identify_file(const char *path, mm_file_id *id);

/* For qsort and bsearch. */
int mm_compare_file_ids(const void *a, const void *b);

/* Whether the two name one file, which need not exist yet. */
bool mm_same_file(const char *a, const char *b);

/* Whether the pattern has {n} or {seed}. */
bool mm_name_varies(const char *pattern);

/* Fills those in. `seed` is NULL for a maze that has none. The caller frees the result. */
char *mm_fill_name(const char *pattern, uint32_t number, uint32_t count, const char *seed,
                   mm_task *task);

#endif
