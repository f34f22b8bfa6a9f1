#include "json_rule.h"

#include "ends.h"
#include "puzzle_kinds.h"
#include "sink.h"

#include <stdlib.h>

typedef struct {
    const mm_json *json;
    mm_maze *maze;
    const mm_cell *cells;
    char *pictures[MM_MOST_ITEM_PICTURES];
    uint32_t picture_count;
} reader;

/* Past the last if it is none of them. */
static size_t read_name(const reader *in, const char *value, const char *(*names)(size_t))
{
    char *text = mm_json_string(in->json, value);
    size_t index = 0;
    while (names(index) && !(text && mm_same_word(text, names(index))))
        index++;
    free(text);
    return index;
}

/* Any beyond the most that a page shows are shown as the first. */
static uint32_t variety_of(reader *in, const char *value)
{
    char *name = mm_json_string(in->json, value);
    for (uint32_t i = 0; name && i < in->picture_count; i++)
        if (strcmp(name, in->pictures[i]) == 0)
            return free(name), i;
    if (!name || in->picture_count == MM_MOST_ITEM_PICTURES)
        return free(name), 0;
    in->pictures[in->picture_count] = name;
    return in->picture_count++;
}

static bool suits_rule(mm_item_role role, mm_rule rule)
{
    return rule == (role == MM_PRIZE ? MM_COLLECT : role == MM_HAZARD ? MM_AVOID : MM_KEYS);
}

static bool read_item(reader *in, const char *object)
{
    enum { CELL, PICTURE, ROLE, PAIR, KEYS };
    static const char *const keys[KEYS] = {"cell", "picture", "role", "pair"};
    const char *values[KEYS] = {NULL};
    mm_exercise *exercise = &in->maze->exercise;
    if (!mm_json_members(in->json, object, keys, values, KEYS))
        return false;
    mm_item item = {mm_json_cell(in->maze, in->cells, values[CELL]),
                    (mm_item_role)read_name(in, values[ROLE], mm_item_role_name),
                    mm_json_whole(values[PAIR]) - 1};
    if (item.cell == MM_NONE)
        return MM_WRONG_JSON(in->json, object, "thing %zu needs a \"cell\" from 0 to %u",
                             exercise->item_count + 1, in->maze->cells - 1);
    if (item.role == MM_ITEM_ROLES || !suits_rule(item.role, exercise->rule))
        return MM_WRONG_JSON(in->json, object, "thing %zu needs a \"role\" that its \"puzzle\" has",
                             exercise->item_count + 1);
    if (item.role >= MM_KEY && item.variety >= MM_MOST_KEYS)
        return MM_WRONG_JSON(in->json, object, "a key or door needs a \"pair\" from 1 to %d",
                             MM_MOST_KEYS);
    if (mm_has_item(exercise, item.cell))
        return MM_WRONG_JSON(in->json, object, "two things are in one cell");
    item.variety = item.role >= MM_KEY ? item.variety : variety_of(in, values[PICTURE]);
    exercise->items[exercise->item_count++] = item;
    return true;
}

static bool read_items(reader *in, const char *list)
{
    if (!mm_json_is_null(list) && (*list != '[' || mm_json_count(list) > MM_MOST_ITEMS))
        return MM_WRONG_JSON(in->json, list, "\"things\" is not a list of at most %d",
                             MM_MOST_ITEMS);
    if (mm_json_count(list) == 0 && mm_kind_of(&in->maze->exercise)->has_items)
        return MM_WRONG_JSON(in->json, list, "its \"puzzle\" needs some \"things\"");
    for (const char *at = mm_json_first(list, '['); at && read_item(in, at);)
        at = mm_json_next(at);
    mm_sink names = {.task = in->json->source->task};
    for (uint32_t i = 0; i < in->picture_count; i++) {
        mm_sink_text(&names, i ? " " : "");
        mm_sink_text(&names, in->pictures[i] ? in->pictures[i] : "");
        free(in->pictures[i]);
    }
    in->maze->exercise.item_pictures = in->picture_count ? mm_sink_take(&names) : NULL;
    return mm_ok(names.task);
}

/* Without a list of gaps, a start has one if the right start has. */
static bool add_wrong_start(const reader *in, mm_cell cell, const char *gap)
{
    mm_maze *maze = in->maze;
    mm_end *end = &maze->wrong_starts[maze->wrong_start_count];
    mm_end_put(maze, end, cell, MM_AT_SPOT, gap || maze->start.gap == MM_NO_GAP);
    maze->wrong_start_count++;
    if (mm_json_is_null(gap))
        return true;
    const uint32_t side = mm_json_whole(gap);
    if (side >= maze->grid.kind->sides ||
        !mm_maze_faces_out(maze, mm_grid_locate(&maze->grid, cell), side))
        return MM_WRONG_JSON(in->json, gap,
                             "one of the \"start_gaps\" is not a side on the outer wall");
    end->gap = side;
    return true;
}

static bool read_starts(const reader *in, const char *list, const char *gaps)
{
    const mm_maze *maze = in->maze;
    const char *gap = mm_json_first(gaps, '[');
    size_t right = 0;
    bool is_sound = mm_json_count(list) == MM_MOST_STARTS;
    for (const char *at = mm_json_first(list, '['); at && is_sound;
         at = mm_json_next(at), gap = mm_json_next(gap)) {
        const mm_cell cell = mm_json_cell(in->maze, in->cells, at);
        right += cell == maze->start.cell;
        is_sound =
            cell == maze->start.cell || (cell != MM_NONE && !mm_maze_is_end(maze, cell) &&
                                         maze->wrong_start_count < MM_COUNT(maze->wrong_starts) &&
                                         add_wrong_start(in, cell, gap));
    }
    return (is_sound && right == 1) ||
           MM_WRONG_JSON(in->json, list,
                         "\"starts\" is not three different cells, with the \"start\" among them");
}

bool mm_read_json_rule(const mm_json *json, mm_maze *maze, const mm_cell *cells)
{
    enum { PUZZLE, THINGS, STARTS, START_GAPS, KEYS };
    static const char *const keys[KEYS] = {"puzzle", "things", "starts", "start_gaps"};
    const char *values[KEYS] = {NULL};
    reader in = {json, maze, cells, .picture_count = 0};
    if (!mm_json_members(json, json->root, keys, values, KEYS))
        return false;
    const size_t rule = mm_json_is_null(values[PUZZLE])
                            ? MM_NO_RULE
                            : MM_COLLECT + read_name(&in, values[PUZZLE], mm_rule_name);
    if (rule == MM_RULES)
        return MM_WRONG_JSON(json, values[PUZZLE], "\"puzzle\" names none that --puzzle takes");
    if (rule && (maze->grid.cells > MM_MOST_RULE_CELLS || mm_is_exercise(&maze->exercise)))
        return MM_WRONG_JSON(json, values[PUZZLE],
                             "a \"puzzle\" may have 10,000 cells at most, and no lesson");
    maze->exercise.rule = (mm_rule)rule;
    return read_items(&in, values[THINGS]) &&
           (rule != MM_CHOOSE || read_starts(&in, values[STARTS], values[START_GAPS]));
}
