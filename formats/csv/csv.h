/* Cuts CSV text into rows of fields, in place; and writes fields. */
#ifndef MM_CSV_H
#define MM_CSV_H

#include "sink.h"

enum { MM_MOST_COLUMNS = 256 };

typedef struct {
    char *text; /* without quotes, or the spaces around it */
    bool is_quoted;
    bool is_spaced; /* a space stood before it, as after a comma in a sentence */
} mm_field;

typedef struct {
    mm_field *fields;
    size_t count;  /* up to the last that is not empty */
    size_t width;  /* with the empty ones after that */
    uint64_t line; /* where it begins */
} mm_row;

static inline const char *mm_row_text(const mm_row *row, size_t column)
{
    return column < row->count ? row->fields[column].text : "";
}

typedef struct {
    char *next;
    char separator;
    uint64_t next_line;
    const char *problem; /* with the row last read, or NULL */
} mm_csv;

/* False at the end of the text. The row's `fields` must have room for the most columns. */
bool mm_csv_next(mm_csv *csv, mm_row *row);

/* With `is_text`, a cell that a spreadsheet would take for a formula or a number gets an apostrophe
 * before it, which mm_csv_unguard takes off again. */
void mm_csv_put_cell(mm_sink *sink, const char *cell, bool is_text);
const char *mm_csv_unguard(const char *cell);

#endif
