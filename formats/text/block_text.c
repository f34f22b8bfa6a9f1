/* Which character of a maze in blocks is its wall. */
#include "drawings.h"
#include "text.h"

/* Walls whatever else is in the drawing. */
#define SOLID "#█▓⬛🧱"

enum { MOST_KINDS = 12 };

static unsigned commonest(const size_t counts[MM_MOST_SYMBOLS], unsigned kinds, unsigned but)
{
    unsigned best = MM_BLANK;
    for (unsigned symbol = MM_BLANK + 1; symbol < kinds; symbol++)
        if (symbol != but && (best == MM_BLANK || counts[symbol] > counts[best]))
            best = symbol;
    return best;
}

static bool is_bracket(uint32_t code)
{
    return code == '[' || code == ']';
}

bool mm_blocks_from_text(mm_blocks *blocks, mm_symbols drawing, mm_task *task)
{
    *blocks = (mm_blocks){.tiles.squares = drawing};
    mm_symbols *squares = &blocks->tiles.squares;
    mm_symbols_close_up(squares);
    bool marked[MM_MOST_SYMBOLS];
    for (unsigned symbol = 0; symbol < MM_MOST_SYMBOLS; symbol++)
        marked[symbol] = symbol != MM_BLANK;
    blocks->area = mm_area_of(squares, marked, (size_t[]){1, 1}, task);
    const size_t width = blocks->area.high[0] - blocks->area.low[0];
    const size_t height = blocks->area.high[1] - blocks->area.low[1];
    if (width < 3 || height < 3 || squares->kinds > MOST_KINDS)
        return false;
    size_t counts[MM_MOST_SYMBOLS];
    mm_count_symbols(squares, counts);
    const mm_rim rim = mm_rim_of(squares, blocks->area, marked);
    unsigned wall = commonest(rim.counts, squares->kinds, MM_BLANK);
    const unsigned other = commonest(counts, squares->kinds, wall);
    const bool has_rival = other != MM_BLANK && 3 * counts[other] > counts[wall];
    const bool is_framed = 100 * rim.counts[wall] >= 85 * rim.length;
    if (has_rival && !is_framed && mm_is_among(squares->codes[other], SOLID) &&
        !mm_is_among(squares->codes[wall], SOLID))
        wall = other;
    blocks->tiles.is_wall[wall] = true;
    blocks->tiles.is_wall[other] |=
        is_bracket(squares->codes[wall]) && is_bracket(squares->codes[other]);
    if (!has_rival || blocks->tiles.is_wall[other] || mm_is_among(squares->codes[wall], SOLID) ||
        is_framed)
        return 12 * counts[wall] > width * height;
    char names[2][5] = {{0}};
    mm_utf8_put(names[0], squares->codes[wall]);
    mm_utf8_put(names[1], squares->codes[other]);
    return mm_fail(task,
                   "with no outer wall, there is no telling whether '%s' or '%s' is the wall: "
                   "write the walls as #",
                   names[0], names[1]);
}
