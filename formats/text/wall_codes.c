/* Mazes saved as four bits a cell, for the walls to its north (1), east (2), south (4) and west
 * (8). */
#include "drawings.h"
#include "text.h"

#define HEX_DIGITS "0123456789abcdefABCDEF"

enum { NORTH = 1, EAST = 2, SOUTH = 4, WEST = 8, SIDES = 4 };

static const mm_spot steps[SIDES] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

static uint8_t *square_of(const mm_tilemap *map, mm_spot cell, mm_spot step)
{
    return mm_symbol_at(&map->squares, (size_t)(2 * (int64_t)cell.col + 1 + step.col),
                        (size_t)(2 * (int64_t)cell.row + 1 + step.row));
}

/* Each inner wall is given twice. An open side that one cell has reported is marked meanwhile. */
static bool put_walls(mm_tilemap *map, mm_spot cell, unsigned walls, mm_task *task)
{
    const uint8_t open = mm_symbol_for(&map->squares, '.');
    for (unsigned side = 0; side < SIDES; side++) {
        uint8_t *square = square_of(map, cell, steps[side]);
        const uint8_t own = walls >> side & 1 ? MM_WALL : open;
        if (*square != MM_BLANK && *square != own)
            return mm_fail(
                task,
                "the cell in row %d, column %d and its neighbour disagree on the wall between them",
                cell.row, cell.col);
        *square = own;
        *square_of(map, cell, (mm_spot){side / 2 ? 1 : -1, side % 2 ? 1 : -1}) = MM_WALL;
    }
    return true;
}

static void put_letter(mm_tilemap *map, mm_spot cell, char letter)
{
    *square_of(map, cell, (mm_spot){0, 0}) = mm_symbol_for(&map->squares, (uint32_t)letter);
}

static const char *skip_blanks(const char *text)
{
    return text + strspn(text, " \t\n");
}

/* Steps past a number below 10 million, and what parts it from the one before. */
static bool take_number(const char **text, int32_t *number)
{
    const char *first = *text + strspn(*text, " \t\n,;()");
    const size_t digits = strspn(first, "0123456789");
    *number = 0;
    for (size_t i = 0; digits < 8 && i < digits; i++)
        *number = *number * 10 + first[i] - '0';
    *text = digits > 0 && digits < 8 ? first + digits : *text;
    return digits > 0 && digits < 8;
}

/* The first cell has a wall to its west, which tells these rows from a matrix of 0 and 1. */
bool mm_is_hex_row(const char *line)
{
    line += strspn(line, " \t");
    const char *end = line + strspn(line, HEX_DIGITS);
    return end > line && *line >= '8' && strchr("\n", end[strspn(end, " \t")]);
}

/* A short number above a longer row is a size. */
bool mm_is_hex_maze(const char *text)
{
    text = skip_blanks(text);
    const size_t length = strspn(text, HEX_DIGITS);
    const char *next = skip_blanks(text + length);
    return mm_is_hex_row(text) &&
           (length > strspn(text, "0123456789") || strspn(next, HEX_DIGITS) == length);
}

static bool is_on(const mm_tilemap *map, mm_spot cell)
{
    return (uint32_t)cell.col < map->squares.width / 2 &&
           (uint32_t)cell.row < map->squares.height / 2;
}

/* Whether both ends are in the grid, and the letters N, E, S and W, if any, lead from one to the
 * other. */
static bool leads(const mm_tilemap *map, mm_spot from, mm_spot to, const char *route)
{
    const bool has_route = *route && strchr("NESW", *route);
    for (; *route && strchr("NESW", *route) && is_on(map, from); route++) {
        const mm_spot step = steps[strcspn("NESW", (char[]){*route, 0})];
        from = (mm_spot){from.row + step.row, from.col + step.col};
    }
    return is_on(map, from) && is_on(map, to) && (!has_route || mm_same_spot(from, to));
}

static mm_spot swapped(mm_spot cell)
{
    return (mm_spot){cell.col, cell.row};
}

/* They are x,y, unless only row,column makes sense. */
static bool read_hex_ends(mm_tilemap *map, const char *text, mm_task *task)
{
    mm_spot ends[2];
    if (!*skip_blanks(text))
        return true;
    if (!take_number(&text, &ends[0].col) || !take_number(&text, &ends[0].row) ||
        !take_number(&text, &ends[1].col) || !take_number(&text, &ends[1].row))
        return mm_fail(task, "after the hex digits, which must have rows of one length, come the "
                             "start and finish as x,y");
    const char *route = text + strspn(text, " \t\n)");
    const bool swaps = !leads(map, ends[0], ends[1], route) &&
                       leads(map, swapped(ends[0]), swapped(ends[1]), route);
    for (size_t i = 0; i < 2; i++) {
        if (!swaps && !is_on(map, ends[i]))
            return mm_fail(task, "the end %d,%d is outside its grid", ends[i].col, ends[i].row);
        put_letter(map, swaps ? swapped(ends[i]) : ends[i], "SE"[i]);
    }
    return true;
}

