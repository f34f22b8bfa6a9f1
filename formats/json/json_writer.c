/* JSON, streamed. docs/formats.md describes it. */
#include "format.h"
#include "json_mesh.h"
#include "json_strings.h"
#include "puzzle_kinds.h"

#include <inttypes.h>
#include <stdlib.h>

enum { ITEMS_A_LINE = 10, NANOSECONDS = 1000000000 };

typedef struct {
    const mm_maze *maze;
    mm_sink *sink;
    uint32_t *index; /* by cell: its place in "cells" */
    size_t items;    /* in the list being written */
} writer;

static void begin_list(writer *json, const char *key)
{
    mm_sink_format(json->sink, ",\n \"%s\": [", key);
    json->items = 0;
}

static void put_item(writer *json, const int64_t *numbers, size_t count, unsigned decimals)
{
    const size_t before = json->items++;
    mm_sink_text(json->sink, before == 0 ? "" : before % ITEMS_A_LINE ? ", " : ",\n  ");
    char *out = mm_sink_reserve(json->sink);
    if (!out)
        return;
    if (count == 2) {
        *out++ = '[';
        out = mm_put_fixed(out, *numbers++, decimals);
        *out++ = ',';
        *out++ = ' ';
    }
    out = mm_put_fixed(out, *numbers, decimals);
    if (count == 2)
        *out++ = ']';
    mm_sink_advance(json->sink, out);
}

static void put_head(const mm_subject *subject, mm_sink *sink)
{
    const mm_maze *maze = subject->maze;
    mm_sink_format(sink, "{\"mazemake\": %d,\n \"recipe\": ", MM_JSON_VERSION);
    mm_put_json_pairs(sink, &maze->record);
    if (subject->nanoseconds >= 0)
        mm_sink_format(sink, ",\n \"generation_seconds\": %" PRId64 ".%09" PRId64,
                       subject->nanoseconds / NANOSECONDS, subject->nanoseconds % NANOSECONDS);
    mm_sink_format(sink, ",\n \"grid\": \"%s\"", maze->grid.kind->name);
    if (mm_has_rings(maze->grid.kind))
        mm_sink_format(sink, ", \"rings\": %u", maze->grid.rows - 1);
    else if (!mm_mesh_of(&maze->grid))
        mm_sink_format(sink, ", \"rows\": %u, \"cols\": %u", maze->grid.rows, maze->grid.cols);
}

static void put_mask(const mm_maze *maze, mm_sink *sink)
{
    mm_sink_text(sink, ",\n \"mask\": [\n  \"");
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++) {
        mm_sink_text(sink, cell > 0 && cell % maze->grid.cols == 0 ? "\",\n  \"" : "");
        mm_sink_text(sink, mm_maze_has(maze, cell) ? "#" : ".");
    }
    mm_sink_text(sink, "\"]");
}

static void put_center(writer *json, mm_cell cell)
{
    const mm_position center = mm_grid_center(&json->maze->grid, cell);
    json->index[cell] = (uint32_t)json->items;
    put_item(json, (int64_t[]){center.x, center.y}, 2, 3);
}

static void put_passages(writer *json, mm_cell cell)
{
    mm_exit exits[MM_MAX_SIDES];
    const unsigned count = mm_maze_exits(json->maze, cell, exits);
    for (unsigned i = 0; i < count; i++)
        if (exits[i].cell > cell)
            put_item(json, (int64_t[]){json->index[cell], json->index[exits[i].cell]}, 2, 0);
}

static void put_crossing(writer *json, mm_cell cell)
{
    if (mm_maze_is_crossing(json->maze, cell))
        put_item(json, (int64_t[]){json->index[cell]}, 1, 0);
}

static void put_by_cell(writer *json, const char *key, void (*put)(writer *, mm_cell))
{
    const uint32_t limit = json->maze->grid.cells;
    begin_list(json, key);
    for (mm_cell cell = 0; cell < limit && mm_tick(json->sink->task, "writing", cell, limit);
         cell++)
        if (mm_maze_has(json->maze, cell))
            put(json, cell);
    mm_sink_text(json->sink, "]");
}

static void put_end(const writer *json, const char *key, mm_end end)
{
    mm_sink_format(json->sink, ",\n \"%s\": %u, \"%s_gap\": %s", key, json->index[end.cell], key,
                   end.gap == MM_NO_GAP ? "null" : mm_decimal(end.gap, 0).text);
}

