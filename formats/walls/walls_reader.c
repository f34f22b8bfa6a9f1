/* The three dialects of the wall list (docs/formats.md), read in one pass. */
#include "walls_reader.h"
#include "text.h"

#include <inttypes.h>

enum { MOST_TITLE_CHARACTERS = 65536, LONGEST_TOKEN = 24 };

typedef enum { NUMBER, WORD, LINE_END, FILE_END } token_kind;

typedef struct {
    mm_source *source;
    int32_t ahead;
    uint64_t characters, hashes;

    token_kind kind;
    uint64_t line;
    uint64_t number;
    char text[LONGEST_TOKEN + 1];
} scanner;

static inline void step(scanner *scan)
{
    scan->ahead = mm_source_get(scan->source);
    scan->characters++;
}

static inline bool is_separator(int32_t code)
{
    return mm_is_blank(code) || code == ',' || code == ';' || code == '"' || code == '|' ||
           code == '(' || code == ')';
}

static inline bool ends_token(int32_t code)
{
    return code < '0' ? code <= '\n' || code == '#' || code == '/' || is_separator(code)
                      : code > '9' && is_separator(code);
}

/* Spreadsheets may write a whole number as 3.0. */
static void read_token(scanner *scan)
{
    size_t length = 0;
    bool point = false;
    scan->kind = mm_is_digit(scan->ahead) ? NUMBER : WORD;
    scan->number = 0;
    do {
        if (mm_is_digit(scan->ahead) && !point)
            scan->number =
                MM_MIN(scan->number * 10 + (uint64_t)(scan->ahead - '0'), UINT64_C(1) << 56);
        else if (scan->ahead == '.' && !point)
            point = true;
        else if (scan->ahead != '0')
            scan->kind = WORD;
        scan->text[length++] = (char)(scan->ahead > 0 && scan->ahead < 0x80 ? scan->ahead : '?');
        step(scan);
    } while (!ends_token(scan->ahead) && length < LONGEST_TOKEN);
    scan->text[length] = '\0';
    if (!ends_token(scan->ahead))
        scan->kind = WORD;
}

static void next(scanner *scan)
{
    while (is_separator(scan->ahead))
        step(scan);
    if (scan->ahead == '#' || scan->ahead == '/')
        for (; scan->ahead != '\n' && scan->ahead != MM_END; step(scan))
            scan->hashes += scan->ahead == '#';
    scan->line = scan->source->line - (scan->ahead == '\n');
    if (scan->ahead == MM_END) {
        scan->kind = FILE_END;
    } else if (scan->ahead == '\n') {
        scan->kind = LINE_END;
        step(scan);
    } else {
        read_token(scan);
    }
}

static void skip_line_ends(scanner *scan)
{
    while (scan->kind == LINE_END)
        next(scan);
}

static bool take_word(scanner *scan, const char *word)
{
    const bool found = scan->kind == WORD && mm_same_word(scan->text, word);
    if (found)
        next(scan);
    return found;
}

/* Takes up to `most` numbers, and returns how many there were. */
static size_t take_numbers(scanner *scan, uint64_t *numbers, size_t most, bool across_lines)
{
    for (size_t count = 0; count < most; count++, next(scan)) {
        if (across_lines)
            skip_line_ends(scan);
        if (scan->kind != NUMBER)
            return count;
        numbers[count] = scan->number;
    }
    return most;
}

typedef struct {
    bool keyworded; /* ROWS r COLS c */
    uint64_t size[2];
    uint64_t line;
} header;

static bool take_header(scanner *scan, header *head)
{
    head->line = scan->line;
    head->keyworded = !take_word(scan, "maze");
    if (!head->keyworded)
        return take_numbers(scan, head->size, 2, false) == 2 && scan->kind >= LINE_END;
    if (!take_word(scan, "rows") || take_numbers(scan, head->size, 1, true) != 1)
        return false;
    skip_line_ends(scan);
    return take_word(scan, "cols") && take_numbers(scan, head->size + 1, 1, true) == 1;
}

/* Whatever comes before the header is a title. */
static bool find_header(scanner *scan, header *head)
{
    for (next(scan); scan->kind != FILE_END && scan->characters < MOST_TITLE_CHARACTERS;
         next(scan)) {
        if (take_header(scan, head))
            return true;
        while (scan->kind < LINE_END && scan->characters < MOST_TITLE_CHARACTERS)
            next(scan);
    }
    return false;
}

/* A drawing may have such a header too. Its lines of # would pass for comments. */
bool mm_is_wall_list(mm_source *head)
{
    enum { HASHES_IN_A_DRAWING = 8 };
    scanner scan = {.source = head, .ahead = mm_source_get(head)};
    if (!find_header(&scan, &(header){0}))
        return false;
    scan.hashes = 0;
    skip_line_ends(&scan);
    if (scan.kind == FILE_END)
        return scan.hashes < HASHES_IN_A_DRAWING || scan.hashes * 4 < scan.characters;
    return scan.kind == NUMBER || mm_is_letter(scan.text[0]) ||
           (scan.text[0] == '-' && mm_is_digit(scan.text[1]));
}

static bool check_cell(const scanner *scan, const mm_grid *grid, uint64_t line,
                       const uint64_t at[2])
{
    return (at[0] < grid->rows && at[1] < grid->cols) ||
           mm_fail_at(scan->source, line,
                      "row %" PRIu64 ", column %" PRIu64
                      " is not in the grid of %u rows and %u columns",
                      at[0], at[1], grid->rows, grid->cols);
}

