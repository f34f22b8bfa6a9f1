/* Walls as lines: +--+ with any posts or none, underscores and bars, or box-drawing characters. */
#include "drawings.h"
#include "text.h"

enum { ACROSS, DOWN };

/* The characters that reach out to the west, and to the north; and those with any level or upright
 * stroke. A plus has its strokes only in a row of other lines. */
#define WEST "-=_–—─━═╌┄╴╸┐┓╗╮┘┛╝╯┤┫╣┬┳╦┴┻╩┼╋╬"
#define NORTH "|¦│┃║╎┆╵╹└┗╚╰┘┛╝╯├┣╠┤┫╣┴┻╩┼╋╬"
#define LEVEL WEST "╶╺┌┏╔╭└┗╚╰├┣╠"
#define STAND_INS "!:Il" /* for a bar, in a drawing that has none */
#define TIPS "╴╵╶╷╸╹╺╻"
#define UPRIGHT NORTH "╷╻┌┏╔╭┐┓╗╮┬┳╦"

enum {
    REACHES_WEST = 1,
    REACHES_NORTH = 2,
    IS_LEVEL = 4,
    IS_UPRIGHT = 8,
    IS_PLUS = 16,
    IS_TIP = 32
};

typedef struct {
    uint32_t first, last, pitch;
} lines;

typedef struct {
    const mm_symbols *drawing;
    uint8_t strokes[MM_MOST_SYMBOLS];
    lines axes[2];
    bool underscored; /* a level wall then shares the last line of the cell above it */
} sketch;

static uint8_t strokes_of(const mm_symbols *drawing, unsigned symbol)
{
    const uint32_t code = drawing->codes[symbol];
    bool stands_in = mm_is_among(code, STAND_INS);
    for (unsigned other = 0; stands_in && other < drawing->kinds; other++)
        stands_in = !mm_is_among(drawing->codes[other], UPRIGHT);
    if (stands_in)
        return REACHES_NORTH | IS_UPRIGHT;
    return (uint8_t)(mm_is_among(code, WEST) * REACHES_WEST |
                     mm_is_among(code, NORTH) * REACHES_NORTH |
                     mm_is_among(code, LEVEL) * IS_LEVEL | mm_is_among(code, UPRIGHT) * IS_UPRIGHT |
                     (code == '+') * IS_PLUS | mm_is_among(code, TIPS) * IS_TIP);
}

bool mm_is_line_drawing(const mm_symbols *drawing)
{
    size_t counts[MM_MOST_SYMBOLS];
    size_t strokes = 0;
    size_t commonest_other = 0;
    unsigned seen = 0;
    mm_count_symbols(drawing, counts);
    for (unsigned symbol = MM_BLANK + 1; symbol < drawing->kinds; symbol++) {
        const unsigned own = strokes_of(drawing, symbol);
        seen |= own;
        strokes += own ? counts[symbol] : 0;
        if (!own && drawing->codes[symbol] != '.')
            commonest_other = MM_MAX(commonest_other, counts[symbol]);
    }
    return seen & IS_LEVEL && seen & IS_UPRIGHT && strokes > commonest_other;
}

static void add_line(lines *axis, uint32_t at)
{
    if (axis->first == UINT32_MAX)
        axis->first = axis->last = at;
    if (axis->pitch != 1)
        axis->pitch =
            mm_common_divisor(axis->pitch, MM_MAX(at, axis->first) - MM_MIN(at, axis->first));
    *axis = (lines){MM_MIN(axis->first, at), MM_MAX(axis->last, at), axis->pitch};
}

static uint8_t strokes_at(const sketch *in, uint32_t x, uint32_t y)
{
    return in->strokes[*mm_symbol_at(in->drawing, x, y)];
}

static void find_lines(sketch *in, mm_task *task)
{
    const mm_symbols *drawing = in->drawing;
    in->axes[ACROSS] = in->axes[DOWN] = (lines){.first = UINT32_MAX};
    for (uint32_t y = 0; y < drawing->height && mm_progress(task, "reading", y, drawing->height);
         y++) {
        unsigned in_row = 0;
        for (uint32_t x = 0; x < drawing->width; x++)
            in_row |= strokes_at(in, x, y);
        const bool has_posts =
            in_row & (IS_LEVEL | IS_TIP) || (in_row & IS_PLUS && !(in_row & IS_UPRIGHT));
        if (has_posts)
            add_line(&in->axes[DOWN], y);
        for (uint32_t x = 0; x < drawing->width; x++)
            if (strokes_at(in, x, y) & (has_posts ? IS_UPRIGHT | IS_PLUS | IS_TIP : IS_UPRIGHT))
                add_line(&in->axes[ACROSS], x);
    }
}

/* The characters that a square of the map stands for, along one axis. Where lines are adjacent,
 * the side between two shows in the second. */
static lines stretch_of(const sketch *in, int axis, uint32_t square)
{
    const lines all = in->axes[axis];
    const uint32_t line = all.first + square / 2 * all.pitch;
    if (square % 2 == 0)
        return (lines){line, line, 1};
    return (lines){line + 1,
                   line + all.pitch - (all.pitch > 1 && !(axis == DOWN && in->underscored)), 1};
}

