#include "csv.h"

#include "text.h"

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

/* Also gives the character that ended the field. */
static mm_field read_field(mm_csv *csv, char *ender)
{
    char *const first = csv->next;
    while (blank_at(csv, csv->next))
        csv->next += blank_at(csv, csv->next);
    mm_field field = {.is_quoted = *csv->next == '"', .is_spaced = csv->next > first};
    char *out = field.is_quoted ? unquote(csv, first) : first;
    while (*csv->next && *csv->next != csv->separator && *csv->next != '\n')
        *out++ = *csv->next++;
    *ender = *csv->next;
    csv->next += *ender != '\0';
    *out = '\0';
    field.text = trim(csv, first);
    return field;
}

bool mm_csv_next(mm_csv *csv, mm_row *row)
{
    if (!*csv->next)
        return false;
    *row = (mm_row){row->fields, .line = csv->next_line++};
    csv->problem = NULL;
    for (char ender = csv->separator; ender == csv->separator; row->width++) {
        const mm_field field = read_field(csv, &ender);
        if (row->width < MM_MOST_COLUMNS) {
            row->fields[row->width] = field;
            row->count = *field.text ? row->width + 1 : row->count;
        } else if (*field.text) {
            csv->problem = "there are too many columns";
        }
    }
    return true;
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