/* `cells` is row, column, row, column. */
static bool build_wall(const scanner *scan, mm_maze *maze, uint64_t line, const uint64_t cells[4])
{
    if (!check_cell(scan, &maze->grid, line, cells) ||
        !check_cell(scan, &maze->grid, line, cells + 2))
        return false;
    const uint64_t row = MM_MIN(cells[0], cells[2]);
    const uint64_t col = MM_MIN(cells[1], cells[3]);
    if (cells[0] + cells[1] + cells[2] + cells[3] != 2 * (row + col) + 1)
        return mm_fail_at(scan->source, line,
                          "cells %" PRIu64 ",%" PRIu64 " and %" PRIu64 ",%" PRIu64
                          " are not neighbours",
                          cells[0], cells[1], cells[2], cells[3]);
    mm_bit_clear(maze->open,
                 2 * (row * maze->grid.cols + col) + (cells[0] == cells[2] ? MM_EAST : MM_SOUTH));
    return true;
}

static bool build_side(const scanner *scan, mm_maze *maze, uint64_t line, const uint64_t record[2],
                       uint64_t *border_walls)
{
    static const unsigned sides[] = {MM_NORTH, MM_WEST, MM_SOUTH, MM_EAST};
    const mm_grid *grid = &maze->grid;
    if (!check_cell(scan, grid, line, (uint64_t[]){record[0] / grid->cols, record[0] % grid->cols}))
        return false;
    if (record[1] >= MM_COUNT(sides))
        return mm_fail_at(scan->source, line,
                          "the line is cut off, or %" PRIu64 " is not a side from 0 to 3",
                          record[1]);
    const mm_link link =
        mm_grid_link(grid, mm_grid_locate(grid, (mm_cell)record[0]), sides[record[1]]);
    if (link.cell == MM_NONE)
        ++*border_walls;
    else
        mm_bit_clear(maze->open, link.edge);
    return true;
}

static bool refuse_token(const scanner *scan, const char *wanted)
{
    if (mm_same_word(scan->text, "maze") || mm_same_word(scan->text, "rows"))
        return mm_fail_at(scan->source, scan->line,
                          "a second maze begins here: keep one maze in a file");
    return mm_fail_at(scan->source, scan->line, "expected %s, not '%s'", wanted, scan->text);
}

/* The first record decides between four numbers a line and two. A PATH file may follow. */
static bool read_numbered_walls(scanner *scan, mm_maze *maze)
{
    size_t width = 0;
    uint64_t first_line = 0;
    uint64_t border_walls = 0;
    for (skip_line_ends(scan); scan->kind != FILE_END && !take_word(scan, "path");
         skip_line_ends(scan)) {
        const uint64_t line = scan->line;
        uint64_t record[5];
        const size_t count = take_numbers(scan, record, MM_COUNT(record), false);
        if (scan->kind == WORD)
            return refuse_token(scan, "a row or column from 0");
        if (width == 0) {
            width = count == 2 ? 2 : 4;
            first_line = line;
        }
        if (count != width)
            return mm_fail_at(scan->source, line, "the line %s: a wall is %s",
                              count < width ? "is cut off" : "has too many numbers",
                              width == 4 ? "'row col row col'"
                                         : "'cell side', as the first one is");
        if (!(width == 4 ? build_wall(scan, maze, line, record)
                         : build_side(scan, maze, line, record, &border_walls)))
            return false;
    }
    return width != 2 || border_walls >= maze->grid.rows + maze->grid.cols ||
           mm_fail_at(scan->source, first_line,
                      "the line is cut off: a wall is 'row col row col', and a list of 'cell side' "
                      "would have the border too");
}

static bool read_keyworded_walls(scanner *scan, mm_maze *maze)
{
    const uint64_t cols = maze->grid.cols;
    for (skip_line_ends(scan); scan->kind != FILE_END; skip_line_ends(scan)) {
        const uint64_t line = scan->line;
        const bool wall = take_word(scan, "wall");
        if (!wall && !take_word(scan, "path"))
            return refuse_token(scan, "WALL or PATH");
        uint64_t cells[2];
        const size_t wanted = wall ? 2 : 1;
        if (take_numbers(scan, cells, wanted, true) != wanted)
            return mm_fail_at(scan->source, line,
                              "the line is cut off: a record is 'WALL cell cell' or 'PATH cell'");
        if (wall && !build_wall(scan, maze, line,
                                (uint64_t[]){cells[0] / cols, cells[0] % cols, cells[1] / cols,
                                             cells[1] % cols}))
            return false;
    }
    return true;
}

static void open_everything(mm_maze *maze)
{
    const size_t cols = maze->grid.cols;
    const size_t edges = mm_grid_edges(&maze->grid);
    memset(maze->open, 0xff, edges / 64 * sizeof *maze->open);
    maze->open[edges / 64] = ((mm_bits)1 << edges % 64) - 1;
    for (size_t cell = cols - 1; cell < maze->cells; cell += cols)
        mm_bit_clear(maze->open, 2 * cell + MM_EAST);
    for (size_t cell = maze->cells - cols; cell < maze->cells; cell++)
        mm_bit_clear(maze->open, 2 * cell + MM_SOUTH);
}

mm_maze *mm_read_wall_list(mm_source *source)
{
    scanner scan = {.source = source, .ahead = mm_source_get(source)};
    header head = {0};
    mm_grid grid;
    if (!find_header(&scan, &head))
        return (void)mm_fail_at(source, 1, "no header found"), NULL;
    if (!mm_grid_init(&grid, &mm_square, head.size[1], head.size[0], source->task)) {
        mm_source_blame(source, head.line);
        return NULL;
    }
    mm_maze *maze = mm_maze_new(&grid, source->task);
    if (!maze)
        return NULL;
    open_everything(maze);
    if ((head.keyworded ? read_keyworded_walls : read_numbered_walls)(&scan, maze) &&
        mm_ok(source->task))
        return maze;
    mm_maze_free(maze);
    return NULL;
}
