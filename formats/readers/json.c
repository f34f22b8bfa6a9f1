/* Jansson parses; this checks what the file means. Unknown keys are ignored, as are "solution" and
 * "crossings", which follow from the passages. */
#include "format.h"
#include "json_lines.h"
#include "options/recipe.h"
#include "readers.h"

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>

typedef struct {
    mm_source *source;
    uint64_t first_line;
    char *text;
    size_t size, parsed;
    json_t *root;
    mm_maze *maze;
    mm_cell *cells; /* by place in "cells" */
} reader;

#define WHOLE_KEY SIZE_MAX

static void blame(const reader *json, const char *key, size_t item)
{
    mm_source_blame(json->source, json->first_line + mm_json_lines_before(json->text, key, item));
}

#define WRONG(json, key, item, ...)                                                                \
    ((void)mm_fail((json)->source->task, __VA_ARGS__), blame(json, key, item), false)

static json_t *member(const reader *json, const char *key)
{
    return json_object_get(json->root, key);
}

/* MM_NONE unless it is a whole number from 0. Some tools write every number as 3.0. */
static uint32_t whole(const json_t *value)
{
    const double number = json_is_number(value) ? json_number_value(value) : -1;
    return number >= 0 && number < MM_NONE && number == floor(number) ? (uint32_t)number : MM_NONE;
}

static size_t feed(void *buffer, size_t size, void *context)
{
    reader *json = context;
    if (json->parsed % (1 << 20) < size &&
        !mm_progress(json->source->task, "reading", json->parsed, json->size))
        return (size_t)-1;
    size = MM_MIN(size, json->size - json->parsed);
    memcpy(buffer, json->text + json->parsed, size);
    json->parsed += size;
    return size;
}

static bool parse(reader *json)
{
    json_error_t error;
    errno = 0;
    json->root = json_load_callback(feed, json, JSON_REJECT_DUPLICATES, &error);
    /* Jansson reports a failed allocation as bad syntax, or not at all. */
    if (errno == ENOMEM && (!json->root || json->size < 1 << 20))
        return mm_out_of_memory(json->source->task);
    if (!json->root)
        return mm_fail_at(json->source, json->first_line + (uint64_t)MM_MAX(error.line, 1) - 1,
                          "not valid JSON: %s", error.text);
    const uint32_t version = whole(member(json, "mazemake"));
    if (version == MM_NONE || version == 0)
        return WRONG(json, "mazemake", WHOLE_KEY,
                     "this is not mazemake's JSON: it has no \"mazemake\" version number");
    return version <= MM_JSON_VERSION || WRONG(json, "mazemake", WHOLE_KEY,
                                               "the file is version %u, newer than the version %d "
                                               "that this mazemake reads: upgrade mazemake",
                                               version, MM_JSON_VERSION);
}

/* Without a "grid", the cells are a plain square maze's, and the first row shows its width. */
static void infer_size(const json_t *cells, uint32_t *cols, uint32_t *rows)
{
    const double top = json_number_value(json_array_get(json_array_get(cells, 0), 1));
    const size_t count = json_array_size(cells);
    for (*cols = 1; *cols < count &&
                    json_number_value(json_array_get(json_array_get(cells, *cols), 1)) == top;)
        ++*cols;
    *rows = (uint32_t)(count / *cols);
}

