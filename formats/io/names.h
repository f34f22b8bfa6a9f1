/* File names, and the patterns that make them. */
#ifndef MM_NAMES_H
#define MM_NAMES_H

#include "task.h"

/* What follows the last slash; and the last dot in that, or "" if there is none. */
const char *mm_base_name(const char *path);
const char *mm_extension(const char *path);

/* The second may be NULL. */
bool mm_same_base_name(const char *a, const char *b);

/* The way to `path` from the folder of the file `from`, which need not exist yet; or the whole
 * path, if they share no folder. The caller frees it. */
char *mm_relative_path(const char *path, const char *from, mm_task *task);

/* Of all that comes before the base name. */
static inline size_t mm_folder_length(const char *path)
{
    return (size_t)(mm_base_name(path) - path);
}

enum { MM_MOST_LINKS = 40 };

/* The descriptor that a name stands for, or -1. Opening such a name anew would lose the position
 * and append mode of a redirection. */
int mm_descriptor_named(const char *path);

/* Whether the pattern has {n} or {seed}; one of the fields that are users' text; or either. */
bool mm_name_counts(const char *pattern);
bool mm_name_has_text(const char *pattern);

static inline bool mm_name_varies(const char *pattern)
{
    return mm_name_counts(pattern) || mm_name_has_text(pattern);
}

/* {page} is filled in as {n} is. */
bool mm_name_has_page(const char *pattern);

/* The first {word} that is no field, or NULL. */
const char *mm_unknown_field(const char *pattern);

typedef struct {
    uint32_t number, count;
    const char *seed, *name, *title, *difficulty; /* each NULL for a maze that has none */
    uint32_t repeat; /* how many earlier mazes have the same file name but for this */
} mm_name_fields;

/* Text becomes letters and digits with hyphens between them, so it cannot lead to another folder.
 * The caller frees the result. */
char *mm_fill_name(const char *pattern, mm_name_fields fields, mm_task *task);

#endif
