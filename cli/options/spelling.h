/* Words as people type them, and "did you mean". */
#ifndef MM_SPELLING_H
#define MM_SPELLING_H

#include <stdbool.h>
#include <stddef.h>

const char *mm_skip_blanks(const char *text);

/* Where the text ends, but for blanks. */
const char *mm_trimmed_end(const char *text);

/* The text without the spaces around it, in lower case, and with hyphens for inner spaces and
 * underscores; empty if it is longer than any word. */
typedef struct {
    char text[64];
} mm_keyword;

mm_keyword mm_keyword_of(const char *text);

/* The lists end in NULL. */
bool mm_is_any(const char *word, const char *const *words);
bool mm_begins_with_any(const char *word, const char *const *beginnings);

/* The one of `names` that is close enough to `word` to be what was meant, or NULL. */
const char *mm_nearest_name(const char *word, const char *(*names)(size_t index));

/* Stricter: whether `word` can hardly be anything but `name` mistyped or cut short. */
bool mm_is_slip_for(const char *word, const char *name);

#endif