static bool read_grid(reader *json)
{
    const mm_grid_kind *kind = &mm_square;
    uint32_t cols;
    uint32_t rows;
    if (member(json, "grid")) {
        const char *name = json_string_value(member(json, "grid"));
        for (size_t i = 0;
             (kind = mm_grid_kind_at(i)) && !(name && mm_same_word(name, kind->name));)
            i++;
        if (!kind)
            return WRONG(json, "grid", WHOLE_KEY, "\"grid\" is not square, hex, triangle or polar");
        rows = whole(member(json, mm_has_rings(kind) ? "rings" : "rows"));
        cols = mm_has_rings(kind) ? rows : whole(member(json, "cols"));
        if (rows == MM_NONE || cols == MM_NONE)
            return WRONG(json, "grid", WHOLE_KEY, "the grid needs whole numbers for %s",
                         mm_has_rings(kind) ? "\"rings\"" : "\"rows\" and \"cols\"");
    } else {
        infer_size(member(json, "cells"), &cols, &rows);
    }
    mm_grid grid;
    if (!mm_grid_init(&grid, kind, cols, rows, json->source->task))
        return blame(json, "grid", WHOLE_KEY), false;
    if (grid.cells > MM_MOST_JSON_CELLS)
        return WRONG(json, "grid", WHOLE_KEY,
                     "%u cells are too many for JSON: the limit is 4 million", grid.cells);
    json->maze = mm_maze_new(&grid, json->source->task);
    return json->maze != NULL;
}

static bool fill_mask(const reader *json, const json_t *mask, mm_bits *inside)
{
    const mm_grid *grid = &json->maze->grid;
    if (mm_has_rings(grid->kind) || json_array_size(mask) != grid->rows)
        return WRONG(json, "mask", WHOLE_KEY, "\"mask\" does not have the grid's rows");
    for (uint32_t row = 0; row < grid->rows; row++) {
        const char *line = json_string_value(json_array_get(mask, row));
        if (!line || strspn(line, "#.") != grid->cols || line[grid->cols])
            return WRONG(json, "mask", row, "row %u of \"mask\" is not %u of '#' and '.'", row,
                         grid->cols);
        for (uint32_t col = 0; col < grid->cols; col++)
            if (line[col] == '#')
                mm_bit_set(inside, row * grid->cols + col);
    }
    return mm_bits_count(inside, grid->cells) > 0 ||
           WRONG(json, "mask", WHOLE_KEY, "\"mask\" has no cell in it");
}

static bool read_mask(const reader *json)
{
    const json_t *mask = member(json, "mask");
    if (!mask || json_is_null(mask))
        return true;
    mm_bits *inside = mm_bits_new(json->source->task, json->maze->grid.cells);
    if (inside && fill_mask(json, mask, inside))
        return mm_maze_set_outline(json->maze, inside, json->source->task);
    free(inside);
    return false;
}

/* Centres may be shifted as a whole, but must lie as the grid's do: passages count on the order. */
static bool read_cells(reader *json)
{
    const mm_maze *maze = json->maze;
    const json_t *centers = member(json, "cells");
    if (json_array_size(centers) != maze->cells)
        return WRONG(json, "cells", WHOLE_KEY, "\"cells\" lists %zu, but the grid has %u",
                     json_array_size(centers), maze->cells);
    json->cells = mm_alloc(json->source->task, maze->cells, sizeof *json->cells);
    mm_point first = {0, 0};
    for (mm_cell cell = 0, count = 0; json->cells && cell < maze->grid.cells; cell++) {
        if (!mm_maze_has(maze, cell))
            continue;
        const json_t *x = json_array_get(json_array_get(centers, count), 0);
        const json_t *y = json_array_get(json_array_get(centers, count), 1);
        const mm_position center = mm_grid_center(&maze->grid, cell);
        const mm_point shift = {json_number_value(x) - (double)center.x / MM_UNIT,
                                json_number_value(y) - (double)center.y / MM_UNIT};
        first = count == 0 ? shift : first;
        if (!json_is_number(x) || !json_is_number(y) || !(mm_distance(shift, first) < 0.2))
            return WRONG(json, "cells", count, "cell %u is not the [x, y] of the grid's next cell",
                         count);
        json->cells[count++] = cell;
    }
    return json->cells != NULL;
}

static mm_cell cell_at(const reader *json, const json_t *index)
{
    return whole(index) < json->maze->cells ? json->cells[whole(index)] : MM_NONE;
}

