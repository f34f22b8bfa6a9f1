#include "checks.h"

#include "clue_lines.h"
#include "fitting.h"
#include "puzzle_kinds.h"

#include <stdlib.h>

static bool is_moved(mm_place place, mm_place_kind usual)
{
    return place.given && place.kind != usual;
}

mm_caption_request mm_caption_for(const mm_run *run, const mm_spec *spec,
                                  const mm_exercise *exercise)
{
    return (mm_caption_request){
        spec->words->caption,
        run->assets.fonts,
        .story = spec->words->has_story ? spec->words->instructions : NULL,
        .rule = exercise->rule ? mm_label(&run->job.labels, mm_kind_of(exercise)->how_to) : NULL,
        .bridges = spec->saved || spec->words->tells_of_bridges
                       ? mm_label(&run->job.labels, "how-to-bridges")
                       : NULL,
        .signs = {spec->words->has_story ? mm_label(&run->job.labels, "start") : NULL,
                  spec->words->has_story ? mm_label(&run->job.labels, "finish") : NULL}};
}

bool mm_forecast_of(const mm_run *run, uint32_t index, mm_forecast *forecast, mm_task *task)
{
    const mm_spec *spec = &run->job.specs[index];
    const mm_puzzle_state *state = &run->states[index];
    const mm_maze *saved = spec->saved;
    const mm_recipe *recipe = &spec->recipe;
    *forecast = (mm_forecast){
        .look = spec->look, mm_caption_for(run, spec, state->exercise), state->exercise};
    if (saved) {
        forecast->grid = saved->grid;
        forecast->outlined = saved->inside != NULL;
        forecast->moved_ends =
            saved->start.cell != 0 || saved->finish.cell != saved->grid.cells - 1;
        forecast->footprint = mm_maze_footprint(saved);
        return true;
    }
    if (!mm_recipe_grid(recipe, &forecast->grid, task))
        return false;
    mm_footprint *footprint = &forecast->footprint;
    *footprint = mm_grid_footprint(&forecast->grid, recipe->weave > 0);
    if (recipe->outline.is_smooth)
        footprint->kind = forecast->grid.kind = mm_fitted_kind(forecast->grid.kind);
    forecast->outlined = !mm_outline_is_whole(&recipe->outline);
    if (forecast->outlined && mm_same_size(state->laid_at, (mm_size){recipe->cols, recipe->rows}))
        footprint->bounds = state->bounds;
    if (recipe->is_seamless) {
        const mm_bounds tile = mm_tile_bounds(&forecast->grid);
        footprint->bounds = (mm_box){mm_point_at(tile.low), mm_point_at(tile.high)};
        footprint->is_tile = true;
    }
    mm_make_room_for(footprint, state->exercise);
    forecast->moved_ends = recipe->hidden || is_moved(recipe->ends.start, MM_TOP_LEFT) ||
                           is_moved(recipe->ends.finish, MM_BOTTOM_RIGHT);
    return true;
}

bool mm_check_outputs(const mm_run *run, uint32_t index, mm_task *task)
{
    mm_forecast forecast;
    mm_forecast_of(run, index, &forecast, task);
    for (size_t i = 0; i < run->job.target_count && mm_ok(task); i++) {
        const mm_target *target = &run->job.targets[i];
        const mm_paged_output *paged = mm_pages_of(run, i, index);
        if (forecast.footprint.is_tile && target->kind != MM_PLAN_TARGET &&
            (target->format->traits & (MM_SHOWS_CAPTION | MM_IS_PLAYED)) != MM_SHOWS_CAPTION)
            (void)mm_refuse_option(task, "seamless", "a --seamless tile is a PNG or an SVG, not %s",
                                   target->format->name);
        else if (paged)
            mm_document_check(&paged->document, index - paged->first, &forecast.footprint, task);
        if (target->kind == MM_COVER_TARGET ||
            (target->format->check && !target->format->check(&forecast, task)))
            continue;
        if (forecast.moved_ends && !(target->format->traits & MM_KEEPS_ENDS))
            mm_warn_of(task, "format",
                       "a wall list does not keep the start and finish, so readers will assume the "
                       "corners: JSON keeps them");
    }
    return mm_ok(task);
}

bool mm_check_drawing(const mm_run *run, uint32_t index, const mm_maze *maze, mm_task *task)
{
    for (size_t target = 0; target < run->job.target_count && mm_ok(task); target++) {
        mm_paged_output *paged = mm_pages_of(run, target, index);
        if (paged)
            mm_document_try_maze(&paged->document, index - paged->first, maze, task);
    }
    return mm_ok(task);
}

static bool needs_route(const mm_job *job, const mm_target *target, const mm_spec *spec)
{
    return target->format == &mm_path_format || target->with_route ||
           (target->format->traits & MM_SHOWS_ROUTE && spec->look->solution) ||
           (target->format->page_writer && job->page.answers);
}

/* Only a saved maze can lack a route. A lone one shows that before any file is replaced. */
static bool check_route(const mm_job *job, const mm_spec *spec, mm_task *task)
{
    bool needed = false;
    for (size_t i = 0; spec->saved && job->count > 1 && i < job->target_count; i++)
        needed |= needs_route(job, &job->targets[i], spec);
    mm_route route = {0};
    if (needed && mm_find_solution(spec->saved, &route, task))
        mm_require_route(&route, task);
    mm_route_free(&route);
    return mm_ok(task);
}

static void warn_of_small_answers(const mm_run *run, uint32_t index, const mm_task *task)
{
    enum { OLDEST_EARLY_READER = 10, EASY_TYPE = 8 /* pt */ };
    const mm_spec *spec = &run->job.specs[index];
    const mm_puzzle_state *state = &run->states[index];
    if (spec->age && spec->age <= OLDEST_EARLY_READER && spec->recipe.lesson.kind == MM_OWN_QUIZ &&
        !spec->recipe.lesson.is_boxed && state->corridor > 0 &&
        state->corridor < EASY_TYPE * mm_clue_ems(state->exercise, spec->recipe.kind))
        mm_warn_of(task, "grid",
                   "the longest answers are in small type for age %u: --grid boxes has more room "
                   "for words",
                   spec->age);
}

bool mm_check_puzzles(const mm_run *run, mm_task *task)
{
    const mm_job *job = &run->job;
    for (uint32_t index = 0; index < job->count && mm_progress(task, "planning", index, job->count);
         index++) {
        const mm_spec *spec = &job->specs[index];
        mm_work_on(run, index, task);
        const double least = mm_least_corridor(spec);
        if (run->states[index].corridor > 0 && run->states[index].corridor < least)
            mm_warn_of(
                task, "age",
                "corridors are narrower than the %s mm that suits age %u: use %slarger --paper%s",
                mm_decimal(least * 25.4 / 72, 1).text, spec->age,
                !mm_has_free_size(spec)               ? "fewer cells or "
                : spec->recipe.lesson.kind >= MM_SUMS ? "fewer --questions or "
                                                      : "",
                job->page.per_page > 1 ? ", or fewer to a page" : "");
        warn_of_small_answers(run, index, task);
        if (!mm_check_outputs(run, index, task) || !check_route(job, spec, task))
            mm_blame(job, spec, task);
    }
    task->puzzle = 0;
    return mm_ok(task);
}