static uint8_t read_square(const sketch *in, mm_tilemap *map, uint32_t col, uint32_t row)
{
    const bool is_post = col % 2 == 0 && row % 2 == 0;
    const unsigned wall = col % 2 == row % 2 ? 0 : col % 2 ? REACHES_WEST : REACHES_NORTH;
    const lines across = stretch_of(in, ACROSS, col);
    const lines down = stretch_of(in, DOWN, row);
    uint8_t mark = MM_BLANK;
    for (uint32_t y = down.first; y <= down.last; y++) {
        for (uint32_t x = across.first; x <= across.last; x++) {
            const uint8_t symbol = *mm_symbol_at(in->drawing, x, y);
            if (in->strokes[symbol] & wall || (is_post && (symbol || in->underscored)))
                return MM_WALL;
            const bool is_shared = row % 2 == 0 && in->underscored; /* with the cell above */
            if (symbol && !in->strokes[symbol] && !is_shared &&
                (!mark || in->drawing->codes[symbol] != '.'))
                mark = symbol;
        }
    }
    return in->drawing->codes[mark] == '#' ? MM_BLANK
                                           : mm_symbol_for(&map->squares, in->drawing->codes[mark]);
}

static void add_missing_posts(mm_tilemap *map)
{
    for (int64_t y = 0; y < map->squares.height; y += 2)
        for (int64_t x = 0; x < map->squares.width; x += 2)
            if (mm_tilemap_has_wall(map, x - 1, y) || mm_tilemap_has_wall(map, x + 1, y) ||
                mm_tilemap_has_wall(map, x, y - 1) || mm_tilemap_has_wall(map, x, y + 1))
                *mm_symbol_at(&map->squares, (size_t)x, (size_t)y) = MM_WALL;
}

static bool is_letter_at(const sketch *in, uint32_t x, uint32_t y)
{
    const uint32_t code =
        x < in->drawing->width ? in->drawing->codes[*mm_symbol_at(in->drawing, x, y)] : ' ';
    return code < 0x80 && mm_is_letter((char)code);
}

/* The middle square of the cell nearest to a character. */
static uint32_t nearest_cell(lines axis, uint32_t at)
{
    return (MM_CLAMP(at, axis.first + 1, axis.last) - axis.first - 1) / axis.pitch * 2 + 1;
}

/* One or two words beside the outer wall, such as Start and Exit, mark the cells next to them. */
static void add_labels(const sketch *in, mm_tilemap *map)
{
    const lines across = in->axes[ACROSS];
    const lines down = in->axes[DOWN];
    uint32_t words[3][2];
    size_t count = 0;
    for (uint32_t y = 0; y < in->drawing->height; y++)
        for (uint32_t x = 0; x < in->drawing->width && count < MM_COUNT(words); x++)
            if ((x < across.first || x > across.last || y < down.first || y > down.last) &&
                is_letter_at(in, x, y) && !is_letter_at(in, x - 1, y))
                memcpy(words[count++], (uint32_t[]){x, y}, sizeof *words);
    for (size_t i = 0; count < MM_COUNT(words) && i < count; i++)
        *mm_symbol_at(&map->squares, nearest_cell(across, words[i][0]),
                      nearest_cell(down, words[i][1])) =
            mm_symbol_for(&map->squares,
                          in->drawing->codes[*mm_symbol_at(in->drawing, words[i][0], words[i][1])]);
}

/* Only box-drawing characters can show walls on adjacent columns, and they or underscores on
 * adjacent rows. Otherwise such a pitch comes of one line that is out of step. */
static bool is_evenly_ruled(const sketch *in)
{
    bool has_corners = false;
    for (unsigned symbol = 0; symbol < in->drawing->kinds; symbol++)
        has_corners |= in->strokes[symbol] & IS_LEVEL && in->strokes[symbol] & IS_UPRIGHT;
    if (in->axes[ACROSS].pitch == 1)
        return has_corners && in->axes[DOWN].pitch == 1;
    return in->axes[DOWN].pitch > 1 || has_corners || in->underscored;
}

bool mm_read_line_drawing(mm_tilemap *map, const mm_symbols *drawing, mm_task *task)
{
    sketch in = {.drawing = drawing};
    size_t counts[MM_MOST_SYMBOLS];
    int64_t underscores = 0; /* less the other level strokes */
    mm_count_symbols(drawing, counts);
    for (unsigned symbol = 0; symbol < drawing->kinds; symbol++) {
        in.strokes[symbol] = strokes_of(drawing, symbol);
        if (in.strokes[symbol] & IS_LEVEL)
            underscores += (int64_t)counts[symbol] * (drawing->codes[symbol] == '_' ? 1 : -1);
    }
    in.underscored = underscores > 0;
    find_lines(&in, task);
    const lines across = in.axes[ACROSS];
    const lines down = in.axes[DOWN];
    if (!mm_ok(task) || across.pitch == 0 || down.pitch == 0)
        return mm_fail(task, "its lines enclose no cell");
    if (!is_evenly_ruled(&in))
        return mm_fail(
            task, "its posts are not evenly spaced: a line may be missing, or have lost a space");
    if (!mm_tilemap_init(map, (across.last - across.first) / across.pitch,
                         (down.last - down.first) / down.pitch, task))
        return false;
    for (uint32_t row = 0;
         row < map->squares.height && mm_progress(task, "reading", row, map->squares.height); row++)
        for (uint32_t col = 0; col < map->squares.width; col++)
            *mm_symbol_at(&map->squares, col, row) = read_square(&in, map, col, row);
    add_missing_posts(map);
    add_labels(&in, map);
    return mm_ok(task);
}
