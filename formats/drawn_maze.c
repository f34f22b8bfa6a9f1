#include "drawn_maze.h"
#include "drawings.h"
#include "png_pixels.h"
#include "solve.h"
#include "tile_picture.h"

#include <stdlib.h>

typedef struct {
    mm_source *source;
    mm_task *task;
    mm_tilemap map;
    mm_blocks blocks;
    mm_maze *maze;
    bool is_unknown;
    bool is_blamed; /* its error names the file already */
} reader;

static bool refuse_unknown(reader *in, const char *what)
{
    in->is_blamed = in->is_unknown = true;
    return mm_fail_at(
        in->source, 1,
        "%s: a saved maze is a wall list ('MAZE rows cols' or 'ROWS r COLS c'), "
        "mazemake's JSON, a drawing in lines or blocks, hex digits, a micromouse file or a PNG",
        what);
}

/* Three pairs of numbers above a drawing are its size, start and finish, all in the same order. */
static void mark_listed_ends(mm_blocks *blocks, const mm_drawing_text *found)
{
    mm_symbols *squares = &blocks->tiles.squares;
    const uint32_t(*pairs)[2] = found->header;
    const size_t x = pairs[0][0] != squares->width;
    if (found->header_count < 3 || pairs[0][x] != squares->width || pairs[0][!x] != squares->height)
        return;
    for (size_t end = 1; end <= 2; end++)
        if (pairs[end][x] < squares->width && pairs[end][!x] < squares->height)
            *mm_symbol_at(squares, pairs[end][x], pairs[end][!x]) =
                mm_symbol_for(squares, end == 1 ? 'S' : 'E');
}

static void read_drawing(reader *in, const mm_drawing_text *found)
{
    mm_symbols *drawing = &in->blocks.tiles.squares;
    in->is_blamed = !mm_read_symbols(drawing, found->text, found->line, in->source);
    if (in->is_blamed)
        return;
    if (mm_is_line_drawing(drawing)) {
        mm_read_line_drawing(&in->map, drawing, in->task);
    } else if (mm_blocks_from_text(&in->blocks, *drawing, in->task)) {
        mark_listed_ends(&in->blocks, found);
        in->maze = mm_read_blocks(&in->map, &in->blocks, in->task);
    } else if (mm_ok(in->task)) {
        refuse_unknown(in, "no header or drawing found");
    }
}

static void read_text(reader *in)
{
    size_t size;
    char *text = mm_source_text(in->source, MM_MOST_FILE_BYTES, &size);
    const char *first = text ? text + strspn(text, " \t\n") : "";
    mm_drawing_text found;
    in->is_unknown = !text;
    if (text && !*first)
        refuse_unknown(in, "the file is empty");
    else if (strncmp(first, "PATH ", 5) == 0)
        refuse_unknown(in, "this is a route, not a maze");
    else if (!text || !mm_find_drawing(&found, text, in->source))
        in->is_blamed = true;
    else if (mm_is_hex_maze(found.text))
        mm_read_hex_digits(&in->map, found.text, in->task);
    else if (mm_is_micromouse_list(found.text))
        mm_read_micromouse_list(&in->map, found.text, in->task);
    else
        read_drawing(in, &found);
    free(text);
}

static void read_picture(reader *in)
{
    size_t size;
    char *bytes = mm_source_bytes(in->source, MM_MOST_FILE_BYTES, &size);
    in->is_blamed = !bytes;
    if (bytes &&
        mm_blocks_from_png(&in->blocks, (mm_bytes){(const uint8_t *)bytes, size}, in->task))
        in->maze = mm_read_blocks(&in->map, &in->blocks, in->task);
    free(bytes);
}

/* Nobody saves such a maze on purpose, so it is the likeliest sign of a misreading. */
static void check_route(const mm_maze *maze, const mm_source *source)
{
    mm_route route;
    if (mm_solve(maze, &route, source->task) && route.length == 0)
        mm_warn(source->task,
                "%s, read as %u rows of %u cells, has no route between the ends that it shows",
                source->name, maze->grid.rows, maze->grid.cols);
    mm_route_free(&route);
}

mm_maze *mm_read_drawn_maze(mm_source *source, const mm_ends_request *given, bool *is_drawing)
{
    mm_task *task = source->task;
    reader in = {.source = source, .task = task};
    const mm_source head = mm_source_head(source);
    const mm_bytes first = {head.next, head.size};
    if (mm_is_png(first))
        read_picture(&in);
    else if (mm_is_micromouse_binary(first))
        mm_read_micromouse_binary(&in.map, first, task);
    else
        read_text(&in);
    free(in.blocks.tiles.squares.items);
    if (!in.maze && mm_ok(task))
        in.maze = mm_tilemap_maze(&in.map, &(bool){false}, task);
    *is_drawing = !in.is_unknown;
    if (in.maze && mm_tilemap_ends(&in.map, in.maze, given, source->name, task))
        check_route(in.maze, source);
    free(in.map.squares.items);
    if (mm_ok(task))
        return in.maze;
    if (!in.is_blamed)
        mm_source_blame(source, 0);
    mm_maze_free(in.maze);
    return NULL;
}
