#include "symbols.h"

#include "grid.h"
#include "text.h"

#include <inttypes.h>
#include <string.h>

enum { TAB_STOP = 8, LONGEST_CELL = 15 };

#define NOT_A_MARK UINT32_MAX

bool mm_check_dots(uint64_t width, uint64_t height, const char *unit, mm_task *task)
{
    return (MM_MAX(width, height) <= MM_MAX_SIDE_CELLS && width * height <= MM_MOST_DOTS) ||
           mm_fail(task,
                   "%" PRIu64 " x %" PRIu64
                   " %s is too large: the limit is 64 million %s, and 1,000,000 a side",
                   width, height, unit, unit);
}

bool mm_symbols_init(mm_symbols *symbols, uint64_t width, uint64_t height, mm_task *task)
{
    *symbols = (mm_symbols){(uint32_t)width, (uint32_t)height, .codes = {' '}, .kinds = 1};
    if (mm_check_dots(width, height, "characters", task))
        symbols->items = mm_alloc(task, width * height, 1);
    return symbols->items != NULL;
}

uint8_t mm_symbol_for(mm_symbols *symbols, uint32_t code)
{
    unsigned symbol = 0;
    while (symbol < symbols->kinds && symbols->codes[symbol] != code)
        symbol++;
    if (symbol == symbols->kinds && symbol < MM_MOST_SYMBOLS)
        symbols->codes[symbols->kinds++] = code;
    return (uint8_t)MM_MIN(symbol, MM_MOST_SYMBOLS - 1U);
}

/* These only choose how an emoji before them looks. */
static bool is_selector(uint32_t code)
{
    return code >= 0xfe00 && code <= 0xfe0f;
}

/* The digit that a number stands for: 0 only if it is zero, and its own if it has just one. */
static uint32_t digit_for(const char *number)
{
    const char *digits = number + (*number == '-');
    const size_t length = strspn(digits, "0123456789.,");
    if (!mm_is_digit(digits[0]) || (digits[length] && mm_lower(digits[length]) != 'e'))
        return NOT_A_MARK;
    if (strspn(digits, "0.,") >= length)
        return '0';
    return digits > number                              ? '9'
           : digits[0] == '0' || mm_is_digit(digits[1]) ? '1'
                                                        : (uint32_t)digits[0];
}

/* Truths as spreadsheets write them, in the commonest languages. */
static uint32_t digit_for_word(const char *word)
{
    static const char *const truths[][2] = {
        {"false", "true"}, {"no", "yes"},          {"off", "on"},     {"falsch", "wahr"},
        {"faux", "vrai"},  {"falso", "verdadero"}, {"onwaar", "waar"}};
    for (size_t i = 0; i < 2 * MM_COUNT(truths); i++)
        if (mm_same_word(word, truths[i / 2][i % 2]))
            return i % 2 ? '1' : '0';
    return digit_for(word);
}

/* A cell of a table, or an item of a program's list, stands for one character: its own, a space if
 * it is empty, or a digit for a number or a truth. Steps to the separator or line end after it. */
static uint32_t take_cell(const char **text, char separator)
{
    char word[LONGEST_CELL + 1] = "";
    uint32_t mark = ' ';
    size_t length = 0;
    while (**text && **text != '\n' && (**text != separator || (separator == ' ' && length == 0))) {
        const uint32_t code = mm_utf8_next(text);
        if (mm_is_blank((int32_t)code) || is_selector(code) || mm_is_among(code, "\"'[]{}"))
            continue;
        mark = code;
        if (length++ < LONGEST_CELL)
            word[length - 1] = (char)MM_MIN(code, 0x7f);
    }
    return length <= 1 ? mark : digit_for_word(word);
}

typedef struct {
    size_t rows, wide_rows; /* that have the separator, and two marks or more */
    size_t others;          /* with more than a mark in some cell */
    size_t wordy_rows;      /* those of them that have three cells or more */
    const char *first_other;
} table_survey;

static table_survey survey_table(const char *text, char separator)
{
    table_survey found = {0};
    for (const char *next = text; *next; next += *next == '\n') {
        const char *line = next;
        size_t cells = 0;
        size_t marks = 0;
        bool fits = true;
        for (bool more = true; more; more = *next == separator, next += more, cells++) {
            const uint32_t mark = take_cell(&next, separator);
            fits &= mark != NOT_A_MARK;
            marks += mark != ' ';
        }
        found.rows += fits && cells > 1;
        found.wide_rows += fits && marks > 1;
        found.wordy_rows += !fits && cells > 2;
        if (!fits && found.others++ == 0)
            found.first_other = line;
    }
    return found;
}

