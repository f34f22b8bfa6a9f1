/* A size that fits: with corridors for the solver's age, room for its text, and no output that
 * would refuse it. */
#include "checks.h"
#include "making.h"
#include "puzzle_kinds.h"
#include "sizes.h"

#define LARGE_CORRIDOR 17.1 /* pt: 6 mm */

/* Corridors are so much wider than they need be, where --another may put the pictures elsewhere. */
#define ANOTHER_SEED 1.06

/* A chain of this many loops has more mazes than a run can ask for. */
enum { PLENTY_OF_LOOPS = 37 };

/* In fewer cells, designing to a level finds the same maze or two every time. */
enum { FEWEST_FAIR_CELLS = 20 };

static bool has_few_mazes(const mm_maze *blank)
{
    const uint64_t plenty = 2 * ((uint64_t)blank->cells - 1 + PLENTY_OF_LOOPS);
    uint64_t sides = 0;
    for (mm_cell cell = 0; cell < blank->grid.cells && sides < plenty; cell++) {
        mm_exit around[MM_MAX_SIDES];
        if (mm_maze_has(blank, cell))
            sides += mm_maze_neighbors(blank, cell, around);
    }
    return sides < plenty;
}

static mm_size size_of(const mm_sizing *work)
{
    return (mm_size){work->spec->recipe.cols, work->spec->recipe.rows};
}

bool mm_size_needs_seed(const mm_spec *spec)
{
    return mm_kind_to_make(&spec->recipe)->may_lack_room ||
           (spec->recipe.kind->has_roads
                ? !mm_is_all_roads(&spec->recipe)
                : mm_has_pictures(spec->look) && spec->recipe.outline.is_smooth);
}

/* What an outline leaves of its grid is known only by laying it on. */
static bool lay_on(const mm_sizing *work, mm_task *task)
{
    mm_puzzle_state *state = work->state;
    if (state->maze && mm_same_size(state->laid_at, size_of(work)))
        return true;
    state->laid_at = (mm_size){0, 0};
    if (!mm_make_blank(state, &work->spec->recipe, task))
        return false;
    state->laid_at = size_of(work);
    state->bounds = mm_maze_footprint(state->maze).bounds;
    state->has_few_mazes =
        !mm_outline_is_whole(&work->spec->recipe.outline) && has_few_mazes(state->maze);
    state->is_trivial = state->maze->cells < FEWEST_FAIR_CELLS;
    return true;
}

/* The document that decides sizes; NULL if there are no pages. */
static const mm_paged_output *first_pages(const mm_sizing *work)
{
    const mm_run *run = work->sizer->run;
    for (size_t target = 0; target < run->job.target_count; target++)
        if (run->pages[target])
            return mm_pages_of(run, target, work->index);
    return NULL;
}

/* A maze that is still to fill its space leaves an allowance for its pictures. Any other has them
 * really placed. */
static mm_layout layout_in(const mm_sizing *work, mm_box space, bool will_fill,
                           mm_forecast *forecast, mm_task *task)
{
    const mm_paged_output *paged = first_pages(work);
    const bool places_pictures =
        mm_has_pictures(work->spec->look) && !will_fill && !work->spec->recipe.kind->has_roads;
    if (places_pictures || !mm_outline_is_whole(&work->spec->recipe.outline))
        lay_on(work, task);
    if (!mm_ok(task) || !mm_forecast_of(work->sizer->run, work->index, forecast, task))
        return (mm_layout){.cell = 0};
    return mm_document_try_layout(&paged->document, work->index - paged->first, space,
                                  &forecast->footprint, places_pictures ? work->state->maze : NULL,
                                  task);
}

/* Roads and a scenery's walls, from which a line that strays does not enter the next way. Things
 * need the wider cells anyway. */
static bool has_broad_edges(const mm_sizing *work, const mm_layout *layout)
{
    return work->spec->recipe.kind->has_roads || (layout->bulk > 0 && !work->spec->recipe.rule);
}

/* A scenery's walls are thin while its cells are very small. To aim then for the corridors of thin
 * walls would overshoot, since the walls turn broad on the way. */
static double corridor_to_aim_for(const mm_sizing *work, const mm_layout *layout)
{
    const double road = mm_corridor_for(work->spec->age, true);
    const double corridor = mm_corridor_for(work->spec->age, false);
    if (has_broad_edges(work, layout))
        return road;
    return work->spec->look->scenery && layout->corridor < 1.15 * road ? fmin(1.25 * road, corridor)
                                                                       : corridor;
}

