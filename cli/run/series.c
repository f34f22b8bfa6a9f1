#include "series.h"

#include "class_list.h"
#include "system.h"

#include <inttypes.h>
#include <stdlib.h>

void mm_announce_seed(const mm_settings *settings, const mm_task *task)
{
    if (!settings->given[MM_OPT_SEED] && task->listener.on_note)
        task->listener.on_note(task->listener.note_context, MM_NOTE_SEED,
                               mm_decimal((double)settings->seed, 0).text);
}

void mm_series_announce_seed(const mm_series *series, const mm_task *task)
{
    const mm_settings *settings = &series->base.settings;
    bool matters = false;
    for (size_t i = 0; i < series->section_count; i++)
        matters |= series->sections[i].saved ? mm_ends_are_random(&settings->ends)
                                             : !series->sections[i].row->own_seed;
    if (matters)
        mm_announce_seed(settings, task);
}

void mm_series_blame(const mm_series *series, const mm_section *section, mm_task *task)
{
    if (section->row->line)
        mm_locate_error(task, "%s: row %" PRIu64, series->plan.name, section->row->line);
    else if (series->file_count > 1)
        mm_locate_error(task, "%s", series->options->inputs.files[section - series->sections].name);
}

static bool read_plan(mm_series *series, mm_task *task)
{
    const mm_settings *settings = &series->base.settings;
    const char *names = settings->given[MM_OPT_NAMES];
    if (names && settings->given[MM_OPT_PLAN])
        return mm_refuse(
            task, "--names and --plan each list the puzzles: give the plan a column of names");
    mm_source source;
    const bool read = mm_source_resolve(&source, series->options->resolver,
                                        names ? names : settings->given[MM_OPT_PLAN], task) &&
                      (names ? mm_read_class_list : mm_read_plan)(&series->plan, &source, settings);
    mm_source_close(&source);
    return read;
}

/* All are read now, at a few bits a cell, since a pipe cannot be read twice. */
static bool read_files(mm_series *series, size_t count, mm_task *task)
{
    if (count > MM_MOST_MAZES)
        return mm_refuse(task, "too many maze files: the limit is 100,000 mazes a run");
    series->files = mm_alloc(task, count, sizeof(mm_maze *));
    for (size_t i = 0; i < count && mm_progress(task, "reading", i, count); i++)
        series->files[series->file_count++] =
            mm_read_named_maze(series->options->resolver, series->options->inputs.files[i].name,
                               &series->base.settings, task);
    return mm_ok(task);
}

static bool read_sources(mm_series *series, mm_series_kind kind, mm_task *task)
{
    const size_t inputs = series->options->inputs.count;
    const char *const *given = series->base.settings.given;
    const bool planned = kind != MM_ONE_MAZE && (given[MM_OPT_PLAN] || given[MM_OPT_NAMES]);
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

static bool make_sections(mm_series *series, const mm_maze *given, mm_task *task)
{
    const size_t count = given || series->file_count ? MM_MAX(series->file_count, 1)
                                                     : mm_series_deal_scenes(series, task);
    if (count == 0)
        return false;
    series->sections = mm_alloc(task, count, sizeof *series->sections);
    series->masks = mm_alloc(task, count, sizeof *series->masks);
    series->pictures = mm_alloc(task, 2 * count + MM_MOST_ORNAMENTS + 1, sizeof *series->pictures);
    series->quizzes = mm_alloc(task, count, sizeof *series->quizzes);
    for (size_t i = 0;
         i < count && series->sections && series->masks && series->pictures && series->quizzes;
         i++) {
        mm_section *section = &series->sections[series->section_count++];
        *section = (mm_section){.row = mm_series_row(series, i),
                                .first = series->count,
                                .saved = series->file_count ? series->files[i] : given};
        section->count = section->saved ? 1 : mm_series_row_count(series, section->row);
        series->count += section->count;
        series->is_designed |= mm_settings_are_designed(&section->row->settings);
        if (series->count > MM_MOST_MAZES)
            return mm_refuse(task, "--plan asks for too many mazes: the limit is 100,000 a run");
        if ((!section->saved && !(mm_series_load_lesson(series, section, task) &&
                                  mm_series_load_mask(series, section, task))) ||
            !mm_series_load_pictures(series, section, task))
            return mm_series_blame(series, section, task), false;
    }
    return mm_ok(task);
}

static bool make_entries(mm_series *series, mm_task *task)
{
    series->entries = mm_alloc(task, series->count, sizeof *series->entries);
    for (size_t i = 0; series->entries && i < series->section_count; i++) {
        const mm_section *section = &series->sections[i];
        for (uint32_t index = section->first; index < section->first + section->count; index++) {
            series->entries[index].section = section;
            if (!mm_series_grade(series, index, task) ||
                !mm_series_sample_lesson(series, index, task))
                return mm_series_blame(series, section, task), false;
            mm_series_find_original(series, index);
        }
    }
    return mm_ok(task);
}

bool mm_series_open(mm_series *series, const mm_options *options, mm_series_kind kind,
                    const mm_maze *given, mm_task *task)
{
    *series = (mm_series){
        .options = options, .base = {.settings = options->settings}, .is_book = kind == MM_BOOK};
    mm_settings *settings = &series->base.settings;
    if (!settings->given[MM_OPT_SEED] && !mm_draw_seed(&settings->seed, task))
        return false;
    if (settings->given[MM_OPT_THEME] &&
        !mm_open_theme(&series->theme, settings, options->resolver, series->is_book, task))
        return false;
    mm_series_open_type(series, task);
    return mm_ok(task) && (given || read_sources(series, kind, task)) &&
           make_sections(series, given, task) && mm_series_load_ornaments(series, task) &&
           make_entries(series, task);
}

void mm_series_free(mm_series *series)
{
    for (size_t i = 0; i < series->file_count; i++)
        mm_maze_free(series->files[i]);
    for (size_t i = 0; i < series->mask_count; i++) {
        free(series->masks[i].source);
        free(series->masks[i].stencil.dots);
        mm_silhouette_free(&series->masks[i].silhouette);
    }
    for (size_t i = 0; i < series->picture_count; i++) {
        free(series->pictures[i].path);
        mm_picture_free(&series->pictures[i].picture);
    }
    mm_series_free_lessons(series);
    free(series->pictures);
    free((void *)series->picture_font.data);
    mm_font_files_free(series->font_files);
    free((void *)series->heading_font.data);
    free((void *)series->font.data);
    free(series->theme.scenes.text);
    free(series->theme.scenes.rows);
    free(series->themed_rows);
    free(series->plan.text);
    free(series->plan.rows);
    free(series->files);
    free(series->masks);
    free(series->sections);
    free(series->entries);
}