/* Numbers with spaces between them, as numerical programs print them. Bare digits, as in "1 0 1",
 * need no such help, and "101 1" is a drawing with a gap. */
static bool is_spaced_matrix(const char *text)
{
    return !text[strspn(text, "0123456789.+-eE[] \n")] && strpbrk(text, ".[") &&
           strchr(text, '0') && strpbrk(text, "123456789") && strchr(text, ' ') &&
           !strstr(text, "01") && !strstr(text, "11");
}

/* 0 for plain text, in which tabs may also indent. */
static char find_separator(const char *text, uint64_t first_line, mm_source *source)
{
    for (const char *separator = ";\t,"; *separator; separator++) {
        const table_survey found =
            strchr(text, *separator) ? survey_table(text, *separator) : (table_survey){0};
        const bool is_of_marks = found.wide_rows > 0 && found.rows > found.others;
        const bool is_of_words = found.wordy_rows > 1 && found.wordy_rows == found.others;
        if (!(is_of_marks || is_of_words) || (found.others && *separator == '\t'))
            continue;
        if (found.others)
            (void)mm_fail_at(source, first_line - 1 + mm_line_at(text, found.first_other),
                             "this is a table with a mark or nothing in each cell, but this row "
                             "has more: shorten or remove it");
        return *separator;
    }
    return is_spaced_matrix(text) ? ' ' : 0;
}

typedef struct {
    uint64_t width, height;
} text_size;

/* Measures the text and, if there are symbols, fills them in. */
static text_size scan(const char *text, char separator, mm_symbols *symbols, mm_task *task)
{
    text_size size = {0, 0};
    uint64_t row = 0;
    uint64_t col = 0;
    for (uint64_t count = 0; *text && mm_tick(task, "reading", count, UINT64_MAX); count++) {
        if (*text == '\n') {
            text++;
            row += size.height > 0;
            col = 0;
            continue;
        }
        const uint32_t code = separator ? take_cell(&text, separator) : mm_utf8_next(&text);
        text += separator && *text == separator;
        if (mm_is_blank((int32_t)code)) {
            col += code == '\t' ? TAB_STOP - col % TAB_STOP : 1;
        } else if (!is_selector(code)) {
            if (symbols)
                *mm_symbol_at(symbols, col, row) = mm_symbol_for(symbols, code);
            col++;
            size = (text_size){MM_MAX(size.width, col), row + 1};
        }
    }
    return size;
}

bool mm_read_symbols(mm_symbols *symbols, const char *text, uint64_t first_line, mm_source *source)
{
    mm_task *task = source->task;
    *symbols = (mm_symbols){0};
    const char separator = find_separator(text, first_line, source);
    const text_size size = scan(text, separator, NULL, task);
    if (!mm_ok(task))
        return false;
    if (mm_symbols_init(symbols, size.width, size.height, task))
        scan(text, separator, symbols, task);
    else
        mm_locate_error(task, "%s", source->name);
    symbols->is_table = separator != 0;
    return mm_ok(task);
}

void mm_symbols_close_up(mm_symbols *symbols)
{
    bool used[2] = {false, false};
    for (size_t y = 0; y < symbols->height && !(used[0] && used[1]); y++)
        for (size_t x = 0; x < symbols->width; x++)
            used[x % 2] |= *mm_symbol_at(symbols, x, y) != MM_BLANK;
    if (used[0] == used[1] || symbols->is_table)
        return;
    uint8_t *kept = symbols->items;
    for (size_t y = 0; y < symbols->height; y++)
        for (size_t x = used[1]; x < symbols->width; x += 2)
            *kept++ = *mm_symbol_at(symbols, x, y);
    symbols->width = (symbols->width + used[0]) / 2;
}

void mm_count_symbols(const mm_symbols *symbols, size_t counts[MM_MOST_SYMBOLS])
{
    memset(counts, 0, MM_MOST_SYMBOLS * sizeof *counts);
    for (size_t i = 0; i < (size_t)symbols->width * symbols->height; i++)
        counts[symbols->items[i]]++;
}