/* By how much cells should grow, to suit the solver's age and to hold their clues in ample type. In
 * a book, their openings must also show in the answers. */
static double wanted_growth(const mm_sizing *work, mm_task *task)
{
    enum { AMPLE_CLUE = 9, AMPLE_ITEM = 10, AMPLE_OPENING = 4 }; /* pt */
    const bool is_book = mm_is_book(&work->sizer->run->job);
    const bool is_large = work->sizer->run->job.page.is_large_print;
    const double pencil =
        is_large ? LARGE_CORRIDOR
        : work->spec->recipe.hidden || work->spec->recipe.kind->has_roads || is_book
            ? 1.1 * MM_PENCIL_CORRIDOR
            : 0;
    mm_forecast forecast = {.outlined = false};
    const mm_layout layout =
        layout_in(work, work->state->standard_space, work->spec->asked.fills, &forecast, task);
    const double spare =
        mm_has_story_in_scenery(work->spec->look) && work->spec->recipe.outline.is_smooth
            ? ANOTHER_SEED
            : 1;
    const double corridor = fmax(spare * corridor_to_aim_for(work, &layout), pencil);
    const double opening = is_book ? AMPLE_OPENING : 0;
    const double type = is_large                       ? MM_LARGE_TYPE + 1
                        : forecast.footprint.has_items ? AMPLE_ITEM
                                                       : AMPLE_CLUE;
    return fmax(fmax(corridor / fmax(layout.corridor, 1), opening / fmax(layout.opening, 1)),
                type * forecast.footprint.clue_ems / fmax(layout.cell, 1));
}

/* A rectangle takes the columns or rows that cost its cells no width, up to so many cells. */
static void spread(const mm_sizing *work, uint32_t most_cells, mm_task *task)
{
    mm_recipe *recipe = &work->spec->recipe;
    uint32_t *const sides[] = {&recipe->cols, &recipe->rows};
    if (!work->spec->asked.can_fill || work->spec->asked.fills || !first_pages(work))
        return;
    const double growth = wanted_growth(work, task);
    const double allowed = growth > 1 ? 1.03 * growth : 1;
    for (size_t i = 0; i < MM_COUNT(sides); i++) {
        do
            ++*sides[i];
        while (recipe->cols * recipe->rows <= most_cells && wanted_growth(work, task) <= allowed &&
               mm_ok(task));
        --*sides[i];
    }
}

/* With fewer, a quiz has one question, a smooth outline only stubs for walls, a rule hardly any way
 * to go wrong, and roads one fork, which is enough only for the youngest. */
static uint32_t fewest_worthwhile_cells(const mm_spec *spec)
{
    enum { OLDEST_FOR_ONE_FORK = 3 };
    const mm_recipe *recipe = &spec->recipe;
    const bool is_traced = recipe->rule == MM_TRACE;
    const uint32_t worthwhile =
        mm_kind_to_make(recipe)->sets_own_questions                                ? 36
        : recipe->outline.silhouette || (recipe->rule && !is_traced)               ? 24
        : recipe->kind->has_roads && !is_traced && spec->age > OLDEST_FOR_ONE_FORK ? 19
                                                                                   : 0;
    return MM_MAX(mm_fewest_cells(recipe), worthwhile);
}

/* Takes cells away until they are large enough, unless their width was given. A shape whose
 * corridors will be too narrow in any case had better be a fair maze. */
static bool widen_cells(const mm_sizing *work, mm_task *task)
{
    enum { FAIR_SHAPE = 40 };
    const mm_look *look = work->spec->look;
    const uint32_t *cells = &work->state->cells;
    const uint32_t first = *cells;
    const uint32_t fewest = fewest_worthwhile_cells(work->spec);
    if (look->cell.unit && !look->width.unit && !look->height.unit)
        return true;
    double growth = wanted_growth(work, task);
    while (growth > 1 && *cells > fewest && mm_ok(task)) {
        const double share = MM_CLAMP(1 / (growth * growth), 0.25, 0.9);
        if (mm_take_size_for(work, MM_MAX((uint32_t)(*cells * share), fewest), task))
            growth = wanted_growth(work, task);
    }
    if (growth > 1 && work->spec->recipe.outline.silhouette && *cells < MM_MIN(first, FAIR_SHAPE))
        mm_take_size_for(work, MM_MIN(first, FAIR_SHAPE), task);
    if (mm_is_all_roads(&work->spec->recipe) && *cells < first)
        spread(work, UINT32_MAX, task);
    else if (3 * *cells < 2 * first)
        spread(work, first, task);
    return mm_ok(task);
}

