/* Mazes in characters. Both formats show a board of 2 * rows + 1 by 2 * cols + 1 squares, with the
 * cells at odd places and the posts at even ones. */
#include "format.h"
#include "puzzle_kinds.h"

#include <stdlib.h>

typedef struct {
    const mm_maze *maze;
    mm_route route;
    bool marked;
} board;

static bool is_side_wall(const mm_maze *maze, int32_t y, int32_t x)
{
    const unsigned side = y & 1 ? MM_WEST : MM_NORTH;
    return y >= 0 && x >= 0 && mm_maze_has_wall(maze, (mm_spot){y / 2, x / 2}, side);
}

static bool is_side_on_route(const board *art, int32_t y, int32_t x)
{
    const mm_maze *maze = art->maze;
    const unsigned side = y & 1 ? MM_WEST : MM_NORTH;
    const mm_spot spot = {y / 2, x / 2};
    const mm_link link = mm_grid_link(&maze->grid, spot, side);
    const mm_cell cell = mm_grid_cell(&maze->grid, spot);
    if (cell != MM_NONE && link.cell != MM_NONE && mm_bit(art->route.edges, link.edge))
        return true;
    return mm_maze_is_gap(maze, cell, side) || mm_maze_is_gap(maze, link.cell, side ^ 2);
}

/* A bit for each of east, south, west and north: the walls at a post, or the route at a cell. */
static unsigned arms_at(const board *art, int32_t y, int32_t x)
{
    static const mm_spot steps[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    unsigned arms = 0;
    for (unsigned side = 0; side < 4; side++) {
        const mm_spot to = {y + steps[side].row, x + steps[side].col};
        const bool reaches = y & 1 ? art->route.length && is_side_on_route(art, to.row, to.col)
                                   : is_side_wall(art->maze, to.row, to.col);
        arms |= (unsigned)reaches << side;
    }
    return arms;
}

static bool is_side(int32_t y, int32_t x)
{
    return (y + x) & 1;
}

/* The start or finish in that cell, if it has no gap to show it; otherwise NULL. */
static const mm_end *end_at(const board *art, int32_t y, int32_t x)
{
    const mm_maze *maze = art->maze;
    const mm_cell cell = mm_grid_cell(&maze->grid, (mm_spot){y / 2, x / 2});
    const mm_end *end = cell == maze->start.cell    ? &maze->start
                        : cell == maze->finish.cell ? &maze->finish
                                                    : NULL;
    return art->marked && y & x & 1 && end && end->gap == MM_NO_GAP ? end : NULL;
}

/* A closed maze's corners get no letter, and a post with no wall still shows, as programs that read
 * this form expect. */
static const char *ascii_square(const board *art, int32_t y, int32_t x)
{
    const mm_maze *maze = art->maze;
    const mm_end *end = end_at(art, y, x);
    if (end && end->cell != 0 && end->cell != maze->grid.cells - 1)
        return end == &maze->start ? "S" : "F";
    if (is_side(y, x))
        return is_side_wall(maze, y, x)                           ? "#"
               : art->route.length && is_side_on_route(art, y, x) ? "."
                                                                  : " ";
    if (y & 1)
        return arms_at(art, y, x) ? "." : " ";
    return arms_at(art, y, x) ||
                   mm_maze_has(maze, mm_grid_cell(&maze->grid, (mm_spot){y / 2, x / 2}))
               ? "#"
               : " ";
}

/* Cells are three characters wide, to look square. */
static const char *box_square(const board *art, int32_t y, int32_t x)
{
    static const char *const posts[] = {" ", "╶", "╷", "┌", "╴", "─", "┐", "┬",
                                        "╵", "└", "│", "├", "┘", "┴", "┤", "┼"};
    if (end_at(art, y, x))
        return end_at(art, y, x) == &art->maze->start ? " S " : " F ";
    if (!is_side(y, x))
        return y & 1 ? arms_at(art, y, x) ? " • " : "   " : posts[arms_at(art, y, x)];
    if (is_side_wall(art->maze, y, x))
        return y & 1 ? "│" : "───";
    if (art->route.length && is_side_on_route(art, y, x))
        return y & 1 ? "•" : " • ";
    return y & 1 ? " " : "   ";
}

static bool write_board(const mm_subject *subject,
                        const char *(*square)(const board *, int32_t, int32_t), mm_sink *sink)
{
    board art = {.maze = subject->maze, .marked = subject->look.marks != MM_NO_MARKS};
    if (subject->look.solution && mm_find_solution(art.maze, &art.route, sink->task))
        mm_require_route(&art.route, sink->task);
    const int32_t height = 2 * (int32_t)art.maze->grid.rows + 1;
    const int32_t width = 2 * (int32_t)art.maze->grid.cols + 1;
    for (int32_t y = 0;
         y < height && mm_progress(sink->task, "writing", (uint64_t)y, (uint64_t)height); y++) {
        for (int32_t x = 0; x < width; x++)
            mm_sink_text(sink, square(&art, y, x));
        mm_sink_text(sink, "\n");
    }
    mm_route_free(&art.route);
    return mm_ok(sink->task);
}

static bool check(const mm_forecast *forecast, mm_task *task)
{
    mm_forecast any_outline = *forecast;
    any_outline.outlined = false;
    return mm_require_plain(&any_outline, "text", task);
}

static bool write_text(const mm_subject *subject, mm_sink *sink)
{
    return write_board(subject, box_square, sink);
}

static bool write_ascii(const mm_subject *subject, mm_sink *sink)
{
    return write_board(subject, ascii_square, sink);
}

const mm_format mm_text_format = {"text", "text", MM_SHOWS_ROUTE | MM_KEEPS_ENDS, .check = check,
                                  .write = write_text};
const mm_format mm_ascii_format = {"ascii", "ascii", MM_SHOWS_ROUTE | MM_KEEPS_ENDS, .check = check,
                                   .write = write_ascii};
