/* Cuts CSV text into cells, in place. */
#ifndef MM_CSV_H
#define MM_CSV_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MM_MOST_COLUMNS = 256 };

typedef struct {
    char *next;
    char separator;
    uint64_t next_line;

    uint64_t line;                      /* where the row last read begins */
    const char *cells[MM_MOST_COLUMNS]; /* without quotes, or the spaces around them */
    size_t count;                       /* up to the last that is not empty */
    size_t fields;                      /* the empty ones too */
    const char *problem;                /* with that row, or NULL */
} mm_csv;

/* False at the end of the text. */
bool mm_csv_next(mm_csv *csv);

#endif
