#include "paged_output.h"

#include "recipe.h"

#include <stdlib.h>

enum { BOOK_ANSWERS = 4 };

static mm_page_setup setup_of(const mm_series *series, uint32_t puzzles)
{
    const mm_settings *settings = &series->base.settings;
    const mm_point paper = settings->paper;
    return (mm_page_setup){
        .is_bound = series->is_book,
        .has_front_matter = series->is_book,
        .has_chapters = series->is_book,
        .has_folios = series->is_book || settings->first_page,
        .numbers_puzzles = series->is_book || puzzles > 1,
        .paper = settings->landscape && paper.y > paper.x ? (mm_point){paper.y, paper.x} : paper,
        .margin = settings->look.margin,
        .gutter = settings->gutter,
        .text_size =
            settings->given[MM_OPT_TEXT_SIZE] ? mm_length_in_points(settings->text_size) : 0,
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
        .hide_level = settings->hide_level,
        .extras = settings->extras,
        .ornaments = series->ornaments,
        .ornament_count = series->ornament_count,
        .stock = settings->stock,
        .style = &series->style,
        .press = settings->given[MM_OPT_PRESS] ? mm_press_at(settings->press) : NULL,
        .title = settings->given[MM_OPT_TITLE],
        .subtitle = settings->given[MM_OPT_SUBTITLE],
        .author = settings->given[MM_OPT_AUTHOR],
        .instructions = settings->given[MM_OPT_INSTRUCTIONS],
        .copyright = settings->given[MM_OPT_COPYRIGHT],
        .most_pages = series->options->limits.pages,
        .shown_page = series->options->focus ? series->options->focus->page : 0,
        .labels = &series->labels};
}

/* Room for the small print is set aside before seeds and sizes are final, so it is judged by the
 * section's last and largest maze, with the longest words and numbers. */
static char *sample_recipe(const mm_series *series, const mm_section *section, mm_task *task)
{
    if (section->saved)
        return mm_recipe_line(&section->saved->record, &series->labels, task);
    mm_recipe recipe = mm_series_recipe(series, section->first + section->count - 1);
    if (series->derives_seeds && !section->row->own_seed)
        recipe.seed = UINT64_C(888888888888888);
    recipe.cols = MM_MAX(recipe.cols, 888);
    recipe.rows = MM_MAX(recipe.rows, 888);
    if (recipe.level) { /* which decides whether the algorithm is named */
        const bool chosen = section->row->settings.given[MM_OPT_ALGORITHM] || recipe.unshuffled;
        recipe.level = mm_is_numbered(recipe.level) ? MM_LEVEL_10 : MM_MEDIUM;
        recipe.algorithm = chosen ? mm_algorithm_named("hunt-and-kill")
                                  : mm_settings_algorithm(&section->row->settings, recipe.level);
    }
    mm_pairs record = {0};
    char *line = mm_record_recipe(&record, &section->row->settings, &recipe, task)
                     ? mm_recipe_line(&record, &series->labels, task)
                     : NULL;
    mm_pairs_free(&record);
    return line;
}

/* Planning would find these faults too, but could not say in which row. */
static bool check_row_text(const mm_paged_output *paged, const mm_settings *settings, mm_task *task)
{
    static const mm_option_id texts[] = {MM_OPT_TITLE, MM_OPT_NAME, MM_OPT_CHAPTER,
                                         MM_OPT_INSTRUCTIONS};
    for (size_t i = 0; i < MM_COUNT(texts); i++) {
        size_t glyphs;
        if (settings->given[texts[i]] &&
            !mm_fonts_shape(paged->document.fonts, settings->given[texts[i]], MM_BOLD, &glyphs,
                            task)) {
            mm_locate_error(task, "%s%s", paged->series->plan.count ? "column " : "--",
                            mm_option_table[texts[i]].about.name);
            return false;
        }
    }
    return true;
}

