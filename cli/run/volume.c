#include "volume.h"

#include "recipe.h"

#include <stdlib.h>

enum { BOOK_ANSWERS = 4 };

static mm_design design_of(const mm_series *series)
{
    const mm_settings *settings = &series->base.settings;
    const mm_point paper = settings->paper;
    return (mm_design){
        .is_book = series->is_book,
        .paper = settings->landscape && paper.y > paper.x ? (mm_point){paper.y, paper.x} : paper,
        .margin = settings->look.margin,
        .gutter = settings->gutter,
        .per_page = settings->per_page,
        .answers =
            series->is_book && !settings->given[MM_OPT_ANSWERS] ? BOOK_ANSWERS : settings->answers,
        .first_page = settings->first_page,
        .poster_cols = settings->poster.cols,
        .poster_rows = settings->poster.rows,
        .single_sided = settings->single_sided,
        .no_title_page = settings->no_title_page,
        .no_seed_line = settings->no_seed_line,
        .name_date = settings->name_date,
        .press = settings->given[MM_OPT_PRESS] ? mm_press_at(settings->press) : NULL,
        .title = settings->given[MM_OPT_TITLE],
        .subtitle = settings->given[MM_OPT_SUBTITLE],
        .author = settings->given[MM_OPT_AUTHOR],
        .instructions = settings->given[MM_OPT_INSTRUCTIONS],
        .copyright = settings->given[MM_OPT_COPYRIGHT],
        .labels = &series->options->labels};
}

/* Room for the small print is set aside before seeds and sizes are final, so it is judged by the
 * section's last and largest maze, with the longest words and numbers. */
static char *sample_recipe(const mm_series *series, const mm_section *section, mm_task *task)
{
    if (section->saved)
        return mm_recipe_line(section->saved, &series->options->labels, task);
    mm_recipe recipe = mm_series_recipe(series, section->first + section->count - 1);
    if (series->derives_seeds && !section->row->own_seed)
        recipe.seed = UINT64_C(888888888888888);
    recipe.cols = MM_MAX(recipe.cols, 888);
    recipe.rows = MM_MAX(recipe.rows, 888);
    if (recipe.level) { /* which decides whether the algorithm is named */
        const bool chosen = section->row->settings.given[MM_OPT_ALGORITHM] || recipe.unshuffled;
        recipe.level = MM_MEDIUM;
        recipe.algorithm =
            mm_algorithm_named(chosen ? "hunt-and-kill" : mm_level_at(MM_MEDIUM)->algorithm);
    }
    const mm_grid one_cell = {&mm_square, 1, 1, 1};
    mm_maze *holder = mm_maze_new(&one_cell, task);
    char *line = holder && mm_record_recipe(holder, &section->row->settings, &recipe, task)
                     ? mm_recipe_line(holder, &series->options->labels, task)
                     : NULL;
    mm_maze_free(holder);
    return line;
}

/* Planning would find these faults too, but could not say in which row. */
static bool check_row_text(const mm_volume *volume, const mm_settings *settings, mm_task *task)
{
    static const mm_option_id texts[] = {MM_OPT_TITLE, MM_OPT_NAME, MM_OPT_CHAPTER};
    for (size_t i = 0; i < MM_COUNT(texts); i++) {
        size_t glyphs;
        if (settings->given[texts[i]] &&
            !mm_fonts_shape(volume->document.fonts, settings->given[texts[i]], MM_BOLD, &glyphs,
                            task)) {
            mm_locate_error(task, "%s%s", volume->series->plan.count ? "column " : "--",
                            mm_option_table[texts[i]].about.name);
            return false;
        }
    }
    return true;
}

static bool describe_puzzle(mm_volume *volume, uint32_t index, bool with_routes, mm_task *task)
{
    const mm_series *series = volume->series;
    const mm_entry *entry = &series->entries[index];
    const mm_settings *settings = mm_series_settings(series, index);
    const ptrdiff_t section = entry->section - series->entries[volume->first].section;
    mm_forecast forecast;
    if (!mm_series_forecast(series, index, &forecast, task))
        return mm_series_blame(series, entry->section, task), false;
    if (!volume->samples[section]) {
        volume->samples[section] = sample_recipe(series, entry->section, task);
        if (!check_row_text(volume, settings, task))
            return mm_series_blame(series, entry->section, task), false;
        volume->looks[section] = settings->look;
        volume->looks[section].solution |= with_routes;
    }
    const mm_box bounds = forecast.footprint.bounds;
    volume->document.puzzles[index - volume->first] =
        (mm_puzzle){.chapter = settings->given[MM_OPT_CHAPTER],
                    .title = series->plan.count ? settings->given[MM_OPT_TITLE] : NULL,
                    .name = settings->given[MM_OPT_NAME],
                    .recipe = volume->samples[section],
                    .look = &volume->looks[section],
                    .level = entry->level,
                    .aspect = entry->fills ? 0 : mm_box_width(bounds) / mm_box_height(bounds)};
    return mm_ok(task);
}

bool mm_volume_open(mm_volume *volume, const mm_series *series, uint32_t first, uint32_t count,
                    const mm_binding *binding, bool with_routes, mm_task *task)
{
    const size_t sections =
        (size_t)(series->entries[first + count - 1].section - series->entries[first].section) + 1;
    *volume =
        (mm_volume){.series = series,
                    .first = first,
                    .binding = binding,
                    .document = {design_of(series), mm_fonts_open(series->font, task),
                                 mm_alloc(task, count, sizeof(mm_puzzle)), .puzzle_count = count},
                    .looks = mm_alloc(task, sections, sizeof(mm_look)),
                    .samples = mm_alloc(task, sections, sizeof(char *)),
                    .recipes = mm_alloc(task, count, sizeof(char *)),
                    .sections = sections};
    for (uint32_t index = first; index < first + count && mm_ok(task); index++)
        describe_puzzle(volume, index, with_routes, task);
    if (mm_ok(task) && mm_document_plan(&volume->document, task))
        volume->state = binding->open(&volume->document, task);
    return mm_ok(task);
}

void mm_volume_close(mm_volume *volume)
{
    if (volume->state)
        volume->binding->close(volume->state);
    for (size_t i = 0; volume->samples && i < volume->sections; i++)
        free(volume->samples[i]);
    for (size_t i = 0; volume->recipes && i < volume->document.puzzle_count; i++)
        free(volume->recipes[i]);
    mm_fonts_close(volume->document.fonts);
    free(volume->document.puzzles);
    free(volume->document.pages);
    free(volume->looks);
    free(volume->samples);
    free(volume->recipes);
    *volume = (mm_volume){0};
}

mm_box mm_volume_space(const mm_volume *volume, uint32_t index)
{
    return volume->document.puzzles[index - volume->first].placed[MM_PUZZLE].space;
}

bool mm_volume_add(mm_volume *volume, uint32_t index, const mm_maze *maze, mm_task *task)
{
    const uint32_t puzzle = index - volume->first;
    volume->recipes[puzzle] = mm_recipe_line(maze, volume->document.design.labels, task);
    volume->document.puzzles[puzzle].recipe = volume->recipes[puzzle];
    return mm_ok(task) && volume->binding->add(volume->state, puzzle, maze, task);
}
