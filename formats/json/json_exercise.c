#include "json_exercise.h"

#include <stdlib.h>

typedef struct {
    const mm_json *json;
    mm_maze *maze;
    const mm_cell *cells;
    mm_task *task;
} reader;

/* For the caller to free; NULL unless it is a line of text of at most that many bytes. */
static char *read_line(const reader *in, const char *value, size_t most)
{
    char *text = mm_json_string(in->json, value);
    bool is_sound = text && *text && strlen(text) <= most;
    for (const char *next = text; is_sound && *next;)
        is_sound = !mm_is_control(mm_utf8_next(&next));
    if (is_sound)
        return text;
    free(text);
    return NULL;
}

static bool check_list(const reader *in, const char *list, const char *key, size_t most)
{
    return mm_json_is_null(list) || (*list == '[' && mm_json_count(list) <= most) ||
           MM_WRONG_JSON(in->json, list, "\"%s\" is not a list of at most %zu", key, most);
}

static bool read_label(const reader *in, const char *pair)
{
    const char *first = mm_json_first(pair, '[');
    char *text = read_line(in, mm_json_next(first), MM_MOST_CLUE_BYTES);
    const bool read =
        text && mm_json_cell(in->maze, in->cells, first) != MM_NONE && mm_json_count(pair) == 2
            ? mm_add_clue(&in->maze->exercise, mm_json_cell(in->maze, in->cells, first), text,
                          in->task)
            : MM_WRONG_JSON(in->json, pair, "a label is not a cell and a line of 1 to %d bytes",
                            MM_MOST_CLUE_BYTES);
    free(text);
    return read;
}

static bool read_question(const reader *in, const char *object)
{
    static const char *const keys[] = {"cell", "text", "answer"};
    const char *values[MM_COUNT(keys)] = {NULL};
    if (!mm_json_members(in->json, object, keys, values, MM_COUNT(keys)))
        return false;
    char *text = read_line(in, values[1], MM_MOST_QUESTION_BYTES);
    char *answer = read_line(in, values[2], MM_MOST_CLUE_BYTES);
    const bool read =
        text && answer && mm_json_cell(in->maze, in->cells, values[0]) != MM_NONE
            ? mm_add_question(&in->maze->exercise, mm_json_cell(in->maze, in->cells, values[0]),
                              text, answer, in->task)
            : MM_WRONG_JSON(in->json, object,
                            "a question needs a \"cell\", a \"text\" of 1 to %d bytes and an "
                            "\"answer\" of 1 to %d",
                            MM_MOST_QUESTION_BYTES, MM_MOST_CLUE_BYTES);
    free(text);
    free(answer);
    return read;
}

static bool read_link(const reader *in, const char *triple)
{
    const char *first = mm_json_first(triple, '[');
    const mm_cell a = mm_json_cell(in->maze, in->cells, first);
    const mm_cell b = mm_json_cell(in->maze, in->cells, mm_json_next(first));
    char *text = read_line(in, mm_json_next(mm_json_next(first)), MM_MOST_CLUE_BYTES);
    const bool read =
        text && a != MM_NONE && mm_json_count(triple) == 3 &&
                mm_maze_edge_between(in->maze, a, b) != MM_NONE &&
                !mm_link_label_at(&in->maze->exercise, a, b)
            ? mm_add_link_label(&in->maze->exercise, a, b, text, in->task)
            : MM_WRONG_JSON(
                  in->json, triple,
                  "a link is not two neighbours that have none yet, and a line of 1 to %d bytes",
                  MM_MOST_CLUE_BYTES);
    if (read)
        mm_bit_set(in->maze->open, mm_maze_edge_between(in->maze, a, b));
    free(text);
    return read;
}

static bool read_links(const reader *in, const char *list)
{
    const mm_maze *maze = in->maze;
    if (maze->grid.cells > MM_MOST_BOXES || maze->inside || maze->start.cell != 0 ||
        mm_json_count(list) == 0 || maze->exercise.question_count == 0)
        return MM_WRONG_JSON(in->json, list,
                             "boxes need \"links\" and \"questions\", and a rectangle of at most "
                             "%d that starts at the first",
                             MM_MOST_BOXES);
    for (const char *at = mm_json_first(list, '['); at && read_link(in, at);)
        at = mm_json_next(at);
    return mm_ok(in->task);
}

bool mm_read_json_exercise(const mm_json *json, mm_maze *maze, const mm_cell *cells)
{
    enum { LABELS, QUESTIONS, SPELLS, COUNTS_BY, SHADED, LINKS, KEYS, MOST_SPELLED_BYTES = 2000 };
    static const char *const keys[KEYS] = {"labels",    "questions", "spells",
                                           "counts_by", "shaded",    "links"};
    const reader in = {json, maze, cells, json->source->task};
    const char *values[KEYS] = {NULL};
    mm_exercise *exercise = &maze->exercise;
    if (!mm_json_members(json, json->root, keys, values, KEYS) ||
        !check_list(&in, values[LABELS], keys[LABELS], MM_MOST_CLUES) ||
        !check_list(&in, values[QUESTIONS], keys[QUESTIONS], MM_MOST_NUMBERED_FORKS))
        return false;
    for (const char *at = mm_json_first(values[LABELS], '['); at && read_label(&in, at);)
        at = mm_json_next(at);
    for (const char *at = mm_json_first(values[QUESTIONS], '['); at && read_question(&in, at);)
        at = mm_json_next(at);
    exercise->spelled = read_line(&in, values[SPELLS], MOST_SPELLED_BYTES);
    if (!exercise->spelled && !mm_json_is_null(values[SPELLS]))
        return MM_WRONG_JSON(json, values[SPELLS], "\"spells\" is not a line of 1 to 2,000 bytes");
    exercise->multiple = mm_json_is_null(values[COUNTS_BY]) ? 0 : mm_json_whole(values[COUNTS_BY]);
    if (exercise->multiple > MM_MOST_MULTIPLE)
        return MM_WRONG_JSON(json, values[COUNTS_BY],
                             "\"counts_by\" is not a whole number up to 1,000");
    exercise->is_shaded = values[SHADED] && *values[SHADED] == 't';
    return mm_ok(in.task) && (!maze->grid.kind->has_boxes || read_links(&in, values[LINKS]));
}
