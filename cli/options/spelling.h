/* Words as people type them, and "did you mean". */
#ifndef MM_SPELLING_H
#define MM_SPELLING_H

#include <stdbool.h>
#include <string.h>

/* Where the text ends, but for blanks. */
const char *mm_trimmed_end(const char *text);

/* The text without the spaces around it, in lower case, and with hyphens for inner spaces and
 * underscores; empty if it is longer than any word. */
typedef struct {
    char text[96];
} mm_keyword;

mm_keyword mm_keyword_of(const char *text);

/* A heading's leading words as a keyword, however they are joined and without a remark after them:
 * "givenName", "Given name (required)" and "GIVEN_NAME - as on the form" are all given-name. */
mm_keyword mm_heading_of(const char *text);

/* Steps through the words of a keyword; false at its end. */
bool mm_next_word(const char **keyword, mm_keyword *word);

/* Steps through a list that is parted by commas or spaces; false at its end. */
bool mm_next_item(const char **text, mm_keyword *item);

/* The lists end in NULL. */
#define MM_WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
bool mm_has_any_word(const char *keyword, const char *const *words);
bool mm_is_any(const char *word, const char *const *words);
bool mm_begins_with_any(const char *word, const char *const *beginnings);

/* The one of `names` that is close enough to `word` to be what was meant, or NULL. */
const char *mm_nearest_name(const char *word, const char *(*names)(size_t index));

/* "; did you mean NAME?" for the end of a message; empty if no name is that close. */
typedef struct {
    char text[120];
} mm_suggestion;

mm_suggestion mm_suggestion_for(const char *word, const char *(*names)(size_t index));

/* Where a value may be a name or a file, this tells which. */
static inline bool mm_is_file_name(const char *value)
{
    return strpbrk(value, "./") != NULL;
}

/* Stricter: whether `word` can hardly be anything but `name` mistyped or cut short. */
bool mm_is_slip_for(const char *word, const char *name);

#endif
