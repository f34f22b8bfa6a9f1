/* What mazemake's JSON means. Unknown keys are ignored, as are "solution" and "crossings", which
 * follow from the passages. */
#include "json_reader.h"
#include "format.h"
#include "json_exercise.h"
#include "json_mesh.h"
#include "json_rule.h"
#include "picture_fonts.h"
#include "sums.h"

#include <stdlib.h>

typedef enum {
    VERSION,
    RECIPE,
    GRID,
    ROWS,
    COLS,
    RINGS,
    MASK,
    MESH,
    ROADS,
    CELLS,
    PASSAGES,
    START,
    START_GAP,
    FINISH,
    FINISH_GAP,
    KEYS
} key;

static const char *const key_names[KEYS] = {
    "mazemake", "recipe", "grid",     "rows",  "cols",      "rings",  "mask",      "mesh",
    "roads",    "cells",  "passages", "start", "start_gap", "finish", "finish_gap"};

typedef struct {
    mm_json text;
    mm_task *task;
    const char *members[KEYS];
    mm_maze *maze;
    mm_cell *cells; /* by place in "cells" */
} reader;

#define WRONG(json, value, ...) MM_WRONG_JSON(&(json)->text, value, __VA_ARGS__)

static bool check_version(const reader *json)
{
    const char *value = json->members[VERSION];
    const uint32_t version = mm_json_whole(value);
    if (version == MM_NONE || version == 0)
        return WRONG(json, value,
                     "this is not mazemake's JSON: it has no \"mazemake\" version number");
    return version <= MM_JSON_VERSION || WRONG(json, value,
                                               "the file is version %u, newer than the version %d "
                                               "that this mazemake reads: upgrade mazemake",
                                               version, MM_JSON_VERSION);
}

static mm_point center_at(const char *pair)
{
    const char *x = mm_json_first(pair, '[');
    return (mm_point){mm_json_number(x), mm_json_number(mm_json_next(x))};
}

/* With no size given, the cells are a plain square maze's, and the first row shows its width. */
static mm_size infer_size(const reader *json)
{
    const char *first = mm_json_first(json->members[CELLS], '[');
    const double top = center_at(first).y;
    uint32_t cols = 1;
    for (const char *at = mm_json_next(first);
         at && cols <= MM_MAX_SIDE_CELLS && center_at(at).y == top; at = mm_json_next(at))
        cols++;
    return (mm_size){cols, (uint32_t)(mm_json_count(json->members[CELLS]) / cols)};
}

static const mm_grid_kind *read_kind(const reader *json)
{
    char *name = mm_json_string(&json->text, json->members[GRID]);
    const mm_grid_kind *kind = &mm_square;
    for (size_t i = 0; json->members[GRID] && (kind = mm_grid_kind_at(i)) &&
                       !(name && mm_same_word(name, kind->name));)
        i++;
    kind = name && mm_same_word(name, mm_fitted.name) ? &mm_fitted : kind;
    free(name);
    return kind;
}

static bool read_mesh(reader *json, const mm_grid_kind *kind)
{
    const char *value = json->members[kind->has_roads ? ROADS : MESH];
    mm_mesh *mesh = mm_read_json_mesh(&json->text, value, json->members[CELLS], kind->has_roads);
    mm_grid grid;
    if (!mesh)
        return false;
    if (!mm_mesh_grid(mesh, kind, &grid, json->task))
        return mm_source_blame(json->text.source, mm_json_line(&json->text, value)), false;
    json->maze = mm_maze_new(&grid, json->task);
    return json->maze != NULL;
}

static bool read_grid(reader *json)
{
    const char *const *members = json->members;
    const mm_grid_kind *kind = read_kind(json);
    if (!kind || (kind->has_boxes && mm_json_whole(members[VERSION]) < 3))
        return WRONG(json, members[GRID], "\"grid\" names none that --grid takes");
    if (kind->is_mesh)
        return read_mesh(json, kind);
    const bool rings = mm_has_rings(kind);
    const mm_size size = !members[GRID] && members[CELLS]
                             ? infer_size(json)
                             : (mm_size){mm_json_whole(members[rings ? RINGS : COLS]),
                                         mm_json_whole(members[rings ? RINGS : ROWS])};
    if (size.rows == MM_NONE || size.cols == MM_NONE)
        return WRONG(json, members[GRID], "the grid needs whole numbers for %s",
                     rings ? "\"rings\"" : "\"rows\" and \"cols\"");
    mm_grid grid;
    if (!mm_grid_init(&grid, kind, size.cols, size.rows, json->task))
        return mm_source_blame(json->text.source, mm_json_line(&json->text, members[GRID])), false;
    if (grid.cells > MM_MOST_JSON_CELLS)
        return WRONG(json, members[GRID], "%u cells are too many for JSON: the limit is 4 million",
                     grid.cells);
    json->maze = mm_maze_new(&grid, json->task);
    return json->maze != NULL;
}

