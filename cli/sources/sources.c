#include "sources.h"

#include "built_in_files.h"
#include "class_list.h"
#include "names.h"
#include "sink.h"
#include "values.h"
#include "word_list.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    mm_sources *sources;
    const mm_settings *asked;
    mm_finder finder;
    mm_task *task;
} reader;

/* A table's files are looked for beside it first, so that its folder can be moved whole. */
static void locate_files(const reader *in, mm_plan *plan, const char *path)
{
    for (size_t i = 0; i < plan->value_count && !in->finder.find && mm_ok(in->task); i++) {
        mm_value *value = &plan->values[i];
        if (!mm_names_file(value->id, value->text) || value->text[0] == '/')
            continue;
        mm_sink beside = {.task = in->task};
        mm_sink_write(&beside, path, mm_folder_length(path));
        mm_sink_text(&beside, value->text);
        value->path = mm_sink_take(&beside);
        if (value->path && access(value->path, F_OK) != 0) {
            free(value->path);
            value->path = NULL;
        }
    }
}

const mm_theme *mm_theme_of(const mm_sources *sources, const mm_value *value)
{
    for (size_t i = 0; value && i < sources->theme_count; i++)
        if (strcmp(sources->themes[i].path, value->path ? value->path : value->text) == 0)
            return &sources->themes[i];
    return NULL;
}

static void read_theme(const reader *in, const mm_value *value)
{
    mm_sources *sources = in->sources;
    if (!value || value->id != MM_OPT_THEME || mm_theme_of(sources, value))
        return;
    mm_theme *themes = mm_grow(in->task, sources->themes, &sources->theme_capacity,
                               sources->theme_count + 1, sizeof *themes);
    if (!themes)
        return;
    sources->themes = themes;
    mm_theme *theme = &themes[sources->theme_count++];
    *theme = (mm_theme){.path = value->path ? value->path : value->text};
    mm_source source;
    unsigned index = 0;
    in->task->option = mm_option_name(MM_OPT_THEME);
    if (mm_find_choice(&mm_option_table[MM_OPT_THEME], value->text, &index))
        mm_open_built_in_theme(&source, index, in->task);
    else if (mm_source_find(&source, mm_finder_for(in->finder, MM_OTHER_INPUT), theme->path,
                            in->task))
        source.encoding = mm_text_of(in->asked, MM_OPT_ENCODING);
    if (mm_ok(in->task) &&
        mm_read_theme(&theme->scenes, &source, mm_language_code(in->asked->language)))
        locate_files(in, &theme->scenes, theme->path);
    mm_source_close(&source);
}

static bool is_word_list(const char *spell)
{
    return spell &&
           (mm_same_word(mm_extension(spell), "txt") || mm_same_word(mm_extension(spell), "csv"));
}

static bool check_no_word_list(const reader *in)
{
    const mm_plan *plan = &in->sources->plan;
    for (size_t row = 0; row < plan->count; row++) {
        const char *own = mm_cell_text(plan, row, MM_OPT_SPELL);
        const char *spell = own || in->sources->plan_option == MM_OPT_NAMES
                                ? own
                                : mm_text_of(in->asked, MM_OPT_SPELL);
        if (!plan->rows[row].fingerprint && is_word_list(spell))
            return mm_refuse(in->task,
                             "%.200s and %.200s each list the sheets: give one table with the "
                             "columns name and spell",
                             plan->name, spell);
    }
    return true;
}

static void read_table(const reader *in, mm_option_id id, mm_plan *plan)
{
    mm_source source;
    in->task->option = mm_option_name(id);
    if (mm_source_find(
            &source,
            mm_finder_for(in->finder, id == MM_OPT_PLAN ? in->finder.kind : MM_OTHER_INPUT),
            mm_text_of(in->asked, id), in->task)) {
        source.encoding = mm_text_of(in->asked, MM_OPT_ENCODING);
        (id == MM_OPT_PLAN    ? mm_read_plan
         : id == MM_OPT_NAMES ? mm_read_class_list
                              : mm_read_word_list)(plan, &source);
    }
    mm_source_close(&source);
}

