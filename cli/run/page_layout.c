#include "page_layout.h"

#include "checks.h"
#include "recipe.h"
#include "sizes.h"

#include <stdlib.h>

typedef struct {
    mm_run *run;
    const mm_target *target;
    mm_fonts *fonts;
    mm_level levels[2]; /* the lowest of the run, and the highest */
} layout;

/* Laying out would find these faults too, but could not say in which row. */
static bool check_words(const layout *work, const mm_words *words, mm_task *task)
{
    const char *const texts[][2] = {{"title", words->heading},
                                    {"name", words->name},
                                    {"chapter", words->chapter},
                                    {"instructions", words->instructions}};
    for (size_t i = 0; i < MM_COUNT(texts) && mm_ok(task); i++)
        if (texts[i][1] && !mm_fonts_shape(work->fonts, texts[i][1], MM_BOLD, &(size_t){0}, task))
            mm_locate_error(task, "%s%s", work->run->sources.plan.count ? "column " : "--",
                            texts[i][0]);
    return mm_ok(task);
}

/* In this document, or in another that shows the routes. */
static bool has_key(const layout *work)
{
    const mm_job *job = &work->run->job;
    bool has = job->page.answers > 0;
    for (const mm_target *other = job->targets; other < job->targets + job->target_count; other++)
        has |= other->with_route && other->format->page_writer;
    return has && !work->target->with_route;
}

/* They span a themed book's own range: by its pages if it rises throughout, or else by its levels.
 */
static mm_stars stars_of(const mm_job *job, const mm_level levels[2], uint32_t index)
{
    enum { STARS = 5 };
    const mm_level level = job->specs[index].recipe.level;
    if (job->rises && job->count > 1)
        return (mm_stars){job->count < STARS ? index + 1 : 1 + index * STARS / job->count,
                          MM_MIN(job->count, (uint32_t)STARS)};
    if (!mm_is_book(job) || !job->style.is_themed || !mm_is_numbered(levels[0]) ||
        levels[0] == levels[1])
        return (mm_stars){0, 0};
    return (mm_stars){level - levels[0] + 1, levels[1] - levels[0] + 1};
}

static bool describe_puzzle(const layout *work, mm_paged_output *paged, uint32_t place,
                            mm_task *task)
{
    const uint32_t index = paged->first + place;
    const mm_spec *spec = &work->run->job.specs[index];
    const mm_words *words = spec->words;
    mm_puzzle *puzzle = &paged->document.puzzles[place];
    mm_forecast forecast;
    if ((place == 0 || spec[-1].resolved != spec->resolved || spec->recipe.lesson.first) &&
        check_words(work, words, task))
        paged->samples[place] = mm_longest_recipe_line(spec, paged->document.setup.labels, task);
    if (!mm_ok(task) || !mm_forecast_of(work->run, index, &forecast, task))
        return mm_blame(&work->run->job, spec, task), false;
    const mm_box bounds = forecast.footprint.bounds;
    *puzzle = (mm_puzzle){
        .chapter = words->chapter,
        .title = words->heading,
        .name = words->name,
        .surprise = words->surprise,
        .instructions = words->instructions,
        .has_story = words->has_story,
        .tells_of_bridges = words->tells_of_bridges,
        .original = spec->original >= paged->first ? spec->original - paged->first : place,
        .recipe = paged->samples[place] ? paged->samples[place] : puzzle[-1].recipe,
        .has_recipe_on_key = words->name && has_key(work),
        .look = spec->look,
        .shows_route = spec->look->solution || work->target->with_route,
        .exercise = forecast.exercise,
        .level = spec->recipe.level,
        .stars = stars_of(&work->run->job, work->levels, index),
        .aspect = spec->asked.is_filling || (mm_takes_page_shape(&spec->recipe) && !spec->saved)
                      ? 0
                      : mm_box_width(bounds) / mm_box_height(bounds)};
    return true;
}

