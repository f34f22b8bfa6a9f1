#include "sizes.h"

#include "checks.h"
#include "page_layout.h"
#include "resolved.h"
#include "spelling.h"

#include <inttypes.h>
#include <stdlib.h>

static mm_sizing sizing_of(mm_sizer *sizer, mm_worker *worker)
{
    const uint32_t index = (uint32_t)worker->piece;
    return (mm_sizing){sizer, worker, index, &sizer->run->job.specs[index],
                       &sizer->run->states[index]};
}

/* So that it can take the size of the one before, without any work. */
static bool asks_like_previous(const mm_sizer *sizer, uint32_t index)
{
    const mm_spec *spec = &sizer->run->job.specs[index];
    const mm_puzzle_state *state = &sizer->run->states[index];
    return index > 0 && spec[-1].resolved == spec->resolved &&
           spec[-1].recipe.level == spec->recipe.level && spec[-1].age == spec->age &&
           spec[-1].recipe.lesson.first == spec->recipe.lesson.first &&
           spec[-1].asked.squares == spec->asked.squares &&
           mm_same_size(spec[-1].asked.size, spec->asked.size) &&
           state[-1].most_cells == state->most_cells;
}

static bool have_one_size(mm_box a, mm_box b)
{
    return fabs(mm_box_width(a) - mm_box_width(b)) + fabs(mm_box_height(a) - mm_box_height(b)) <
           1e-6;
}

/* The earlier puzzle whose fitted size it takes, or its own index. */
static uint32_t model_for(const mm_sizer *sizer, uint32_t index)
{
    const mm_run *run = sizer->run;
    const mm_spec *spec = &run->job.specs[index];
    if (spec->original != index || !asks_like_previous(sizer, index) || mm_size_needs_seed(spec))
        return spec->original;
    bool is_alike =
        have_one_size(run->states[index].standard_space, run->states[index - 1].standard_space);
    for (size_t target = 0; target < run->job.target_count; target++)
        is_alike &=
            !run->pages[target] ||
            have_one_size(mm_paged_output_space(mm_pages_of(run, target, index), index),
                          mm_paged_output_space(mm_pages_of(run, target, index - 1), index - 1));
    return index - is_alike;
}

static void copy_size(const mm_run *run, uint32_t from, uint32_t to)
{
    const mm_puzzle_state *model = &run->states[from];
    mm_puzzle_state *state = &run->states[to];
    run->job.specs[to].recipe.cols = run->job.specs[from].recipe.cols;
    run->job.specs[to].recipe.rows = run->job.specs[from].recipe.rows;
    state->exercise = model->exercise;
    state->cells = model->cells;
    state->corridor = model->corridor;
    state->laid_at = model->laid_at;
    state->bounds = model->bounds;
    state->has_few_mazes = model->has_few_mazes;
}

static bool has_spare_text(const mm_spec *spec, uint32_t first_cells)
{
    return mm_lesson_grows(&spec->recipe.lesson) && mm_has_free_size(spec) &&
           first_cells > mm_fewest_cells(&spec->recipe);
}

/* First it sets less room aside for its lesson, then it gives up its scene's shape, and then the
 * scene. False if it has nothing left to give up. */
static bool concede(const mm_sizer *sizer, uint32_t index, uint32_t first_cells)
{
    const mm_spec *spec = &sizer->run->job.specs[index];
    const bool takes_less_text = has_spare_text(spec, first_cells);
    if (!takes_less_text && spec->scene == MM_NO_SCENE)
        return false;
    sizer->concessions->most_cells[index] =
        takes_less_text ? MM_MAX(first_cells * 7 / 10, mm_fewest_cells(&spec->recipe)) : 0;
    sizer->concessions->scenes[index] = spec->scene + !takes_less_text;
    return true;
}

/* Ends a trial that will not do: by a concession, or else with its error. */
static bool concede_or_fail(const mm_sizing *work, uint32_t first_cells, const mm_task *trial)
{
    mm_task *task = &work->worker->task;
    mm_end_trial(task, trial);
    if (mm_ok(task) && !concede(work->sizer, work->index, first_cells)) {
        task->error = trial->error;
        mm_blame(&work->sizer->run->job, work->spec, task);
    }
    mm_worker_lock(work->worker);
    work->sizer->has_conceded = true;
    mm_worker_unlock(work->worker);
    return mm_ok(task);
}

static bool take_first_size(mm_worker *worker, void *context)
{
    const mm_sizing work = sizing_of(context, worker);
    mm_task trial = mm_trial_of(&worker->task);
    mm_forecast forecast;
    return asks_like_previous(context, work.index) ||
           (mm_take_first_size(&work, &trial) &&
            mm_forecast_of(work.sizer->run, work.index, &forecast, &trial)) ||
           concede_or_fail(&work, 0, &trial);
}

/* Whether its list of sums was given room for half as many again as it now has. */
static bool wastes_room(const mm_sizing *work, uint32_t first_cells)
{
    const mm_recipe *recipe = &work->spec->recipe;
    const mm_level level = mm_lesson_level(recipe->level);
    return mm_kind_to_make(recipe)->sets_own_questions && has_spare_text(work->spec, first_cells) &&
           3 * mm_question_count(&recipe->lesson, level, work->state->cells) <=
               2 * mm_question_count(&recipe->lesson, level, first_cells);
}

