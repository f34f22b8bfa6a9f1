#include "puzzles.h"

#include "checks.h"
#include "making.h"
#include "ordering.h"
#include "page_layout.h"
#include "sizes.h"
#include "system.h"

#include <stdlib.h>

bool mm_run_read(mm_run *run, const mm_options *options, mm_request request, mm_task *task)
{
    *run = (mm_run){mm_resolve_caller(options),
                    .job = {request, options, &run->asked, &run->sources, .assets = &run->assets}};
    mm_finder finder = options->finder;
    finder.log = finder.log ? finder.log : &run->inputs;
    run->assets = (mm_assets){finder, .encoding = mm_text_of(&run->asked, MM_OPT_ENCODING)};
    for (size_t i = 0; i < options->option_files.count; i++)
        if (!mm_inputs_add(finder.log, options->option_files.files[i], task))
            return false;
    if (!mm_read_tables(&run->sources, &run->asked,
                        mm_finder_for(finder, options->finder.log ? MM_OTHER_INPUT : MM_PLAN_INPUT),
                        request.is_one_maze, task))
        return false;
    mm_add_plan_settings(&run->asked, &run->sources.plan);
    return (run->asked.values[MM_OPT_SEED] || mm_draw_seed(&run->asked.seed, task)) &&
           mm_read_themes(&run->sources, &run->asked, finder, task);
}

static void clear(mm_run *run)
{
    const mm_job *job = &run->job;
    mm_close_pages(run);
    for (uint32_t i = 0; run->states && i < job->count; i++) {
        mm_maze_free(run->states[i].maze);
        if (run->states[i].sample)
            mm_exercise_free(run->states[i].sample);
        free(run->states[i].sample);
    }
    free((void *)run->pages);
    free(run->states);
    run->pages = NULL;
    run->states = NULL;
    mm_job_clear(&run->job);
}

/* A puzzle that fits at no size gives something up, and all are then resolved again, since that may
 * move the others on its page. Each has only so much to give up, so this ends. */
static bool resolve_and_size(mm_run *run, mm_concessions *concessions, const uint32_t *order,
                             mm_task *task)
{
    while (mm_resolve(&run->job, concessions->scenes, order, task)) {
        run->states = mm_alloc(task, run->job.count, sizeof *run->states);
        run->pages =
            (mm_paged_output **)mm_alloc(task, run->job.target_count, sizeof(mm_paged_output *));
        if (!mm_ok(task) || mm_size_puzzles(run, concessions, task) || !mm_ok(task))
            break;
        clear(run);
    }
    return mm_ok(task);
}

/* --another counts pages, so in a mixed book it can take effect only once their order is known. */
bool mm_run_list(mm_run *run, mm_task *task)
{
    mm_concessions concessions = {NULL, NULL};
    uint32_t *order = resolve_and_size(run, &concessions, NULL, task) && run->job.is_mixed
                          ? mm_rising_order(run, task)
                          : NULL;
    if (order && run->asked.values[MM_OPT_ANOTHER]) {
        clear(run);
        resolve_and_size(run, &concessions, order, task);
    }
    if (order && mm_ok(task))
        mm_put_in_order(run, order, task);
    free(order);
    free(concessions.scenes);
    free(concessions.most_cells);
    return mm_ok(task) && mm_check_puzzles(run, task);
}

void mm_run_free(mm_run *run)
{
    clear(run);
    mm_assets_free(&run->assets);
    mm_sources_free(&run->sources);
    mm_inputs_free(&run->inputs);
}

mm_maze *mm_make_alone(const mm_options *options, mm_task *task)
{
    mm_run run;
    mm_maze *maze = mm_run_read(&run, options,
                                (mm_request){.is_one_maze = true, .has_no_output = true}, task) &&
                            mm_run_list(&run, task)
                        ? mm_make_maze(&run, 0, task)
                        : NULL;
    mm_run_free(&run);
    return maze;
}
