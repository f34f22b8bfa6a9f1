/* Cuts CSV text into cells, in place; and writes cells. */
#ifndef MM_CSV_H
#define MM_CSV_H

#include "sink.h"

enum { MM_MOST_COLUMNS = 256 };

typedef struct {
    char *next;
    char separator;
    uint64_t next_line;

    uint64_t line;                      /* where the row last read begins */
    const char *cells[MM_MOST_COLUMNS]; /* without quotes, or the spaces around them */
    size_t count;                       /* up to the last that is not empty */
    const char *problem;                /* with that row, or NULL */
} mm_csv;

/* False at the end of the text. */
bool mm_csv_next(mm_csv *csv);

/* Makes ready to read a table that need have no header. The separator is one that shows a header
 * within the first rows, or else that which divides the most. Sets `*header_line` to 0 where there
 * is none. */
bool mm_csv_begin(mm_csv *csv, char *text, bool (*is_header)(const mm_csv *csv),
                  uint64_t *header_line, mm_task *task);

/* A cell of the row last read, which is the caller's own text. */
static inline char *mm_csv_cell(const mm_csv *csv, char *text, size_t column)
{
    return text + (csv->cells[column] - text);
}

/* With `is_text`, a cell that a spreadsheet would take for a formula or a number gets an apostrophe
 * before it, which mm_csv_unguard takes off again. */
void mm_csv_put_cell(mm_sink *sink, const char *cell, bool is_text);
const char *mm_csv_unguard(const char *cell);

#endif