static const char *after_hex_row(const char *row, size_t cols)
{
    return strspn(row, HEX_DIGITS) == cols && strchr(" \t\n", row[cols]) ? skip_blanks(row + cols)
                                                                         : NULL;
}

bool mm_read_hex_digits(mm_tilemap *map, const char *text, mm_task *task)
{
    text = skip_blanks(text);
    const size_t cols = strspn(text, HEX_DIGITS);
    size_t rows = 0;
    for (const char *row = text; (row = after_hex_row(row, cols));)
        rows++;
    if (!mm_tilemap_init(map, cols, rows, task))
        return false;
    for (size_t row = 0; row < rows && mm_progress(task, "reading", row, rows);
         row++, text = after_hex_row(text, cols))
        for (size_t col = 0; col < cols; col++)
            if (!put_walls(map, (mm_spot){(int32_t)row, (int32_t)col},
                           (unsigned)(mm_is_digit(text[col]) ? text[col] - '0'
                                                             : mm_lower(text[col]) - 'a' + 10),
                           task))
                return false;
    return mm_ok(task) && read_hex_ends(map, text, task);
}

/* A mouse starts at the bottom left, and makes for the middle cells. */
static void put_micromouse_ends(mm_tilemap *map, int32_t cols, int32_t rows)
{
    for (int32_t i = 0; i < 4; i++)
        put_letter(map, (mm_spot){(rows - i / 2) / 2, (cols - i % 2) / 2}, 'G');
    put_letter(map, (mm_spot){rows - 1, 0}, 'S');
}

/* A line is "x y north east south west", with y upward. */
static bool take_record(const char **text, mm_spot *cell, unsigned *walls)
{
    const char *line_end = skip_blanks(*text) + strcspn(skip_blanks(*text), "\n");
    bool sound = take_number(text, &cell->col) && take_number(text, &cell->row);
    *walls = 0;
    for (unsigned side = 0; sound && side < SIDES; side++) {
        int32_t wall;
        sound = take_number(text, &wall) && wall <= 1;
        *walls |= (unsigned)wall << side;
    }
    return sound && *text + strspn(*text, " \t,;") == line_end;
}

/* Returns how many records there are, or 0 if there is anything else. */
static size_t measure_list(const char *text, mm_spot *size)
{
    size_t count = 0;
    *size = (mm_spot){0, 0};
    for (mm_spot cell; *(text + strspn(text, " \t\n,;")); count++) {
        if (!take_record(&text, &cell, &(unsigned){0}))
            return 0;
        text += strspn(text, " \t,;");
        *size = (mm_spot){MM_MAX(size->row, cell.row + 1), MM_MAX(size->col, cell.col + 1)};
    }
    return count;
}

bool mm_is_micromouse_list(const char *text)
{
    mm_spot size;
    return measure_list(text, &size) > 0 && MM_MAX(size.row, size.col) > 2;
}

bool mm_read_micromouse_list(mm_tilemap *map, const char *text, mm_task *task)
{
    mm_spot size;
    const size_t count = measure_list(text, &size);
    if (count != (uint64_t)size.row * (uint64_t)size.col)
        return mm_fail(task, "it has %zu lines for %d x %d cells", count, size.col, size.row);
    if (!mm_tilemap_init(map, (uint64_t)size.col, (uint64_t)size.row, task))
        return false;
    for (size_t i = 0; i < count && mm_tick(task, "reading", i, count); i++) {
        mm_spot cell;
        unsigned walls;
        take_record(&text, &cell, &walls);
        text += strspn(text, " \t,;");
        cell.row = size.row - 1 - cell.row;
        if (*square_of(map, cell, (mm_spot){0, 0}) != MM_BLANK)
            return mm_fail(task, "it has two lines for the cell %d %d", cell.col,
                           size.row - 1 - cell.row);
        put_letter(map, cell, '.');
        if (!put_walls(map, cell, walls, task))
            return false;
    }
    put_micromouse_ends(map, size.col, size.row);
    return mm_ok(task);
}

static int32_t binary_side(mm_bytes file)
{
    return file.size == (size_t)16 * 16 ? 16 : file.size == (size_t)32 * 32 ? 32 : 0;
}

/* A byte a cell, column by column from the bottom left. It has no mark but its outer wall. */
bool mm_is_micromouse_binary(mm_bytes file)
{
    const size_t side = (size_t)binary_side(file);
    bool walled = side > 0;
    for (size_t i = 0; i < side; i++)
        walled &= file.data[i] & WEST && file.data[file.size - 1 - i] & EAST &&
                  file.data[i * side] & SOUTH && file.data[i * side + side - 1] & NORTH;
    for (size_t i = 0; walled && i < file.size; i++)
        if (file.data[i] < '\t')
            return true;
    return false;
}

bool mm_read_micromouse_binary(mm_tilemap *map, mm_bytes file, mm_task *task)
{
    const int32_t side = binary_side(file);
    if (!mm_tilemap_init(map, (uint64_t)side, (uint64_t)side, task))
        return false;
    for (int32_t i = 0; i < side * side; i++)
        if (!put_walls(map, (mm_spot){side - 1 - i % side, i / side}, file.data[i], task))
            return false;
    put_micromouse_ends(map, side, side);
    return true;
}