static void read_plan(const reader *in, mm_option_id id)
{
    const char *path = mm_text_of(in->asked, id);
    mm_plan *plan = &in->sources->plan;
    in->sources->plan_option = id;
    in->task->option = mm_option_name(id);
    if (in->asked->values[MM_OPT_INPUT])
        (void)mm_refuse(
            in->task,
            "--%s makes new mazes, so it cannot go with saved ones: give one or the other",
            mm_option_name(id));
    else
        read_table(in, id, plan);
    if (mm_ok(in->task) && id == MM_OPT_NAMES && is_word_list(mm_text_of(in->asked, MM_OPT_SPELL)))
        read_table(in, MM_OPT_SPELL, &in->sources->words);
    if (mm_ok(in->task) && check_no_word_list(in))
        locate_files(in, plan, path);
}

/* A row for each. */
static void list_multiples(const reader *in)
{
    mm_plan *plan = &in->sources->plan;
    in->sources->plan_option = MM_OPT_MULTIPLES;
    *plan = (mm_plan){"--multiples", MM_FROM_CELL,
                      .text = mm_copy_text(in->task, mm_text_of(in->asked, MM_OPT_MULTIPLES))};
    char *rest = NULL;
    for (const char *item = plan->text ? strtok_r(plan->text, ", ", &rest) : NULL;
         item && mm_ok(in->task); item = strtok_r(NULL, ", ", &rest))
        if (mm_plan_add_row(plan, plan->count + 1, in->task))
            mm_plan_add_value(plan, MM_OPT_MULTIPLES, item, plan->count, in->task);
}

bool mm_read_tables(mm_sources *sources, const mm_settings *asked, mm_finder finder,
                    bool is_one_maze, mm_task *task)
{
    const reader in = {sources, asked, finder, task};
    const char *spell = mm_text_of(asked, MM_OPT_SPELL);
    const bool lists_words = !asked->values[MM_OPT_INPUT] && is_word_list(spell);
    const mm_option_id id = asked->values[MM_OPT_PLAN]    ? MM_OPT_PLAN
                            : asked->values[MM_OPT_NAMES] ? MM_OPT_NAMES
                                                          : MM_OPT_SPELL;
    if (is_one_maze && lists_words)
        return mm_refuse_option(task, "spell",
                                "--spell %.200s is a list, and this makes one maze: give one word",
                                spell);
    if (!is_one_maze && asked->values[MM_OPT_NAMES] && asked->values[MM_OPT_PLAN])
        return mm_refuse_option(
            task, "names",
            "--names and --plan each list the puzzles: give the plan a column 'name'");

    if (!is_one_maze && (id != MM_OPT_SPELL || lists_words))
        read_plan(&in, id);
    else if (!is_one_maze && !asked->values[MM_OPT_INPUT] && !asked->values[MM_OPT_QUIZ] &&
             !asked->values[MM_OPT_PUZZLE] && !spell &&
             mm_lists_multiples(mm_text_of(asked, MM_OPT_MULTIPLES)))
        list_multiples(&in);
    task->option = NULL;
    return mm_ok(task);
}

bool mm_read_themes(mm_sources *sources, const mm_settings *asked, mm_finder finder, mm_task *task)
{
    const reader in = {sources, asked, finder, task};
    const mm_plan *plan = &sources->plan;
    read_theme(&in, asked->values[MM_OPT_THEME]);
    for (size_t i = plan->head_count; i < plan->value_count && mm_ok(task); i++) {
        read_theme(&in, &plan->values[i]);
        mm_locate_error(task, "%s: row %u", plan->name, plan->values[i].line);
    }
    task->option = NULL;
    return mm_ok(task);
}

mm_saved_file *mm_add_saved_file(mm_sources *sources, mm_task *task)
{
    mm_saved_file *files = mm_grow(task, sources->files, &sources->file_capacity,
                                   sources->file_count + 1, sizeof *files);
    if (!files)
        return NULL;
    sources->files = files;
    files[sources->file_count] = (mm_saved_file){NULL, NULL, NULL};
    return &files[sources->file_count++];
}

void mm_sources_free(mm_sources *sources)
{
    for (size_t i = 0; i < sources->file_count; i++) {
        if (sources->files[i].name)
            mm_maze_free((mm_maze *)sources->files[i].maze);
        mm_stored_values_free(sources->files[i].stored);
    }
    for (size_t i = 0; i < sources->theme_count; i++)
        mm_plan_free(&sources->themes[i].scenes);
    mm_plan_free(&sources->plan);
    mm_plan_free(&sources->words);
    free(sources->used_scenes.items);
    free(sources->used_walls.items);
    free(sources->themes);
    free(sources->files);
}