static void put_exercise(writer *json, const mm_exercise *exercise)
{
    mm_sink *sink = json->sink;
    for (size_t i = 0; i < exercise->clue_count; i++) {
        mm_sink_format(sink, "%s[%u, ",
                       i == 0             ? ",\n \"labels\": ["
                       : i % ITEMS_A_LINE ? ", "
                                          : ",\n  ",
                       json->index[exercise->clues[i].cell]);
        mm_put_json_string(sink, exercise->clues[i].text);
        mm_sink_text(sink, i + 1 < exercise->clue_count ? "]" : "]]");
    }
    for (size_t i = 0; i < exercise->link_count; i++) {
        const mm_link_label *link = &exercise->links[i];
        mm_sink_format(sink, "%s[%u, %u, ",
                       i == 0                   ? ",\n \"links\": ["
                       : i % (ITEMS_A_LINE / 2) ? ", "
                                                : ",\n  ",
                       json->index[link->cells[0]], json->index[link->cells[1]]);
        mm_put_json_string(sink, link->text);
        mm_sink_text(sink, i + 1 < exercise->link_count ? "]" : "]]");
    }
    for (size_t i = 0; i < exercise->question_count; i++) {
        const mm_question *question = &exercise->questions[i];
        mm_sink_format(sink, "%s\n  {\"cell\": %u, \"text\": ", i ? "," : ",\n \"questions\": [",
                       json->index[question->cell]);
        mm_put_json_string(sink, question->text);
        mm_sink_text(sink, ", \"answer\": ");
        mm_put_json_string(sink, question->answer);
        mm_sink_text(sink, i + 1 < exercise->question_count ? "}" : "}]");
    }
    if (exercise->spelled) {
        mm_sink_text(sink, ",\n \"spells\": ");
        mm_put_json_string(sink, exercise->spelled);
    }
    if (exercise->multiple)
        mm_sink_format(sink, ",\n \"counts_by\": %u", exercise->multiple);
    mm_sink_text(sink, exercise->is_shaded ? ",\n \"shaded\": true" : "");
}

static void put_item_picture(const mm_subject *subject, const mm_item *item, mm_sink *sink)
{
    const mm_item_art *art = subject->look.items;
    if (item->role >= MM_KEY || !art) {
        mm_put_json_string(sink, mm_item_role_name(item->role));
        return;
    }
    mm_put_json_string(sink, mm_label_of_picture(art->codes[item->variety % art->count]).text);
}

static void put_rule(writer *json, const mm_subject *subject)
{
    const mm_maze *maze = json->maze;
    const mm_exercise *exercise = &maze->exercise;
    mm_sink *sink = json->sink;
    mm_sink_format(sink, ",\n \"puzzle\": \"%s\"", mm_rule_name(exercise->rule - MM_COLLECT));
    for (size_t i = 0; i < exercise->item_count; i++) {
        const mm_item *item = &exercise->items[i];
        mm_sink_format(sink, "%s\n  {\"cell\": %u, \"picture\": ", i ? "," : ",\n \"things\": [",
                       json->index[item->cell]);
        put_item_picture(subject, item, sink);
        mm_sink_format(sink, ", \"role\": \"%s\"", mm_item_role_name(item->role));
        if (item->role >= MM_KEY)
            mm_sink_format(sink, ", \"pair\": %u", item->variety + 1);
        mm_sink_text(sink, i + 1 < exercise->item_count ? "}" : "}]");
    }
    size_t order[MM_MOST_ENDS];
    const size_t starts = maze->wrong_start_count ? mm_list_ends(maze, order) - 1 : 0;
    for (size_t i = 0; i < starts; i++)
        mm_sink_format(sink, "%s%u", i ? ", " : ",\n \"starts\": [",
                       json->index[mm_end_at(maze, order[i]).cell]);
    for (size_t i = 0; i < starts; i++) {
        const unsigned gap = mm_end_at(maze, order[i]).gap;
        mm_sink_format(sink, "%s%s", i ? ", " : "], \"start_gaps\": [",
                       gap == MM_NO_GAP ? "null" : mm_decimal(gap, 0).text);
    }
    mm_sink_text(sink, starts ? "]" : "");
}

static bool write_json(const mm_subject *subject, mm_sink *sink)
{
    const mm_maze *maze = subject->maze;
    writer json = {maze, sink, mm_alloc(sink->task, maze->grid.cells, sizeof *json.index), 0};
    mm_route route = {0};
    if (json.index && mm_find_solution(maze, &route, sink->task)) {
        put_head(subject, sink);
        if (maze->inside)
            put_mask(maze, sink);
        put_by_cell(&json, "cells", put_center);
        put_by_cell(&json, "passages", put_passages);
        if (maze->crossing)
            put_by_cell(&json, "crossings", put_crossing);
        put_end(&json, "start", maze->start);
        put_end(&json, "finish", maze->finish);
        begin_list(&json, "solution");
        for (mm_route_walk at = mm_route_begin(maze, &route); at.cell != MM_NONE;
             mm_route_step(&at))
            put_item(&json, (int64_t[]){json.index[at.cell]}, 1, 0);
        mm_sink_text(sink, "]");
        put_exercise(&json, &maze->exercise);
        if (maze->exercise.rule)
            put_rule(&json, subject);
        if (mm_mesh_of(&maze->grid))
            mm_write_json_mesh(maze, sink);
        mm_sink_text(sink, "}\n");
    }
    mm_route_free(&route);
    free(json.index);
    return mm_ok(sink->task);
}

static bool check(const mm_forecast *forecast, mm_task *task)
{
    return forecast->grid.cells <= MM_MOST_JSON_CELLS ||
           mm_refuse(task,
                     "%u cells are too many for JSON: the limit is 4 million; a wall list has none",
                     forecast->grid.cells);
}

const mm_format mm_json_format = {"json", "json", MM_KEEPS_ENDS, .check = check,
                                  .write = write_json};
