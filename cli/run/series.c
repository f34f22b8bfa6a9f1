#include "series.h"

#include "system.h"
#include "values.h"

#include <inttypes.h>
#include <stdlib.h>

void mm_announce_seed(const mm_settings *settings, const mm_task *task)
{
    if (!settings->given[MM_OPT_SEED])
        mm_note(task, MM_NOTE_SEED, NULL, "%" PRIu64, settings->seed);
}

void mm_series_announce_pupils(const mm_series *series, const mm_task *task)
{
    const mm_plan *list = &series->plan;
    if (!series->base.settings.given[MM_OPT_NAMES] || list->count == 0)
        return;
    const char *first = list->rows[0].settings.given[MM_OPT_NAME];
    if (list->count == 1)
        mm_note(task, MM_NOTE_PUPILS, NULL, "1 pupil: %.100s", first);
    else
        mm_note(task, MM_NOTE_PUPILS, NULL, "%zu pupils, from %.100s to %.100s", list->count, first,
                list->rows[list->count - 1].settings.given[MM_OPT_NAME]);
}

static bool draws_seed(const mm_series *series)
{
    const mm_settings *settings = &series->base.settings;
    bool matters = false;
    for (size_t i = 0; i < series->section_count; i++)
        matters |= series->sections[i].saved ? mm_ends_are_random(&settings->ends)
                                             : !series->sections[i].row->own_seed;
    return matters && !settings->given[MM_OPT_SEED];
}

void mm_series_announce_seed(const mm_series *series, const mm_task *task)
{
    if (draws_seed(series))
        mm_announce_seed(&series->base.settings, task);
}

static bool check_count(const mm_series *series, mm_task *task)
{
    const uint32_t most = series->options->limits.mazes;
    uint64_t count = 0;
    for (size_t i = 0; i < MM_MAX(series->plan.count, 1) && !series->file_count; i++)
        count += mm_series_row_count(series, mm_series_row(series, i));
    if (most && count > most)
        return mm_refuse(task, "--%s asks for too many mazes: the limit here is %u",
                         series->plan.count ? "plan" : "count", most);
    return count <= MM_MOST_MAZES ||
           mm_refuse(task, "--plan asks for too many mazes: the limit is 100,000 a run");
}

static bool make_sections(mm_series *series, const mm_maze *given, mm_task *task)
{
    const size_t count = given || series->file_count ? MM_MAX(series->file_count, 1)
                         : check_count(series, task) ? mm_series_deal_scenes(series, task)
                                                     : 0;
    if (count == 0)
        return false;
    series->sections = mm_alloc(task, count, sizeof *series->sections);
    series->masks = mm_alloc(task, count, sizeof *series->masks);
    series->pictures = mm_alloc(task, 2 * count + MM_MOST_ORNAMENTS + 1, sizeof *series->pictures);
    series->quizzes = mm_alloc(task, count, sizeof *series->quizzes);
    for (size_t i = 0; i < count && mm_ok(task); i++) {
        mm_section *section = &series->sections[series->section_count++];
        *section = (mm_section){.row = mm_series_row(series, i),
                                .first = series->count,
                                .saved = series->file_count ? series->files[i].maze : given};
        section->look = section->row->settings.look;
        section->count = section->saved ? 1 : mm_series_row_count(series, section->row);
        series->count += section->count;
        series->is_designed |= mm_settings_are_designed(&section->row->settings);
    }
    return mm_ok(task);
}

static void count_redone(mm_series *series, mm_task *task)
{
    const char *list = series->base.settings.given[MM_OPT_ANOTHER];
    if (list && draws_seed(series))
        (void)mm_refuse(task,
                        "--another needs the run that it changes, or every maze would be new: "
                        "give that run's --seed, or its saved --plan");
    for (uint32_t number; list && (number = mm_next_number(&list)) > 0;)
        if (number == MM_ALL_PUZZLES)
            for (uint32_t index = 0; index < series->count; index++)
                series->entries[index].redone++;
        else if (number <= series->count)
            series->entries[number - 1].redone++;
        else
            mm_warn(task, "--another names puzzle %u, but there are only %u", number,
                    series->count);
}

