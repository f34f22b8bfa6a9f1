#include "csv.h"

#include "text.h"

#include <stdlib.h>
#include <string.h>

/* The length of the space, tab or no-break space at `text`, unless it is the separator. */
static size_t blank_at(const mm_csv *csv, const char *text)
{
    if (*text == ' ' || (*text == '\t' && csv->separator != '\t'))
        return 1;
    return strncmp(text, "\xc2\xa0", 2) == 0 ? 2 : 0;
}

/* Copies a quoted stretch to `out`, and returns the end of the copy. */
static char *unquote(mm_csv *csv, char *out)
{
    for (csv->next++; csv->next[0] != '"' || csv->next[1] == '"'; csv->next++) {
        if (!*csv->next) {
            csv->problem = "a quote is opened and never closed";
            return out;
        }
        csv->next += *csv->next == '"';
        csv->next_line += *csv->next == '\n';
        *out++ = *csv->next;
    }
    csv->next++;
    return out;
}

static char *trim(const mm_csv *csv, char *cell)
{
    while (blank_at(csv, cell))
        cell += blank_at(csv, cell);
    char *end = cell;
    for (char *at = cell; *at;) {
        const size_t blank = blank_at(csv, at);
        at += blank ? blank : 1;
        end = blank ? end : at;
    }
    *end = '\0';
    return cell;
}

/* Also gives the character that ended the cell. */
static const char *read_cell(mm_csv *csv, char *ender)
{
    char *const cell = csv->next;
    while (blank_at(csv, csv->next))
        csv->next += blank_at(csv, csv->next);
    char *out = *csv->next == '"' ? unquote(csv, cell) : cell;
    while (*csv->next && *csv->next != csv->separator && *csv->next != '\n')
        *out++ = *csv->next++;
    *ender = *csv->next;
    csv->next += *ender != '\0';
    *out = '\0';
    return trim(csv, cell);
}

bool mm_csv_next(mm_csv *csv)
{
    if (!*csv->next)
        return false;
    csv->line = csv->next_line++;
    csv->count = 0;
    csv->problem = NULL;
    char ender = csv->separator;
    for (size_t column = 0; ender == csv->separator; column++) {
        const char *cell = read_cell(csv, &ender);
        if (column < MM_MOST_COLUMNS) {
            csv->cells[column] = cell;
            csv->count = *cell ? column + 1 : csv->count;
        } else if (*cell) {
            csv->problem = "there are too many columns";
        }
    }
    return true;
}

typedef struct {
    uint64_t header_line;
    size_t header_cells, divided_rows;
} division;

/* The header is the first of the widest rows that could be one. */
static division try_separator(mm_csv *csv, bool (*is_header)(const mm_csv *csv))
{
    enum { MOST_TITLE_ROWS = 50 };
    division found = {0, 0, 0};
    while (mm_csv_next(csv)) {
        found.divided_rows += csv->count > 1;
        if (csv->line <= MOST_TITLE_ROWS && csv->count > found.header_cells && is_header(csv))
            found = (division){csv->line, csv->count, found.divided_rows};
    }
    return found;
}

bool mm_csv_begin(mm_csv *csv, char *text, bool (*is_header)(const mm_csv *csv),
                  uint64_t *header_line, mm_task *task)
{
    const size_t size = strlen(text) + 1;
    char *copy = mm_alloc(task, size, 1);
    division best = {0, 0, 0};
    char chosen = '\t';
    for (const char *separator = "\t;,|"; copy && *separator; separator++) {
        *csv = (mm_csv){.next = memcpy(copy, text, size), .separator = *separator, .next_line = 1};
        const division found = try_separator(csv, is_header);
        if (found.header_cells > best.header_cells ||
            (best.header_cells == 0 && found.divided_rows > best.divided_rows)) {
            best = found;
            chosen = *separator;
        }
    }
    free(copy);
    *header_line = best.header_line;
    *csv = (mm_csv){.next = text, .separator = chosen, .next_line = 1};
    return mm_ok(task);
}

static bool needs_guard(const char *cell)
{
    return (*cell && strchr("=+-@'.#$( \t\r", *cell)) || mm_is_digit(*cell) ||
           mm_same_word(cell, "true") || mm_same_word(cell, "false");
}

void mm_csv_put_cell(mm_sink *sink, const char *cell, bool is_text)
{
    const bool is_quoted = strpbrk(cell, "\",;|\t\r\n") != NULL;
    mm_sink_text(sink, is_quoted ? "\"" : "");
    mm_sink_text(sink, is_text && needs_guard(cell) ? "'" : "");
    for (; *cell; cell++) {
        mm_sink_write(sink, cell, 1);
        mm_sink_text(sink, *cell == '"' ? "\"" : "");
    }
    mm_sink_text(sink, is_quoted ? "\"" : "");
}

const char *mm_csv_unguard(const char *cell)
{
    return cell + (*cell == '\'' && needs_guard(cell + 1));
}