/* A lone maze of the user's size may be huge, so it is first held to the limits by its whole grid;
 * unless it is to be scaled to a width or height. */
static bool fits(const mm_sizing *work, mm_task *task)
{
    const mm_spec *spec = work->spec;
    const bool needs_bounds = !mm_outline_is_whole(&spec->recipe.outline) &&
                              (work->sizer->run->job.count > 1 || mm_has_free_size(spec) ||
                               spec->look->width.unit || spec->look->height.unit);
    return (!needs_bounds || lay_on(work, task)) &&
           mm_check_outputs(work->sizer->run, work->index, task) &&
           (!mm_kind_to_make(&spec->recipe)->may_lack_room ||
            (lay_on(work, task) && mm_carve_kept(work->state, &spec->recipe, task) &&
             mm_check_drawing(work->sizer->run, work->index, work->state->maze, task)));
}

/* `last` is the size that was tried before in this direction. A lesson's rectangle takes the
 * proportions of its space, which gives it the largest cells. */
static bool fits_with(const mm_sizing *work, uint32_t cells, mm_size *last, mm_task *task)
{
    mm_task trial = mm_trial_of(task);
    mm_recipe *recipe = &work->spec->recipe;
    const mm_box space = work->state->standard_space;
    const bool is_stretched = work->spec->asked.can_fill && first_pages(work) &&
                              recipe->lesson.kind && !mm_takes_page_shape(recipe);
    const double aspect = is_stretched ? mm_box_width(space) / mm_box_height(space) : 1;
    if (mm_take_size_for(work, MM_MAX((uint32_t)(cells * fmin(aspect, 1 / aspect)), 4), &trial) &&
        is_stretched)
        mm_fill_space(space, work->spec->look, recipe->kind, &recipe->cols, &recipe->rows);
    const bool is_new = mm_ok(&trial) && !mm_same_size(size_of(work), *last);
    *last = size_of(work);
    if (is_new)
        fits(work, &trial);
    return mm_end_trial(task, &trial) && is_new;
}

/* The last resort in a low, wide place, where one of its proportions would be too wide. */
static bool fits_lying_down(const mm_sizing *work, mm_task *task)
{
    mm_task trial = mm_trial_of(task);
    mm_recipe *recipe = &work->spec->recipe;
    if (!work->spec->asked.can_fill || !mm_take_size_for(work, mm_fewest_cells(recipe), task))
        return false;
    const mm_size upright = size_of(work);
    recipe->cols = MM_MAX(upright.cols, upright.rows);
    recipe->rows = MM_MIN(upright.cols, upright.rows);
    fits(work, &trial);
    return mm_end_trial(task, &trial);
}

/* Ever fewer cells and ever more, by turns, since text needs large cells but its route needs many.
 */
static bool choose_again(const mm_sizing *work, mm_task *task)
{
    enum { STEPS_UP = 8 };
    const mm_size first = size_of(work);
    const uint32_t fewest = mm_fewest_cells(&work->spec->recipe) * 3 / 4; /* sizes round up */
    uint32_t fewer = work->state->cells ? work->state->cells : first.cols * first.rows;
    uint32_t more = fewer;
    mm_size last[2] = {first, first};
    for (unsigned step = 0; (step < STEPS_UP || fewer > fewest) && mm_ok(task); step++) {
        if (step < STEPS_UP && fits_with(work, more, &last[1], task))
            return true;
        more += more / 8 + 1;
        fewer = MM_MAX(fewer - fewer / 7, fewest);
        if (fits_with(work, fewer, &last[0], task))
            return true;
    }
    return mm_ok(task) && fits_lying_down(work, task);
}

/* Once every size has been tried, to advise another would mislead. */
static void refuse(const mm_sizing *work, const mm_error *first, mm_task *task)
{
    const mm_recipe *recipe = &work->spec->recipe;
    if (!mm_has_free_size(work->spec) || !first_pages(work) || strcmp(first->option, "size") != 0)
        task->error = *first;
    else
        (void)mm_refuse_option(
            task, "per-page", "the page has too little room for %s: %suse larger --paper%s%s",
            !recipe->lesson.kind                        ? "this maze"
            : work->sizer->run->job.page.is_large_print ? "a maze with this lesson in large print"
                                                        : "a maze with this lesson in type of 7 pt",
            recipe->lesson.kind != MM_OWN_QUIZ ? ""
            : recipe->lesson.is_boxed
                ? "give fewer --questions to a sheet, shorten the longest answers, or "
                : "give --grid boxes, which has more room, or fewer --questions to a sheet, or "
                  "shorten the longest answers, or ",
            work->sizer->run->job.page.per_page > 1 ? " or fewer to a page" : "",
            mm_outline_is_whole(&recipe->outline) ? "" : ", or a broader outline");
}