/* Each begins as a sketch. */
static bool make_entries(mm_series *series, mm_task *task)
{
    series->entries = mm_alloc(task, series->count, sizeof *series->entries);
    if (!series->entries)
        return false;
    for (const mm_section *section = series->sections;
         section < series->sections + series->section_count; section++)
        for (uint32_t index = section->first; index < section->first + section->count; index++) {
            series->entries[index] = (mm_entry){.section = section, .is_sketch = true};
            mm_series_grade(series, index, task);
        }
    mm_series_apply_focus(series);
    count_redone(series, task);
    return mm_ok(task);
}

static bool load_section(mm_series *series, mm_section *section, mm_task *task)
{
    bool is_wanted = false;
    for (uint32_t index = section->first; index < section->first + section->count; index++)
        is_wanted |= !series->entries[index].is_sketch;
    const bool is_loaded =
        !is_wanted || ((section->saved || (mm_series_load_lesson(series, section, task) &&
                                           mm_series_load_mask(series, section, task))) &&
                       mm_series_load_pictures(series, section, task));
    section->look.most_pixels = series->options->limits.pixels;
    return is_loaded;
}

/* Roughly, and before any outline is laid on. */
static uint64_t cells_of(const mm_entry *entry)
{
    if (entry->section->saved)
        return entry->section->saved->grid.cells;
    return (uint64_t)entry->size.cols * entry->size.rows *
           (mm_has_rings(mm_grid_kind_at(entry->section->row->settings.grid)) ? 3 : 1);
}

static bool settle_entries(mm_series *series, mm_task *task)
{
    const uint64_t most = series->options->limits.cells;
    uint64_t cells = 0;
    for (size_t i = 0;
         i < series->section_count && mm_progress(task, "reading", i, series->section_count); i++)
        if (!load_section(series, &series->sections[i], task))
            return mm_series_blame(series, &series->sections[i], task), false;
    if (mm_ok(task))
        mm_series_size_smooth_outlines(series, task);
    for (uint32_t index = 0;
         index < series->count && mm_progress(task, "sizing", index, series->count); index++) {
        const mm_entry *entry = &series->entries[index];
        if (!entry->is_sketch &&
            !(mm_series_grade(series, index, task) && mm_series_sample_lesson(series, index, task)))
            return mm_series_blame(series, entry->section, task), false;
        mm_series_find_original(series, index);
        cells += cells_of(entry);
        if (most && cells > most)
            return mm_refuse(task,
                             "there are too many cells in all: the limit here is %" PRIu64
                             "; lower --size or --count",
                             most);
    }
    return mm_ok(task);
}

bool mm_series_start(mm_series *series, const mm_options *options, mm_series_kind kind,
                     mm_task *task)
{
    *series = (mm_series){
        .options = options, .base = {.settings = options->settings}, .is_book = kind == MM_BOOK};
    mm_settings *settings = &series->base.settings;
    series->finder = options->finder;
    series->finder.log = options->finder.log ? options->finder.log : &series->inputs;
    for (size_t i = 0; i < options->option_files.count; i++)
        if (!mm_inputs_add(series->finder.log, options->option_files.files[i], task))
            return false;
    return (settings->given[MM_OPT_SEED] || mm_draw_seed(&settings->seed, task)) &&
           (!settings->given[MM_OPT_THEME] ||
            mm_open_theme(&series->theme, settings, series->finder, series->is_book, task));
}

bool mm_series_list(mm_series *series, const mm_maze *given, mm_task *task)
{
    mm_series_open_type(series, task);
    return mm_ok(task) && make_sections(series, given, task) &&
           mm_series_load_ornaments(series, task) && make_entries(series, task) &&
           settle_entries(series, task);
}

void mm_stored_row_free(mm_stored_row *stored)
{
    if (!stored)
        return;
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        free(stored->paths[0][id]);
        free(stored->paths[1][id]);
    }
    free(stored->notes.recipe);
    free(stored->notes.look);
    free(stored);
}

void mm_series_free(mm_series *series)
{
    for (size_t i = 0; i < series->file_count; i++) {
        mm_maze_free(series->files[i].maze);
        mm_stored_row_free(series->files[i].stored);
    }
    for (size_t i = 0; i < series->mask_count; i++) {
        free(series->masks[i].source);
        free(series->masks[i].stencil.dots);
        mm_silhouette_free(&series->masks[i].silhouette);
    }
    for (size_t i = 0; i < series->picture_count; i++) {
        free(series->pictures[i].path);
        mm_picture_free(&series->pictures[i].picture);
    }
    for (uint32_t i = 0; series->entries && i < series->count; i++)
        mm_maze_free(series->entries[i].blank);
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
    mm_inputs_free(&series->inputs);
}