static bool describe_puzzle(mm_paged_output *paged, uint32_t index, bool with_routes, mm_task *task)
{
    const mm_series *series = paged->series;
    const mm_entry *entry = &series->entries[index];
    const mm_settings *settings = mm_series_settings(series, index);
    const ptrdiff_t section = entry->section - series->entries[paged->first].section;
    mm_forecast forecast;
    if (!mm_series_forecast(series, index, &forecast, task))
        return mm_series_blame(series, entry->section, task), false;
    if (!paged->samples[section]) {
        paged->samples[section] = sample_recipe(series, entry->section, task);
        if (!check_row_text(paged, settings, task))
            return mm_series_blame(series, entry->section, task), false;
        paged->looks[section] = entry->section->look;
        paged->looks[section].solution |= with_routes;
    }
    const mm_box bounds = forecast.footprint.bounds;
    paged->document.puzzles[index - paged->first] = (mm_puzzle){
        .chapter = settings->given[MM_OPT_CHAPTER],
        .title = series->plan.count ? settings->given[MM_OPT_TITLE] : NULL,
        .name = settings->given[MM_OPT_NAME],
        .instructions = entry->section->row->own_instructions || entry->section->row->has_story
                            ? settings->given[MM_OPT_INSTRUCTIONS]
                            : NULL,
        .has_story = entry->section->row->has_story,
        .original = entry->original >= paged->first && paged->document.puzzle_count > 1
                        ? entry->original - paged->first
                        : index - paged->first,
        .recipe = paged->samples[section],
        .look = &paged->looks[section],
        .exercise = forecast.exercise,
        .level = entry->level,
        .aspect = entry->fills ? 0 : mm_box_width(bounds) / mm_box_height(bounds)};
    return mm_ok(task);
}

bool mm_paged_output_lay_out(mm_paged_output *paged, const mm_series *series, uint32_t first,
                             uint32_t count, mm_fonts *fonts, bool with_routes, mm_task *task)
{
    const size_t sections =
        (size_t)(series->entries[first + count - 1].section - series->entries[first].section) + 1;
    *paged = (mm_paged_output){
        .series = series,
        .first = first,

        .document = {setup_of(series, count), fonts, mm_alloc(task, count, sizeof(mm_puzzle)),
                     .puzzle_count = count, .font_files = series->font_files},
        .looks = mm_alloc(task, sections, sizeof(mm_look)),
        .samples = mm_alloc(task, sections, sizeof(char *)),
        .recipes = mm_alloc(task, count, sizeof(char *)),
        .sections = sections};
    for (uint32_t index = first; index < first + count && mm_ok(task); index++)
        describe_puzzle(paged, index, with_routes, task);
    if (mm_ok(task))
        mm_document_lay_out(&paged->document, task);
    paged->document.fonts = NULL;
    return mm_ok(task);
}

bool mm_paged_output_begin(mm_paged_output *paged, const mm_page_writer *page_writer, mm_task *task)
{
    paged->page_writer = page_writer;
    paged->document.fonts = mm_fonts_share(paged->series->font_files, task);
    if (paged->document.fonts)
        paged->state = page_writer->open(&paged->document, task);
    return mm_ok(task);
}

void mm_paged_output_close(mm_paged_output *paged)
{
    if (paged->state)
        paged->page_writer->close(paged->state);
    for (size_t i = 0; paged->samples && i < paged->sections; i++)
        free(paged->samples[i]);
    for (size_t i = 0; paged->recipes && i < paged->document.puzzle_count; i++)
        free(paged->recipes[i]);
    mm_fonts_close(paged->document.fonts);
    free(paged->document.puzzles);
    mm_document_free(&paged->document);
    free(paged->looks);
    free(paged->samples);
    free(paged->recipes);
    *paged = (mm_paged_output){0};
}

mm_box mm_paged_output_space(const mm_paged_output *paged, uint32_t index)
{
    return paged->document.puzzles[index - paged->first].placed[MM_PUZZLE].space;
}

bool mm_paged_output_add(mm_paged_output *paged, uint32_t index, const mm_maze *maze, mm_task *task)
{
    const uint32_t puzzle = index - paged->first;
    paged->recipes[puzzle] = mm_recipe_line(&maze->record, paged->document.setup.labels, task);
    paged->document.puzzles[puzzle].recipe = paged->recipes[puzzle];
    return mm_ok(task) && paged->page_writer->add(paged->state, puzzle, maze, task);
}
