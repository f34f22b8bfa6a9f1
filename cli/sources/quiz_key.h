/* What a quiz's key column means. That is decided once for the file, and never by a guess. */
#ifndef MM_QUIZ_KEY_H
#define MM_QUIZ_KEY_H

#include "quiz_columns.h"

typedef struct {
    const mm_row *row;
    const char *key;
    const char *choices[MM_MOST_CHOICES]; /* some may be empty; the last is not */
    size_t count;
    const char *answer; /* once it is settled */
} mm_keyed_row;

bool mm_settle_answers(mm_keyed_row *rows, size_t count, const mm_quiz_columns *columns,
                       const mm_table *table);

#endif
