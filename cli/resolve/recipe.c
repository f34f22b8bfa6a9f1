#include "recipe.h"

#include "implied.h"
#include "names.h"
#include "resolved.h"
#include "shell_words.h"
#include "values.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static const char *show_size(const mm_recipe *recipe, mm_keyword *room)
{
    if (recipe->outline.dot_a_cell)
        return NULL;
    if (mm_has_rings(recipe->kind))
        (void)snprintf(room->text, sizeof room->text, "%u", recipe->rows);
    else
        (void)snprintf(room->text, sizeof room->text, "%ux%u", recipe->cols, recipe->rows);
    return room->text;
}

static const char *show_questions(const mm_lesson *lesson, mm_keyword *room)
{
    if (lesson->first)
        (void)snprintf(room->text, sizeof room->text, "%u..%u", lesson->first,
                       lesson->first + lesson->count - 1);
    else if (lesson->kind == MM_SUMS ? lesson->count > 0 : lesson->is_boxed)
        (void)snprintf(room->text, sizeof room->text, "%u", lesson->count);
    else
        return NULL;
    return room->text;
}

static const char *show_given(const mm_option *option, const char *text, const void *field,
                              mm_keyword *room)
{
    if (option->parse == mm_parse_flag)
        return "yes";
    if (option->parse == mm_parse_multiple) {
        *mm_put_unsigned(room->text, *(const uint32_t *)field) = '\0';
        return room->text;
    }
    const bool is_quiz = option->parse == mm_parse_quiz;
    if (is_quiz && ((const mm_sums *)field)->operation < MM_OPERATIONS)
        return mm_spell_sums(field, room);
    if (option->parse == mm_parse_choice ||
        (option->parse == mm_parse_shape && *(const unsigned *)field != MM_SHAPE_PICTURE))
        return option->about.choice(*(const unsigned *)field);
    if (option->parse == mm_parse_shape || option->parse == mm_parse_picture ||
        option->parse == mm_parse_hidden)
        return mm_spell_picture(option, text, room);
    if (option->parse == mm_parse_path || is_quiz) /* its folder is nobody else's business */
        return mm_base_name(text);
    if (option->parse == mm_parse_share) {
        *mm_put_fixed(room->text, *(const uint32_t *)field, 6) = '\0';
        return room->text;
    }
    if (option->parse != mm_parse_place)
        return text;
    const mm_place *place = field;
    (void)snprintf(room->text, sizeof room->text, "%d,%d", place->spot.row, place->spot.col);
    return place->kind == MM_AT_SPOT ? room->text : mm_place_name(place->kind);
}

/* NULL for an option that played no part. */
static const char *show(mm_option_id id, const mm_settings *settings, const mm_recipe *recipe,
                        mm_keyword *room)
{
    const mm_option *option = &mm_option_table[id];
    switch (id) {
    case MM_OPT_SEED:
        (void)snprintf(room->text, sizeof room->text, "%" PRIu64, recipe->seed);
        return room->text;
    case MM_OPT_SIZE:
        return show_size(recipe, room);
    case MM_OPT_DIFFICULTY:
        return recipe->level ? mm_level_at(recipe->level)->name : NULL;
    case MM_OPT_ALGORITHM:
        return recipe->algorithm->name;
    case MM_OPT_QUIZ:
        return recipe->lesson.kind == MM_SUMS       ? mm_spell_sums(&recipe->lesson.sums, room)
               : recipe->lesson.kind == MM_OWN_QUIZ ? mm_base_name(mm_text_of(settings, id))
                                                    : NULL;
    case MM_OPT_QUESTIONS:
        return show_questions(&recipe->lesson, room);
    case MM_OPT_FONT:
        return mm_settings_have_lettering(settings) && settings->values[id]
                   ? mm_base_name(mm_text_of(settings, id))
                   : NULL;
    default:
        if (!(option->flags & MM_IN_RECIPE) || !mm_settings_uses(settings, id))
            return NULL;
        return show_given(option, mm_text_of(settings, id), (const char *)settings + option->offset,
                          room);
    }
}