static bool fill_mask_row(const reader *json, const char *value, uint32_t row, mm_bits *inside)
{
    const uint32_t cols = json->maze->grid.cols;
    char *line = mm_json_string(&json->text, value);
    const bool sound = line && strspn(line, "#.") == cols && !line[cols];
    for (uint32_t col = 0; sound && col < cols; col++)
        if (line[col] == '#')
            mm_bit_set(inside, row * cols + col);
    free(line);
    return sound || WRONG(json, value, "row %u of \"mask\" is not %u of '#' and '.'", row, cols);
}

static bool fill_mask(const reader *json, const char *mask, mm_bits *inside)
{
    const mm_grid *grid = &json->maze->grid;
    if (mm_has_rings(grid->kind) || grid->kind->is_mesh || mm_json_count(mask) != grid->rows)
        return WRONG(json, mask, "\"mask\" does not have the grid's rows");
    uint32_t row = 0;
    for (const char *at = mm_json_first(mask, '['); at; at = mm_json_next(at))
        if (!fill_mask_row(json, at, row++, inside))
            return false;
    return mm_bits_count(inside, grid->cells) > 0 ||
           WRONG(json, mask, "\"mask\" has no cell in it");
}

static bool read_mask(const reader *json)
{
    if (mm_json_is_null(json->members[MASK]))
        return true;
    mm_bits *inside = mm_bits_new(json->task, json->maze->grid.cells);
    if (inside && fill_mask(json, json->members[MASK], inside))
        return mm_maze_set_outline(json->maze, inside, json->task);
    free(inside);
    return false;
}

/* Centres may be shifted as a whole, but must lie as the grid's do: passages count on the order. */
static bool check_centers(const reader *json, const char *centers)
{
    const mm_maze *maze = json->maze;
    if (mm_json_count(centers) != maze->cells)
        return WRONG(json, centers, "\"cells\" lists %zu, but the grid has %u",
                     mm_json_count(centers), maze->cells);
    mm_point first = {0, 0};
    uint32_t index = 0;
    for (const char *at = mm_json_first(centers, '[');
         at && mm_tick(json->task, "reading", index, maze->cells); at = mm_json_next(at), index++) {
        const mm_position center = mm_grid_center(&maze->grid, json->cells[index]);
        const mm_point shift = mm_offset(
            center_at(at), (mm_point){(double)center.x, (double)center.y}, -1.0 / MM_UNIT);
        first = index == 0 ? shift : first;
        if (!(mm_distance(shift, first) < 0.2))
            return WRONG(json, at, "cell %u is not the [x, y] of the grid's next cell", index);
    }
    return mm_ok(json->task);
}

static bool read_cells(reader *json)
{
    const mm_maze *maze = json->maze;
    json->cells = mm_alloc(json->task, maze->cells, sizeof *json->cells);
    for (mm_cell cell = 0, count = 0; json->cells && cell < maze->grid.cells; cell++)
        if (mm_maze_has(maze, cell))
            json->cells[count++] = cell;
    return json->cells && (!json->members[CELLS] || check_centers(json, json->members[CELLS]));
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
    return mm_maze_add_crossing(maze, middle, under, json->task);
}

/* Tunnels need the other passages in place, so the first round only finds whether there are any. */
static bool read_passages(const reader *json, bool *tunnels)
{
    const char *passages = json->members[PASSAGES];
    const bool second_round = *tunnels;
    if (!passages || *passages != '[')
        return WRONG(json, passages, "there is no list of \"passages\"");
    size_t index = 0;
    for (const char *pair = mm_json_first(passages, '[');
         pair && mm_tick(json->task, "reading", index, json->maze->cells);
         pair = mm_json_next(pair), index++) {
        const char *first = mm_json_first(pair, '[');
        const mm_cell a = mm_json_cell(json->maze, json->cells, first);
        const mm_cell b = mm_json_cell(json->maze, json->cells, mm_json_next(first));
        if (mm_json_count(pair) != 2 || a == MM_NONE || b == MM_NONE)
            return WRONG(json, pair, "passage %zu is not two cells in the grid, from 0 to %u",
                         index, json->maze->cells - 1);
        const mm_edge edge = mm_maze_edge_between(json->maze, a, b);
        *tunnels |= edge == MM_NONE;
        if (edge != MM_NONE)
            mm_bit_set(json->maze->open, edge);
        else if (second_round && !add_tunnel(json, MM_MIN(a, b), MM_MAX(a, b)))
            return WRONG(json, pair, "cells %u and %u are not neighbours", mm_json_whole(first),
                         mm_json_whole(mm_json_next(first)));
    }
    return mm_ok(json->task);
}