/* A scene's shape or rule is not worth corridors that are too narrow for the child, or a trivial
 * maze. */
static bool take_fitting_size(mm_worker *worker, void *context)
{
    const mm_sizing work = sizing_of(context, worker);
    const uint32_t first_cells = work.state->cells;
    mm_task trial = mm_trial_of(&worker->task);
    bool is_cramped = false;
    if (work.spec->saved || model_for(context, work.index) != work.index)
        return true;
    if (!mm_take_fitting_size(&work, &is_cramped, &trial) || wastes_room(&work, first_cells))
        return concede_or_fail(&work, first_cells, &trial);
    const mm_recipe *recipe = &work.spec->recipe;
    const bool can_be_plainer =
        !mm_outline_is_whole(&recipe->outline) || recipe->hides_bold_shape ||
        (recipe->rule && recipe->rule != MM_TRACE &&
         mm_comes_from(&work.spec->resolved->settings, MM_OPT_PUZZLE, MM_FROM_SCENE));
    const bool is_poor = work.state->is_trivial || (is_cramped && mm_has_free_size(work.spec));
    return !is_poor || !can_be_plainer || work.spec->scene != MM_WHOLE_SCENE ||
           concede_or_fail(&work, 0, &trial);
}

/* Roughly, and before any outline is laid on. */
static bool check_cells_in_all(const mm_job *job, mm_task *task)
{
    const uint64_t most = job->options->limits.cells;
    uint64_t cells = 0;
    for (const mm_spec *spec = job->specs; most && spec < job->specs + job->count; spec++)
        cells += spec->saved ? spec->saved->grid.cells
                             : (uint64_t)spec->recipe.cols * spec->recipe.rows *
                                   (mm_has_rings(spec->recipe.kind) ? 3 : 1);
    return cells <= most ||
           mm_refuse_option(task, "size",
                            "there are too many cells in all: the limit here is %" PRIu64
                            "; lower --size or --count",
                            most);
}

/* Pages too crowded for their puzzles' questions or stories have them all concede. */
static bool lay_out_pages(mm_sizer *sizer, mm_task *task)
{
    if (mm_lay_out_pages(sizer->run, task))
        return true;
    const bool is_crowded = mm_is_any(task->error.option, MM_WORDS("per-page", "answers"));
    for (uint32_t index = 0; is_crowded && index < sizer->run->job.count; index++)
        if (concede(sizer, index, sizer->run->states[index].cells))
            task->error = (mm_error){.status = MM_OK};
    return false;
}

static bool has_conceded_more(const mm_concessions *made, uint32_t a, uint32_t b)
{
    if (made->scenes[a] != made->scenes[b])
        return made->scenes[a] > made->scenes[b];
    return made->most_cells[a] &&
           (!made->most_cells[b] || made->most_cells[a] < made->most_cells[b]);
}

static void copy_concessions(const mm_concessions *made, uint32_t from, uint32_t to)
{
    made->scenes[to] = made->scenes[from];
    made->most_cells[to] = made->most_cells[from];
}

/* Pupils who share a maze go on sharing it, so all concede the most that any has. */
static void share_concessions(const mm_job *job, const mm_concessions *made)
{
    for (uint32_t index = 0; index < job->count; index++)
        if (has_conceded_more(made, index, job->specs[index].original))
            copy_concessions(made, index, job->specs[index].original);
    for (uint32_t index = 0; index < job->count; index++)
        copy_concessions(made, job->specs[index].original, index);
}

static bool size_all(mm_sizer *sizer, mm_task *task)
{
    const mm_job *job = &sizer->run->job;
    if (!mm_pool_run(task, "sizing", job->count, take_first_size, sizer) || sizer->has_conceded)
        return false;
    for (uint32_t index = 0; index < job->count; index++)
        if (asks_like_previous(sizer, index))
            copy_size(sizer->run, index - 1, index);
    if (!check_cells_in_all(job, task) || !lay_out_pages(sizer, task) ||
        !mm_pool_run(task, "planning", job->count, take_fitting_size, sizer) || sizer->has_conceded)
        return false;
    for (uint32_t index = 0; index < job->count; index++)
        copy_size(sizer->run, model_for(sizer, index), index);
    return true;
}

bool mm_size_puzzles(mm_run *run, mm_concessions *concessions, mm_task *task)
{
    if (!concessions->scenes) {
        concessions->scenes = mm_alloc(task, run->job.count, sizeof *concessions->scenes);
        concessions->most_cells = mm_alloc(task, run->job.count, sizeof *concessions->most_cells);
    }
    if (!mm_ok(task))
        return false;
    for (uint32_t index = 0; index < run->job.count; index++)
        run->states[index].most_cells = concessions->most_cells[index];
    mm_sizer sizer = {run, .concessions = concessions};
    const bool is_sized = size_all(&sizer, task);
    share_concessions(&run->job, concessions);
    return is_sized;
}
