/* Which columns of a quiz hold what: by its header, or without one by their order. */
#ifndef MM_QUIZ_COLUMNS_H
#define MM_QUIZ_COLUMNS_H

#include "csv_table.h"

enum { MM_MOST_CHOICES = 16 };

/* One of the choices may be the answer. A list is several in one cell. */
typedef enum {
    MM_QUIZ_NOTES,
    MM_QUIZ_QUESTION,
    MM_QUIZ_KEY,
    MM_QUIZ_CHOICE,
    MM_QUIZ_CHOICE_LIST,
    MM_QUIZ_WRONG,
    MM_QUIZ_WRONG_LIST,
    MM_QUIZ_UNHEADED /* so that anything in it is out of place */
} mm_quiz_column;

/* What the key column holds: the answer itself, or the letter or number of a choice. */
typedef enum { MM_KEY_UNSTATED, MM_KEY_TEXT, MM_KEY_LETTER, MM_KEY_NUMBER } mm_key_form;

typedef struct {
    mm_quiz_column kinds[MM_MOST_COLUMNS];
    uint8_t places[MM_MOST_COLUMNS]; /* of the choices, from 0 */
    size_t question, key;
    mm_key_form stated_form; /* by the key's heading */
    bool key_comes_first;    /* before any choice */
} mm_quiz_columns;

#define MM_QUIZ_EXAMPLE "Legs on a spider?,8,6,10"

mm_heading_count mm_count_quiz_headings;

bool mm_find_quiz_columns(mm_quiz_columns *columns, const mm_table *table);

/* Which choice a cell such as "B", "(b)", "2" or "Option 2" names in that form, from 1; else 0. */
unsigned mm_choice_named(const char *cell, mm_key_form form);

static inline bool mm_is_quiz_comment(const mm_row *row)
{
    return row->count == 1 && row->fields->text[0] == '#';
}

#endif
