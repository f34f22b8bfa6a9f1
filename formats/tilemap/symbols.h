/* A rectangle of characters or colours, as a byte each: what masks and drawn mazes are made of. */
#ifndef MM_SYMBOLS_H
#define MM_SYMBOLS_H

#include "source.h"

enum { MM_BLANK, MM_MOST_SYMBOLS = 256, MM_MOST_DOTS = 64000000 };

typedef struct {
    uint32_t width, height;
    uint8_t *items;                  /* row by row, for the holder to free */
    uint32_t codes[MM_MOST_SYMBOLS]; /* the character that each symbol is; a space for MM_BLANK */
    unsigned kinds;
    bool is_table;
} mm_symbols;

static inline uint8_t *mm_symbol_at(const mm_symbols *symbols, size_t x, size_t y)
{
    return &symbols->items[y * symbols->width + x];
}

/* Refuses a picture past the limits. `unit` is what it is made of. */
bool mm_check_dots(uint64_t width, uint64_t height, const char *unit, mm_task *task);

/* All blank. */
bool mm_symbols_init(mm_symbols *symbols, uint64_t width, uint64_t height, mm_task *task);

/* Adds the character if it is new. Past the most, all further ones share the last symbol. */
uint8_t mm_symbol_for(mm_symbols *symbols, uint32_t code);

/* Each character of the text is an item; or if it is a spreadsheet's table, each cell. Blank lines
 * above and below, and blanks at the ends of lines, do not count. The text begins on `first_line`.
 */
bool mm_read_symbols(mm_symbols *symbols, const char *text, uint64_t first_line, mm_source *source);

/* Takes out every other column if all of those are blank, as in "1 0 1". */
void mm_symbols_close_up(mm_symbols *symbols);

void mm_count_symbols(const mm_symbols *symbols, size_t counts[MM_MOST_SYMBOLS]);

#endif
