#include "csv.h"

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
        csv->fields = column + 1;
        if (column < MM_MOST_COLUMNS) {
            csv->cells[column] = cell;
            csv->count = *cell ? column + 1 : csv->count;
        } else if (*cell) {
            csv->problem = "there are too many columns";
        }
    }
    return true;
}