static double corridor_in(const mm_sizing *work, mm_box space, mm_task *task)
{
    mm_forecast forecast;
    return layout_in(work, space, false, &forecast, task).corridor;
}

/* Takes a row or a column away, whichever widens the corridors more, and returns their width. */
static double trim(const mm_sizing *work, mm_box space, mm_task *task)
{
    mm_recipe *recipe = &work->spec->recipe;
    recipe->cols--;
    const double narrower = corridor_in(work, space, task);
    recipe->cols++;
    recipe->rows--;
    const double lower = corridor_in(work, space, task);
    recipe->cols -= narrower > lower;
    recipe->rows += narrower > lower;
    return fmax(narrower, lower);
}

/* Adding cells makes none smaller, but where the end pictures go is known only once they are there.
 * If those take more than was allowed for, a few rows or columns go again. */
static void fill(const mm_sizing *work, mm_box space, mm_task *task)
{
    enum { MOST_TRIMS = 4, LEAST_SIDE = 3 };
    const mm_spec *spec = work->spec;
    mm_recipe *recipe = &work->spec->recipe;
    double *corridor = &work->state->corridor;
    mm_forecast forecast;
    if (spec->age || spec->is_shared)
        *corridor = layout_in(work, space, true, &forecast, task).corridor;
    mm_fill_space(space, spec->look, recipe->kind, &recipe->cols, &recipe->rows);
    const double least = mm_least_corridor(spec);
    if (!spec->age || !mm_has_pictures(spec->look) || !mm_has_free_size(spec) ||
        *corridor < least || recipe->kind->has_roads || recipe->lesson.kind || !mm_ok(task))
        return;
    *corridor = corridor_in(work, space, task);
    for (int i = 0; i < MOST_TRIMS && *corridor < least &&
                    MM_MIN(recipe->cols, recipe->rows) > LEAST_SIDE && mm_ok(task);
         i++)
        *corridor = trim(work, space, task);
}

/* A puzzle that is made anew keeps its plan's size, but its pictures may now stand where they leave
 * it less of the page. Any other seed is as good an answer to --another. */
static void take_roomy_seed(const mm_sizing *work, mm_task *task)
{
    enum { MOST_SEEDS = 12 };
    mm_spec *spec = work->spec;
    if (!spec->redone || spec->is_shared || mm_has_free_size(spec) || !spec->look->scenery ||
        !spec->recipe.outline.is_smooth)
        return;
    for (uint32_t attempt = 1;
         attempt <= MOST_SEEDS &&
         corridor_in(work, work->state->standard_space, task) < mm_least_corridor(spec) &&
         mm_ok(task);
         attempt++) {
        spec->recipe.seed = mm_later_seed(spec, attempt);
        work->state->laid_at = (mm_size){0, 0};
    }
}

bool mm_take_fitting_size(const mm_sizing *work, bool *is_cramped, mm_task *task)
{
    mm_spec *spec = work->spec;
    const mm_paged_output *paged = first_pages(work);
    mm_task first = mm_trial_of(task);
    if (paged && mm_takes_page_shape(&spec->recipe) && mm_has_free_size(spec))
        mm_take_size_for(work, work->state->cells, &first);
    if (paged && mm_wants_wide_cells(&work->sizer->run->job, spec))
        widen_cells(work, &first);
    const bool has_age = paged && (spec->age || spec->is_shared);
    if (has_age)
        take_roomy_seed(work, &first);
    if (paged && spec->asked.fills)
        fill(work, mm_paged_output_space(paged, work->index), &first);
    if (mm_ok(&first))
        fits(work, &first);
    if (!mm_end_trial(task, &first) && !(mm_has_free_size(spec) && choose_again(work, task)) &&
        mm_ok(task))
        refuse(work, &first.error, task);
    if (has_age && !spec->asked.fills && mm_ok(task)) {
        *is_cramped =
            corridor_in(work, work->state->standard_space, task) < mm_least_corridor(spec);
        work->state->corridor = corridor_in(work, mm_paged_output_space(paged, work->index), task);
    }
    mm_keep_or_free_maze(work->sizer->run, work->index);
    return mm_ok(task);
}
