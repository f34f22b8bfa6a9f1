#include "csv_table.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_TITLE_ROWS = 50, SAMPLE_BYTES = 1 << 16, MOST_ROWS = 200000, MOST_REPORTED_ROWS = 10 };

typedef struct {
    char separator;
    uint64_t header_line;
    size_t headings, header_width, divided_rows;
} division;

static division divide(mm_csv csv, mm_heading_count *count_headings)
{
    mm_field fields[MM_MOST_COLUMNS];
    mm_row row = {.fields = fields};
    division found = {.separator = csv.separator};
    size_t last_candidate = MOST_TITLE_ROWS;
    for (size_t index = 0; mm_csv_next(&csv, &row); index += row.count > 0) {
        const size_t headings = index <= last_candidate ? count_headings(&row) : 0;
        found.divided_rows += row.width > 1;
        if (headings > found.headings)
            found = (division){csv.separator, row.line, headings, row.width, found.divided_rows};
        /* A row of nothing but headings is the header, unless it is a title just above one, or may
         * be a setting and its value. */
        if (headings > 0 && headings == row.count && (row.count > 2 || row.width == 1))
            last_candidate = MM_MIN(last_candidate, index + 1);
    }
    return found;
}

static bool is_better(division a, division b)
{
    return a.headings != b.headings ? a.headings > b.headings
           : a.headings > 0         ? a.header_width > b.header_width
                                    : a.divided_rows > b.divided_rows;
}

/* With a single column any separator would do, and a tab leaves commas in the values alone. */
static division choose_division(const mm_table *table, mm_heading_count *count_headings)
{
    char *sample = mm_alloc(table->task, SAMPLE_BYTES + 1, 1);
    division best = {.separator = '\t'};
    for (const char *separator = "\t;,|"; sample && *separator; separator++) {
        strncpy(sample, table->text, SAMPLE_BYTES);
        const division found = divide((mm_csv){sample, *separator, 1, NULL}, count_headings);
        best = is_better(found, best) ? found : best;
    }
    free(sample);
    return best;
}

/* A spreadsheet's line that names the separator, or the fence and rule of a table in Markdown. */
static bool is_wrapping(const mm_row *row, char separator)
{
    bool is_rule = separator == '|';
    for (size_t column = 0; column < row->count; column++)
        is_rule &= !row->fields[column].text[strspn(row->fields[column].text, "-:")];
    const char *first = row->fields->text;
    return is_rule || (row->count == 1 && strncmp(first, "```", 3) == 0) ||
           (row->line == 1 && strncmp(first, "sep=", 4) == 0);
}

static bool cut_rows(mm_table *table)
{
    mm_csv csv = {table->text, table->separator, 1, NULL};
    size_t row_count = 0;
    size_t row_room = 0;
    size_t field_count = 0;
    size_t field_room = 0;
    while (*csv.next && mm_tick(table->task, "reading", csv.next_line, UINT64_MAX)) {
        mm_field *fields = mm_grow(table->task, table->fields, &field_room,
                                   field_count + MM_MOST_COLUMNS, sizeof *fields);
        table->fields = fields ? fields : table->fields;
        mm_row *rows = mm_grow(table->task, table->rows, &row_room, row_count + 1, sizeof *rows);
        table->rows = rows ? rows : table->rows;
        if (!fields || !rows)
            return false;
        mm_row *row = &rows[row_count];
        row->fields = fields + field_count;
        mm_csv_next(&csv, row);
        if (csv.problem || row_count == MOST_ROWS)
            return mm_table_refuse(table, row, "%s",
                                   csv.problem ? csv.problem
                                               : "there are too many rows: the limit is 100,000");
        if (row->count > 0 && !is_wrapping(row, csv.separator)) {
            field_count += row->count;
            row_count++;
        }
    }
    table->end = row_count ? table->rows + row_count : table->rows;
    mm_field *fields = table->fields; /* which have moved as they grew */
    for (mm_row *row = table->rows; row != table->end; fields += row++->count)
        row->fields = fields;
    return mm_ok(table->task);
}

/* It happens when a header is typed above rows that were pasted or exported. */
static bool check_one_separator(const mm_table *table)
{
    for (const char *other = "\t;"; *other; other++) {
        bool is_used = table->header->count > 1 && table->body != table->end;
        for (const mm_row *row = table->body; is_used && row != table->end; row++)
            is_used = !row->fields->is_quoted && strchr(row->fields->text, *other) &&
                      (*other == '\t' || row->width == 1);
        if (is_used)
            return mm_table_refuse(table, table->header,
                                   "the rows below are parted by %s, so part the headings by "
                                   "those too",
                                   *other == '\t' ? "tabs" : "semicolons");
    }
    return true;
}

bool mm_table_read(mm_table *table, mm_source *source, size_t limit, mm_heading_count *headings)
{
    *table = (mm_table){.name = source->name, .task = source->task};
    table->text = mm_source_text(source, limit, &table->size);
    if (!table->text)
        return false;
    const division chosen = choose_division(table, headings);
    table->separator = chosen.separator;
    if (!mm_ok(table->task) || !cut_rows(table))
        return false;
    table->body = table->rows;
    for (const mm_row *row = table->rows; row != table->end && !table->header; row++)
        if (row->line == chosen.header_line) {
            table->header = row;
            table->body = row + 1;
        }
    return !table->header || check_one_separator(table);
}

void mm_table_free(mm_table *table)
{
    if (table->passed_over > MOST_REPORTED_ROWS)
        mm_warn(table->task, "%s: %zu more rows are passed over", table->name,
                table->passed_over - MOST_REPORTED_ROWS);
    free(table->text);
    free(table->fields);
    free(table->rows);
}

bool mm_table_may_be_data(const mm_table *table, const mm_row *row)
{
    const bool is_set_apart = row == table->rows && row[1].line > row->line + 1;
    return row->count >= table->header->count && !is_set_apart;
}

bool mm_table_repeats_header(const mm_table *table, const mm_row *row)
{
    bool repeats = table->header && row->count == table->header->count;
    for (size_t column = 0; repeats && column < row->count; column++)
        repeats = mm_same_word(row->fields[column].text, table->header->fields[column].text);
    return repeats;
}

void mm_table_pass_over(mm_table *table, const mm_row *row, const char *why)
{
    const char *shown = "";
    for (size_t column = 0; column < row->count && !shown[strspn(shown, "0123456789")]; column++)
        shown = *row->fields[column].text ? row->fields[column].text : shown;
    if (table->passed_over++ < MOST_REPORTED_ROWS)
        mm_warn(table->task, "%s: row %" PRIu64 " ('%.*s') is passed over: %s", table->name,
                row->line, (int)MM_MIN(strcspn(shown, "\n"), 40), shown, why);
}

void mm_table_blame(const mm_table *table, const mm_row *row)
{
    mm_locate_error(table->task, "%s: row %" PRIu64, table->name, row->line);
    mm_set_error_file(table->task, table->name, row->line);
}

mm_row_words mm_quote_row(const mm_row *row)
{
    enum { MOST_CELLS = 8, CELL_BYTES = 24 };
    mm_row_words words = {""};
    for (size_t column = 0; column < MM_MIN(row->count, MOST_CELLS); column++) {
        const char *text = row->fields[column].text;
        const size_t used = strlen(words.text);
        (void)snprintf(words.text + used, sizeof words.text - used, "%s'%.*s'%s", used ? ", " : "",
                       (int)mm_utf8_prefix(text, CELL_BYTES), text,
                       column + 1 == MOST_CELLS && row->count > MOST_CELLS ? "..." : "");
    }
    return words;
}
