/* The words that pages print, in each language. */
#ifndef MM_WORDS_H
#define MM_WORDS_H

#include "pairs.h"

enum { MM_MOST_LABELS = 128 };

typedef struct {
    mm_pair words[MM_MOST_LABELS];
    size_t count;
    unsigned language;
} mm_labels;

/* The words that pages print, by the names that --label knows them by; NULL past the last. */
const char *mm_label_name(size_t index);

bool mm_has_own_label(const mm_labels *labels, const char *name);

/* The user's word, else the language's, else the name itself. */
const char *mm_label(const mm_labels *labels, const char *name);
/* The user's word, else the name itself. */
const char *mm_label_or_name(const mm_labels *labels, const char *name);

/* The first is English; NULL past the last. */
const char *mm_language_code(size_t language);
bool mm_is_right_to_left(const mm_labels *labels);
bool mm_has_decimal_comma(const mm_labels *labels);

enum { MM_PHRASE_SIZE = 4600 };

typedef struct {
    char text[MM_PHRASE_SIZE];
} mm_phrase;

/* The word with the number in place of its {n}, or else after it. */
mm_phrase mm_label_with(const mm_labels *labels, const char *name, const char *number);

#endif