bool mm_record_recipe(mm_pairs *record, const mm_spec *spec, const mm_recipe *recipe, mm_task *task)
{
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        mm_keyword room;
        const char *value = show(id, &spec->resolved->settings, recipe, &room);
        if (value && !mm_pairs_set(record, mm_option_table[id].about.name, value, task))
            return false;
        if (value && mm_option_table[id].parse != mm_parse_text &&
            id != MM_OPT_SPELL) /* a file name may hold any bytes */
            mm_make_printable(record->items[record->count - 1].value);
    }
    return true;
}

static bool record_given(mm_maze *maze, const mm_settings *settings, mm_option_id id, mm_task *task)
{
    const mm_option *option = &mm_option_table[id];
    mm_keyword room;
    return !mm_settings_uses(settings, id) ||
           mm_pairs_set(&maze->record, option->about.name,
                        show_given(option, mm_text_of(settings, id),
                                   (const char *)settings + option->offset, &room),
                        task);
}

bool mm_is_recipe_option(const char *name)
{
    const mm_option_id id = mm_option_named(name);
    return id < MM_OPTIONS && mm_option_table[id].flags & MM_IN_RECIPE;
}

static bool restore_option(mm_maze *maze, mm_option_id id, const char *text, mm_task *task)
{
    mm_task quiet = {0};
    if (!*text || (id == MM_OPT_SEED && text[strspn(text, "0123456789")]) ||
        !mm_check_value(id, text, &quiet) || !mm_parse_text(NULL, text, NULL, &quiet))
        return true;
    const mm_value value = {id, .text = text};
    mm_settings parsed = mm_default_settings();
    mm_settings_take(&parsed, &value);
    return record_given(maze, &parsed, id, task);
}

/* The settings borrow `values`. */
static mm_settings settings_of(const mm_pairs *record, mm_value values[MM_OPTIONS])
{
    mm_settings settings = mm_default_settings();
    for (size_t i = 0; i < record->count; i++) {
        values[i] =
            (mm_value){mm_option_named(record->items[i].name), .text = record->items[i].value};
        mm_settings_take(&settings, &values[i]);
    }
    return settings;
}

bool mm_record_names_a_glyph(const mm_pairs *record)
{
    for (size_t i = 0; i < record->count; i++)
        if (mm_names_glyph(mm_option_named(record->items[i].name), record->items[i].value))
            return true;
    return false;
}

bool mm_restore_recipe(mm_maze *maze, mm_task *task)
{
    mm_pairs saved = maze->record;
    maze->record = (mm_pairs){0};
    for (mm_option_id id = 0; id < MM_OPTIONS && mm_ok(task); id++) {
        const char *value = mm_pairs_get(&saved, mm_option_table[id].about.name);
        if (value && (id != MM_OPT_PICTURE_FONT || mm_names_file(id, value) ||
                      mm_record_names_a_glyph(&saved)))
            restore_option(maze, id, value, task);
    }
    mm_pairs_free(&saved);
    mm_value values[MM_OPTIONS];
    maze->is_weave =
        mm_ok(task) && !maze->grid.kind->has_roads && settings_of(&maze->record, values).weave > 0;
    return mm_ok(task);
}

/* Grading and weaving go by where the ends are. Other mazes keep their walls, so their recipe is
 * true if it would put the ends where they now are. */
static bool recipe_is_true(const mm_maze *maze, mm_task *task)
{
    mm_value values[MM_OPTIONS];
    const mm_settings recipe = settings_of(&maze->record, values);
    if (recipe.levels[0] || recipe.weave)
        return false;
    mm_maze again = *maze;
    again.start.gap = again.finish.gap = MM_NO_GAP;
    mm_task trial = mm_trial_of(task);
    mm_ends_move(&again, &recipe.ends, recipe.seed, false, &trial);
    return mm_end_trial(task, &trial) && mm_same_end(again.start, maze->start) &&
           mm_same_end(again.finish, maze->finish);
}

bool mm_amend_recipe(mm_maze *maze, const mm_settings *settings, mm_task *task)
{
    if (maze->record.count == 0)
        return true;
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        if (mm_option_is(id, MM_PLACES_ENDS) && !record_given(maze, settings, id, task))
            return false;
    if ((settings->ends.start.given || settings->ends.finish.given) &&
        !recipe_is_true(maze, task)) {
        mm_pairs_free(&maze->record);
        maze->is_weave = false;
    }
    return mm_ok(task);
}