/* A passage may skip one cell in a straight line, if a passage runs straight across that one. */
static bool add_tunnel(const reader *json, mm_cell low, mm_cell high)
{
    mm_maze *maze = json->maze;
    const mm_cell middle = low + (high - low) / 2;
    mm_exit around[MM_MAX_SIDES];
    if (maze->grid.kind != &mm_square || !mm_maze_has(maze, middle) ||
        mm_maze_neighbors(maze, middle, around) != 4)
        return false;
    const unsigned under = high - low == 2 ? MM_EAST : MM_SOUTH;
    if (around[under].cell != high || around[under ^ 2].cell != low)
        return false;
    if (mm_maze_is_crossing(maze, middle))
        return mm_bit(maze->tunnel, around[under].edge);
    for (unsigned side = 0; side < 4; side++)
        if (mm_maze_is_crossing(maze, around[side].cell) ||
            mm_bit(maze->open, around[side].edge) == (side % 2 == under))
            return false;
    return mm_maze_add_crossing(maze, middle, under, json->source->task);
}

static bool read_passages(const reader *json, bool tunnels)
{
    const json_t *passages = member(json, "passages");
    if (!json_is_array(passages))
        return WRONG(json, "passages", WHOLE_KEY, "there is no list of \"passages\"");
    for (size_t i = 0; i < json_array_size(passages); i++) {
        const json_t *pair = json_array_get(passages, i);
        const mm_cell a = cell_at(json, json_array_get(pair, 0));
        const mm_cell b = cell_at(json, json_array_get(pair, 1));
        if (json_array_size(pair) != 2 || a == MM_NONE || b == MM_NONE)
            return WRONG(json, "passages", i,
                         "passage %zu is not two cells in the grid, from 0 to %u", i,
                         json->maze->cells - 1);
        const mm_edge edge = mm_maze_edge_between(json->maze, a, b);
        if (edge != MM_NONE)
            mm_bit_set(json->maze->open, edge);
        else if (tunnels && !add_tunnel(json, MM_MIN(a, b), MM_MAX(a, b)))
            return WRONG(json, "passages", i, "cells %u and %u are not neighbours",
                         whole(json_array_get(pair, 0)), whole(json_array_get(pair, 1)));
    }
    return true;
}

static bool read_end(const reader *json, mm_end *end, const char *key, const char *gap_key)
{
    const mm_grid *grid = &json->maze->grid;
    const mm_cell cell = cell_at(json, member(json, key));
    if (cell == MM_NONE)
        return WRONG(json, key, WHOLE_KEY, "\"%s\" is not a cell in the grid, from 0 to %u", key,
                     json->maze->cells - 1);
    const json_t *gap = member(json, gap_key);
    mm_end_put(json->maze, end, cell, MM_AT_SPOT, gap != NULL);
    if (!gap || json_is_null(gap))
        return true;
    if (whole(gap) >= grid->kind->sides ||
        !mm_maze_faces_out(json->maze, mm_grid_locate(grid, cell), whole(gap)))
        return WRONG(json, gap_key, WHOLE_KEY, "\"%s\" is not a side on the outer wall", gap_key);
    end->gap = whole(gap);
    return true;
}

static bool read_recipe(const reader *json)
{
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        const char *value = json_string_value(
            json_object_get(member(json, "recipe"), mm_option_table[id].about.name));
        if (value && !mm_restore_recipe(json->maze, id, value, json->source->task))
            return false;
    }
    return true;
}

mm_maze *mm_read_json(mm_source *source)
{
    reader json = {.source = source, .first_line = source->line};
    json.text = mm_source_text(source, '{', MM_MOST_JSON_BYTES, &json.size);
    const bool read =
        json.text && parse(&json) && read_grid(&json) && read_mask(&json) && read_cells(&json) &&
        read_passages(&json, false) && read_passages(&json, true) &&
        read_end(&json, &json.maze->start, "start", "start_gap") &&
        read_end(&json, &json.maze->finish, "finish", "finish_gap") && read_recipe(&json);
    json_decref(json.root);
    free(json.text);
    free(json.cells);
    if (read)
        return json.maze;
    mazemake_maze_free(json.maze);
    return NULL;
}
