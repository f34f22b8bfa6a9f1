#include "html_cells.h"

#include "geometry.h"
#include "puzzle_kinds.h"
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

void mm_put_html_place(const mm_maze *maze, mm_cell cell, mm_sink *sink)
{
    const place at = center_of(maze, cell);
    mm_sink_format(sink, "%" PRId64 ",%" PRId64, at.x, at.y);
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

/* How far along a passage its door is, in hundredths; or 0 if that is about half way. The cells of
 * a mesh may be long. */
static int64_t share_before_door(const mm_maze *maze, mm_cell cell, mm_exit exit,
                                 const mm_point *bends, size_t bend_count)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    if (!mesh)
        return 0;
    const mm_mesh_cell *own = &mesh->cells[cell];
    size_t side = 0;
    while (own->beyond[side] != exit.cell)
        side++;
    const mm_mesh_wall *door = &mesh->walls[own->doors[side]];
    /* A road has no door, and passes from one cell to the next between its bends. */
    const bool is_road = maze->grid.kind->has_roads;
    const mm_position first =
        is_road ? mm_passage_place(mesh, door, 1) : mm_mesh_point(mesh, door->ends[0]);
    const mm_position second = is_road ? mm_passage_place(mesh, door, door->bend_count)
                                       : mm_mesh_point(mesh, door->ends[1]);
    const mm_position middle = {(first.x + second.x) / 2, (first.y + second.y) / 2};
    double length = 0;
    double before = 0;
    int64_t nearest = INT64_MAX;
    mm_point from = mm_point_at(own->center);
    for (size_t i = 0; i <= bend_count; i++) {
        const mm_point to = i < bend_count ? bends[i] : mm_point_at(mesh->cells[exit.cell].center);
        const int steps = (int)(10 * mm_distance(from, to)) + 1;
        for (int step = 0; step < steps; step++) {
            const mm_point point = mm_between(from, to, (double)step / steps);
            const mm_position at = {mm_nearest(point.x * MM_UNIT), mm_nearest(point.y * MM_UNIT)};
            const int64_t far =
                mm_distance_squared(at, is_road ? middle : mm_nearest_on_line(first, second, at));
            before = far < nearest ? length + mm_distance(from, point) : before;
            nearest = MM_MIN(nearest, far);
        }
        length += mm_distance(from, to);
        from = to;
    }
    return length < 1.5 && fabs(before - length / 2) < 0.2
               ? 0
               : MM_CLAMP(mm_nearest(100 * before / length), 1, 99);
}

/* Those to later cells: either the ones that bend or are uneven, or the rest. */
static void put_passages(const mm_scene *scene, const uint32_t *numbers, mm_cell cell,
                         bool are_bent, mm_sink *sink)
{
    const mm_maze *maze = scene->maze;
    mm_exit exits[MM_MAX_SIDES];
    for (unsigned count = mm_maze_exits(maze, cell, exits), i = 0; i < count; i++) {
        if (exits[i].cell < cell)
            continue;
        mm_point bends[MM_MOST_BENDS];
        const size_t bend_count = mm_passage_bends(maze, cell, exits[i].cell, bends);
        const int64_t share = share_before_door(maze, cell, exits[i], bends, bend_count);
        if ((bend_count > 0 || share > 0) != are_bent)
            continue;
        const int64_t later = numbers[exits[i].cell] - numbers[cell];
        mm_sink_text(sink, are_bent ? "/" : "");
        put_number(maze->tunnel && mm_bit(maze->tunnel, exits[i].edge) ? -later : later, sink);
        for (size_t bend = 0; bend < bend_count; bend++)
            put_step(center_of(maze, cell), place_of(bends[bend]), sink);
        if (share > 0)
            put_number(share, sink);
    }
}

/* In an order that does not tell which start is right. */
static void put_ends(const mm_maze *maze, const uint32_t *numbers, mm_sink *sink)
{
    size_t order[MM_MOST_ENDS];
    for (size_t i = 0, count = mm_list_ends(maze, order); i < count; i++) {
        const mm_end end = mm_end_at(maze, order[i]);
        put_number(numbers[end.cell], sink);
        put_step((place){0, 0}, place_of(mm_end_point(maze, end)), sink);
    }
}

/* For each box, a checksum of the step that is right, as rules.js works it out. */
static void put_checks(const mm_maze *maze, mm_sink *sink)
{
    mm_sink_text(sink, " data-checks=\"");
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++)
        put_number((7919 * (int64_t)cell + 104729 * (int64_t)mm_box_after(&maze->exercise, cell)) %
                       1009,
                   sink);
    mm_sink_text(sink, "\"");
}

void mm_put_html_cells(const mm_scene *scene, mm_sink *sink)
{
    const mm_maze *maze = scene->maze;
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
        put_passages(scene, numbers, cell, false, sink);
        put_passages(scene, numbers, cell, true, sink);
        last = at;
    }
    mm_sink_text(sink, "\"");
    if (maze->exercise.link_count > 0)
        put_checks(maze, sink);
    free(numbers);
}

/* `other` is the second cell of a link, or MM_NONE. */
static void put_clue(const mm_maze *maze, const char *attributes, mm_cell cell, mm_cell other,
                     const char *text, mm_sink *sink)
{
    mm_sink_format(sink, "<i hidden%s data-at=\"", attributes);
    mm_put_html_place(maze, cell, sink);
    if (other != MM_NONE) {
        mm_sink_text(sink, " ");
        mm_put_html_place(maze, other, sink);
    }
    mm_sink_text(sink, "\">");
    mm_put_xml_text(sink, text);
    mm_sink_text(sink, "</i>");
}

void mm_put_html_clues(const mm_maze *maze, mm_sink *sink)
{
    const mm_exercise *exercise = &maze->exercise;
    for (size_t i = 0; i < exercise->question_count; i++)
        put_clue(maze, " data-asks", exercise->questions[i].cell, MM_NONE,
                 exercise->questions[i].text, sink);
    for (size_t i = 0; i < exercise->clue_count; i++)
        put_clue(maze, "", exercise->clues[i].cell, MM_NONE, exercise->clues[i].text, sink);
    for (const mm_link_label *link = exercise->links;
         link && link < exercise->links + exercise->link_count; link++)
        put_clue(maze, "", link->cells[0], link->cells[1], link->text, sink);
}