static bool is_flag(const char *name)
{
    return !mm_option_table[mm_option_named(name)].about.value;
}

static bool is_secret(const char *name)
{
    return mm_option_table[mm_option_named(name)].flags & MM_SECRET;
}

char *mm_recipe_command(const mm_pairs *record, mm_task *task)
{
    mm_sink command = {.task = task};
    for (size_t i = 0; i < record->count; i++) {
        mm_sink_format(&command, "%s--%s", i ? " " : "", record->items[i].name);
        if (!is_flag(record->items[i].name)) {
            mm_sink_text(&command, " ");
            (is_secret(record->items[i].name) ? mm_put_shell_bytes : mm_put_shell_word)(
                &command, record->items[i].value);
        }
    }
    return mm_sink_take(&command);
}

static bool goes_without_saying(const mm_pairs *record, mm_pair setting)
{
    const mm_option_id id = mm_option_named(setting.name);
    if (id == MM_OPT_GRID || id == MM_OPT_SHAPE)
        return strcmp(setting.value, mm_option_table[id].about.choice(0)) == 0;
    if (id != MM_OPT_ALGORITHM)
        return false;
    mm_value values[MM_OPTIONS];
    mm_settings settings = settings_of(record, values);
    settings.values[MM_OPT_ALGORITHM] = NULL;
    settings.no_shuffle = false;
    return strcmp(setting.value, mm_settings_algorithm(&settings, settings.levels[0])->name) == 0;
}

static bool has_secret(const mm_pairs *record)
{
    for (size_t i = 0; i < record->count; i++)
        if (is_secret(record->items[i].name))
            return true;
    return false;
}

char *mm_recipe_line(const mm_pairs *record, const mm_labels *labels, mm_task *task)
{
#define GLUE "\xc2\xa0" /* a space at which no line breaks */
    mm_sink line = {.task = task};
    for (size_t i = 0; i < record->count; i++) {
        const mm_pair setting = record->items[i];
        if (goes_without_saying(record, setting) ||
            (has_secret(record) && mm_option_named(setting.name) != MM_OPT_SEED))
            continue;
        mm_sink_text(&line, line.used ? GLUE "· " : "");
        mm_sink_text(&line, mm_label_or_name(labels, setting.name));
        if (is_flag(setting.name))
            continue;
        const bool is_choice = mm_option_table[mm_option_named(setting.name)].about.choice;
        mm_sink_text(&line, GLUE);
        mm_sink_text(&line, is_choice ? mm_label_or_name(labels, setting.value) : setting.value);
    }
    return mm_sink_take(&line);
}

/* Room is set aside before sizes are final, and must not depend on how long a derived seed is, or
 * on the level, since it decides the size of a maze that fills its page. */
char *mm_longest_recipe_line(const mm_spec *spec, const mm_labels *labels, mm_task *task)
{
    if (spec->saved)
        return mm_recipe_line(&spec->saved->record, labels, task);
    const mm_settings *settings = &spec->resolved->settings;
    mm_recipe recipe = spec->recipe;
    recipe.seed = recipe.seed == settings->seed ? recipe.seed : UINT64_C(888888888888888);
    recipe.cols = MM_MAX(recipe.cols, 888);
    recipe.rows = MM_MAX(recipe.rows, 888);
    if (recipe.level) { /* which decides whether the algorithm is named */
        recipe.level = mm_is_numbered(recipe.level) ? MM_LEVEL_10 : MM_MEDIUM;
        recipe.algorithm = settings->values[MM_OPT_ALGORITHM] || recipe.unshuffled
                               ? mm_algorithm_named("hunt-and-kill")
                               : mm_settings_algorithm(settings, recipe.level);
    }
    mm_pairs record = {0};
    char *line = mm_record_recipe(&record, spec, &recipe, task)
                     ? mm_recipe_line(&record, labels, task)
                     : NULL;
    mm_pairs_free(&record);
    return line;
}
