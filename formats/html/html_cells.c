#include "html_cells.h"

#include "geometry.h"
#include "svg_scene.h"

#include <inttypes.h>
#include <stdlib.h>

enum { LETTERS = 26 };

typedef struct {
    int64_t x, y;
} place;

static place place_of(mm_point point)
{
    return (place){mm_nearest(point.x * MM_PLAYER_UNITS), mm_nearest(point.y * MM_PLAYER_UNITS)};
}

static place center_of(const mm_maze *maze, mm_cell cell)
{
    return place_of(mm_point_at(mm_grid_center(&maze->grid, cell)));
}

/* How many 26s, if any, in digits; and then the rest as a letter, a capital for a negative. */
static void put_number(int64_t number, mm_sink *sink)
{
    const int64_t size = number < 0 ? -number : number;
    if (size >= LETTERS)
        mm_sink_format(sink, "%" PRId64, size / LETTERS);
    const char letter = (char)((number < 0 ? 'A' : 'a') + size % LETTERS);
    mm_sink_write(sink, &letter, 1);
}

static void put_step(place from, place to, mm_sink *sink)
{
    put_number(to.x - from.x, sink);
    put_number(to.y - from.y, sink);
}

/* Those to later cells: either the ones that bend, or the rest. */
static void put_passages(const mm_maze *maze, const uint32_t *numbers, mm_cell cell, bool are_bent,
                         mm_sink *sink)
{
    mm_exit exits[MM_MAX_SIDES];
    for (unsigned count = mm_maze_exits(maze, cell, exits), i = 0; i < count; i++) {
        if (exits[i].cell < cell)
            continue;
        mm_point bends[MM_MOST_BENDS];
        const size_t bend_count = mm_passage_bends(maze, cell, exits[i].cell, bends);
        if ((bend_count > 0) != are_bent)
            continue;
        const int64_t later = numbers[exits[i].cell] - numbers[cell];
        mm_sink_text(sink, are_bent ? "/" : "");
        put_number(maze->tunnel && mm_bit(maze->tunnel, exits[i].edge) ? -later : later, sink);
        for (size_t bend = 0; bend < bend_count; bend++)
            put_step(center_of(maze, cell), place_of(bends[bend]), sink);
    }
}

static void put_ends(const mm_maze *maze, const uint32_t *numbers, mm_sink *sink)
{
    put_number(numbers[maze->start.cell], sink);
    put_number(numbers[maze->finish.cell], sink);
    put_step((place){0, 0}, place_of(mm_end_point(maze, maze->start)), sink);
    put_step((place){0, 0}, place_of(mm_end_point(maze, maze->finish)), sink);
}

void mm_put_html_cells(const mm_maze *maze, mm_sink *sink)
{
    uint32_t *numbers = mm_alloc(sink->task, maze->grid.cells, sizeof *numbers);
    if (!numbers)
        return;
    for (mm_cell cell = 1; cell < maze->grid.cells; cell++)
        numbers[cell] = numbers[cell - 1] + mm_maze_has(maze, cell - 1);
    mm_sink_text(sink, " data-ends=\"");
    put_ends(maze, numbers, sink);
    mm_sink_text(sink, "\" data-cells=\"");
    place last = {0, 0};
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++) {
        if (!mm_maze_has(maze, cell))
            continue;
        const place at = center_of(maze, cell);
        mm_sink_text(sink, numbers[cell] ? " " : "");
        put_step(last, at, sink);
        put_passages(maze, numbers, cell, false, sink);
        put_passages(maze, numbers, cell, true, sink);
        last = at;
    }
    mm_sink_text(sink, "\"");
    free(numbers);
}

static void put_clue(place at, const char *text, mm_sink *sink)
{
    mm_sink_format(sink, "<i hidden data-at=\"%" PRId64 ",%" PRId64 "\">", at.x, at.y);
    mm_put_xml_text(sink, text);
    mm_sink_text(sink, "</i>");
}

void mm_put_html_clues(const mm_maze *maze, mm_sink *sink)
{
    const mm_exercise *exercise = &maze->exercise;
    for (size_t i = 0; i < exercise->question_count; i++)
        put_clue(center_of(maze, exercise->questions[i].cell), exercise->questions[i].text, sink);
    for (size_t i = 0; i < exercise->clue_count; i++)
        put_clue(center_of(maze, exercise->clues[i].cell), exercise->clues[i].text, sink);
}
