/* The one reader of tables: plans, themes, class lists and quizzes. It finds the separator and the
 * header, and each kind of table says what the columns mean. */
#ifndef MM_CSV_TABLE_H
#define MM_CSV_TABLE_H

#include "csv.h"
#include "source.h"

typedef struct {
    const char *name;
    mm_task *task;
    char *text; /* what the fields borrow; to keep it, take it and leave NULL */
    size_t size;
    char separator;
    mm_field *fields;
    mm_row *rows, *end;   /* those that hold something */
    const mm_row *header; /* or NULL */
    const mm_row *body;   /* the first row below it, or the first of all */
    size_t passed_over;   /* rows */
} mm_table;

/* How many of a row's cells are headings of one kind of table; 0 if it cannot be the header. */
typedef size_t mm_heading_count(const mm_row *row);

/* The header is the row near the top that has the most headings, under whichever separator that
 * takes. Without one, the separator is that which divides the most rows. Free the table whether or
 * not this succeeds; that also counts the rows passed over that had no warning of their own. */
bool mm_table_read(mm_table *table, mm_source *source, size_t limit, mm_heading_count *headings);
void mm_table_free(mm_table *table);

/* Whether a row above the header is so like those below it that it may be no title. */
bool mm_table_may_be_data(const mm_table *table, const mm_row *row);

bool mm_table_repeats_header(const mm_table *table, const mm_row *row);

/* Warns that the row is not used. */
void mm_table_pass_over(mm_table *table, const mm_row *row, const char *why);

/* Refuses the table, with its name and that row's number before the message. */
#define mm_table_refuse(table, row, ...)                                                           \
    (mm_ok((table)->task)       ? (void)mm_refuse((table)->task, __VA_ARGS__),                     \
     mm_table_blame(table, row) : (void)0, false)
void mm_table_blame(const mm_table *table, const mm_row *row);

/* A row's cells, for a message. */
typedef struct {
    char text[240];
} mm_row_words;

mm_row_words mm_quote_row(const mm_row *row);

#endif
