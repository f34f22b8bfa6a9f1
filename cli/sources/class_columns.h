/* Which columns of a class list hold what: by its header, or without one by what is in them. */
#ifndef MM_CLASS_COLUMNS_H
#define MM_CLASS_COLUMNS_H

#include "csv_table.h"

typedef enum {
    MM_WHOLE_NAME,
    MM_FIRST_NAME,
    MM_LAST_NAME,
    MM_PREFERRED_NAME,
    MM_PREFERRED_SURNAME,
    MM_SURNAME_PREFIX, /* as "van der" */
    MM_SECOND_SURNAME,
    MM_PUPIL_LEVEL,
    MM_PUPIL_AGE,
    MM_PUPIL_WORD,
    MM_PUPIL_TABLE,
    MM_PUPIL_ROLE,
    MM_NOT_USED
} mm_class_column;

typedef struct {
    mm_class_column kinds[MM_MOST_COLUMNS];
    bool is_running_list; /* every cell is a pupil */
    bool keeps_comma;     /* as in "King, Ada" */
} mm_class_columns;

mm_heading_count mm_count_class_headings;

/* A header that turns out to be a pupil's row is taken from the table. */
bool mm_find_class_columns(mm_class_columns *columns, mm_table *table);

#endif