/* The key after an end's own is its gap's. */
static bool read_end(const reader *json, mm_end *end, key which)
{
    const mm_grid *grid = &json->maze->grid;
    const char *gap = json->members[which + 1];
    const mm_cell cell = mm_json_cell(json->maze, json->cells, json->members[which]);
    if (cell == MM_NONE)
        return WRONG(json, json->members[which], "\"%s\" is not a cell in the grid, from 0 to %u",
                     key_names[which], json->maze->cells - 1);
    mm_end_put(json->maze, end, cell, MM_AT_SPOT, gap != NULL);
    if (mm_json_is_null(gap))
        return true;
    const uint32_t side = mm_json_whole(gap);
    if (side >= grid->kind->sides ||
        !mm_maze_faces_out(json->maze, mm_grid_locate(grid, cell), side))
        return WRONG(json, gap, "\"%s\" is not a side on the outer wall", key_names[which + 1]);
    end->gap = side;
    return true;
}

static bool read_ends(const reader *json)
{
    if (!json->members[START] && !json->members[FINISH])
        return mm_ends_place(json->maze, &(mm_ends_request){0}, 0, false, json->task);
    return read_end(json, &json->maze->start, START) && read_end(json, &json->maze->finish, FINISH);
}

static bool read_recipe(const reader *json, bool (*is_option)(const char *name))
{
    uint64_t count = 0;
    for (const char *at = mm_json_first(json->members[RECIPE], '{');
         at && mm_tick(json->task, "reading", count++, UINT64_MAX); at = mm_json_next(at)) {
        char *name = mm_json_string(&json->text, at);
        at = mm_json_next(at);
        char *value = name && is_option(name) ? mm_json_string(&json->text, at) : NULL;
        if (value && mm_ok(json->task))
            mm_pairs_set(&json->maze->record, name, value, json->task);
        free(name);
        free(value);
    }
    return mm_ok(json->task);
}

/* Before version 3, pictures were Symbola's, and sums were drawn in one manner. */
static bool migrate_recipe(const reader *json)
{
    mm_pairs *record = &json->maze->record;
    const char *sums = mm_former_sums(mm_pairs_get(record, "quiz"));
    return mm_json_whole(json->members[VERSION]) >= 3 || record->count == 0 ||
           ((!sums || mm_pairs_set(record, "quiz", sums, json->task)) &&
            (mm_pairs_get(record, "picture-font") ||
             mm_pairs_set(record, "picture-font", MM_SYMBOLA_NAME, json->task)));
}

/* In earlier versions these keys are unknown, and may be anybody's. */
static bool read_exercise(const reader *json)
{
    const uint32_t version = mm_json_whole(json->members[VERSION]);
    return (version < 2 || mm_read_json_exercise(&json->text, json->maze, json->cells)) &&
           (version < 3 || mm_read_json_rule(&json->text, json->maze, json->cells));
}

mm_maze *mm_read_json(mm_source *source, bool (*is_option)(const char *name))
{
    reader json = {.task = source->task};
    bool tunnels = false;
    const bool read = mm_json_open(&json.text, source, MM_MOST_JSON_BYTES) &&
                      mm_json_members(&json.text, json.text.root, key_names, json.members, KEYS) &&
                      check_version(&json) && read_grid(&json) && read_mask(&json) &&
                      read_cells(&json) && read_passages(&json, &tunnels) &&
                      (!tunnels || read_passages(&json, &tunnels)) && read_ends(&json) &&
                      read_recipe(&json, is_option) && migrate_recipe(&json) &&
                      read_exercise(&json);
    free(json.text.text);
    free(json.cells);
    if (read)
        return json.maze;
    mm_maze_free(json.maze);
    return NULL;
}