static bool lay_out(const layout *work, mm_paged_output *paged, mm_page_setup setup, uint32_t first,
                    mm_task *task)
{
    const uint32_t count = work->target->is_shared ? work->run->job.count : 1;
    setup.numbers_puzzles = setup.is_bound || count > 1;
    *paged = (mm_paged_output){
        first,
        .document = {setup, work->fonts, mm_alloc(task, count, sizeof(mm_puzzle)),
                     .puzzle_count = count, .font_files = work->run->assets.fonts},
        .samples = (char **)mm_alloc(task, count, sizeof(char *)),
        .recipes = (char **)mm_alloc(task, count, sizeof(char *))};
    for (uint32_t place = 0; place < count && mm_ok(task); place++)
        describe_puzzle(work, paged, place, task);
    if (mm_ok(task))
        mm_document_lay_out(&paged->document, task);
    paged->document.fonts = NULL;
    return mm_ok(task);
}

/* So that adding a title or a name line changes no maze, sizes are judged on a sheet that has one
 * of each, and no other heading. A book's pages have neither. */
static mm_page_setup with_standard_headings(mm_page_setup setup)
{
    setup.name_date = !setup.has_front_matter;
    if (!setup.has_front_matter) {
        setup.title = "M";
        setup.subtitle = setup.instructions = setup.author = setup.copyright = NULL;
    }
    return setup;
}

/* Where those headings would leave no room, or would divide the page in another way, the real page
 * stands in. */
static void find_standard_spaces(const layout *work, const mm_paged_output *real, mm_task *task)
{
    const mm_job *job = &work->run->job;
    const uint32_t end = real->first + real->document.puzzle_count;
    bool is_needed = false;
    for (uint32_t index = real->first; index < end; index++)
        is_needed |= (mm_wants_wide_cells(job, &job->specs[index]) ||
                      mm_has_pictures(job->specs[index].look) ||
                      mm_is_all_roads(&job->specs[index].recipe)) &&
                     (!mm_is_book(job) || job->page.name_date);
    mm_paged_output standard = {0};
    mm_task trial = mm_trial_of(task);
    const bool is_laid_out =
        is_needed &&
        lay_out(work, &standard, with_standard_headings(job->page), real->first, &trial);
    mm_end_trial(task, &trial);
    for (uint32_t index = real->first; index < end; index++) {
        const mm_box space = mm_paged_output_space(real, index);
        const bool is_alike = is_laid_out && mm_box_width(mm_paged_output_space(&standard, index)) <
                                                 1.5 * mm_box_width(space);
        work->run->states[index].standard_space =
            real->document.puzzles[index - real->first].standard_space =
                is_alike ? mm_paged_output_space(&standard, index) : space;
    }
    mm_paged_output_close(&standard);
}

bool mm_lay_out_pages(mm_run *run, mm_task *task)
{
    const mm_job *job = &run->job;
    mm_fonts *fonts = NULL;
    for (size_t i = 0; i < job->target_count && mm_ok(task); i++) {
        const mm_target *target = &job->targets[i];
        const uint32_t documents = target->is_shared ? 1 : job->count;
        const bool is_first = !fonts;
        if (!target->format->page_writer || target->kind != MM_MAZES_TARGET)
            continue;
        fonts = fonts ? fonts : mm_fonts_share(run->assets.fonts, task);
        if (fonts && (target->is_shared || mm_fonts_check_embeddable(fonts, task)))
            run->pages[i] = mm_alloc(task, documents, sizeof **run->pages);
        layout work = {run, target, fonts, {MM_LEVEL_10, MM_UNGRADED}};
        for (const mm_spec *spec = job->specs; spec < job->specs + job->count; spec++) {
            work.levels[0] = MM_MIN(work.levels[0], spec->recipe.level);
            work.levels[1] = MM_MAX(work.levels[1], spec->recipe.level);
        }
        for (uint32_t first = 0;
             first < documents && mm_progress(task, "planning", first, documents); first++)
            if (lay_out(&work, &run->pages[i][first], job->page, first, task) && is_first)
                find_standard_spaces(&work, &run->pages[i][first], task);
    }
    mm_fonts_close(fonts);
    return mm_ok(task);
}

void mm_close_pages(mm_run *run)
{
    const mm_job *job = &run->job;
    for (size_t target = 0; run->pages && target < job->target_count; target++) {
        for (uint32_t i = 0;
             run->pages[target] && i < (job->targets[target].is_shared ? 1 : job->count); i++)
            mm_paged_output_close(&run->pages[target][i]);
        free(run->pages[target]);
        run->pages[target] = NULL;
    }
}
