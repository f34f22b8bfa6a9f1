/* The plan or the saved mazes that a series comes from. */
#include "class_list.h"
#include "names.h"
#include "remake.h"
#include "word_list.h"

static bool is_word_list(const char *spell)
{
    return spell &&
           (mm_same_word(mm_extension(spell), "txt") || mm_same_word(mm_extension(spell), "csv"));
}

static bool check_no_word_list(const mm_plan *plan, mm_task *task)
{
    for (const mm_plan_row *row = plan->rows; row < plan->rows + plan->count; row++)
        if (!row->fingerprint && is_word_list(row->settings.given[MM_OPT_SPELL]))
            return mm_refuse(task,
                             "%.200s and %.200s each list the sheets: give a plan with the columns "
                             "name and spell",
                             plan->name, row->settings.given[MM_OPT_SPELL]);
    return true;
}

/* A plan, a class list or a list of words. */
static bool read_plan(mm_series *series, mm_task *task)
{
    const mm_settings *settings = &series->base.settings;
    const char *names = settings->given[MM_OPT_NAMES];
    const char *plan = settings->given[MM_OPT_PLAN];
    if (names && plan)
        return mm_refuse(
            task, "--names and --plan each list the puzzles: give the plan a column of names");
    mm_source source;
    const bool read =
        mm_source_find(&source,
                       mm_finder_for(series->finder, plan ? MM_PLAN_INPUT : MM_OTHER_INPUT),
                       plan    ? plan
                       : names ? names
                               : settings->given[MM_OPT_SPELL],
                       task) &&
        (plan    ? mm_read_plan
         : names ? mm_read_class_list
                 : mm_read_word_list)(&series->plan, &source, settings);
    mm_source_close(&source);
    return read && check_no_word_list(&series->plan, task);
}

/* A run has one set of fonts and one language: the user's, or else the first picture's. */
static void adopt_type(mm_settings *run, const mm_settings *stored, mm_task *task)
{
    static const mm_option_id shared[] = {MM_OPT_FONT, MM_OPT_PICTURE_FONT, MM_OPT_LANG};
    for (size_t i = 0; i < MM_COUNT(shared); i++)
        if (stored->given[shared[i]] && !run->given[shared[i]])
            mm_settings_set(run, shared[i], stored->given[shared[i]], task);
}

static void read_file(mm_series *series, const char *name, mm_task *task)
{
    mm_saved_file *file = &series->files[series->file_count++];
    mm_source source;
    if (mm_source_find(&source, mm_finder_for(series->finder, MM_MAZE_INPUT), name, task))
        file->maze = mm_read_or_remake(&source, series->options, series->finder,
                                       &series->base.settings, series->is_book, &file->stored);
    mm_source_close(&source);
    if (file->maze && file->stored)
        adopt_type(&series->base.settings, &file->stored->row.settings, task);
}

/* All are read now, at a few bits a cell, since a pipe cannot be read twice. */
static bool read_files(mm_series *series, size_t count, mm_task *task)
{
    if (count > MM_MOST_MAZES)
        return mm_refuse(task, "too many maze files: the limit is 100,000 mazes a run");
    series->files = mm_alloc(task, count, sizeof *series->files);
    for (size_t i = 0; i < count && mm_progress(task, "reading", i, count); i++)
        read_file(series, series->options->inputs.files[i].name, task);
    return mm_ok(task);
}

static bool read_sources(mm_series *series, mm_series_kind kind, mm_task *task)
{
    const size_t inputs = series->options->inputs.count;
    const char *const *given = series->base.settings.given;
    const bool lists_words = inputs == 0 && is_word_list(given[MM_OPT_SPELL]);
    const bool planned =
        kind != MM_ONE_MAZE && (given[MM_OPT_PLAN] || given[MM_OPT_NAMES] || lists_words);
    if (lists_words && !planned)
        return mm_refuse(task, "--spell %.200s is a list, and this makes one maze: give one word",
                         given[MM_OPT_SPELL]);
    if (planned && inputs > 0)
        return mm_refuse(
            task, "--%s makes new mazes, so it cannot go with saved ones: give one or the other",
            given[MM_OPT_PLAN] ? "plan" : "names");
    if (kind == MM_ONE_MAZE && inputs > 1)
        return mm_refuse(task, "this takes one maze file, not %zu", inputs);
    series->derives_seeds =
        planned || kind == MM_BOOK || (kind == MM_BATCH && given[MM_OPT_HOW_MANY]);
    return planned ? read_plan(series, task) : read_files(series, inputs, task);
}

bool mm_series_open(mm_series *series, const mm_options *options, mm_series_kind kind,
                    const mm_maze *given, mm_task *task)
{
    return mm_series_start(series, options, kind, task) &&
           (given || read_sources(series, kind, task)) && mm_series_list(series, given, task) &&
           mm_series_check_files(series, task);
}
