#include "distinct.h"

#include "checks.h"
#include "making.h"
#include "pool.h"
#include "puzzle_kinds.h"

#include <stdlib.h>

/* Mazes this small, or unshuffled, may run out, which is best found before any file is written. */
enum { SMALL_CELLS = 36, MOST_RETRIED_CELLS = 20000000 };

typedef struct {
    const mm_run *run;
    mm_maze_fn use; /* NULL while the scarce ones are chosen */
    void *context;
    uint64_t *seen; /* fingerprints, by open addressing; 0 is free */
    size_t slots;
} batch;

static bool is_new(batch *work, uint64_t fingerprint)
{
    const uint64_t print = fingerprint | 1;
    size_t slot = (size_t)(print % work->slots);
    for (; work->seen[slot]; slot = (slot + 1) % work->slots)
        if (work->seen[slot] == print)
            return false;
    work->seen[slot] = print;
    return true;
}

static bool is_scarce(const mm_run *run, uint32_t index)
{
    const mm_spec *spec = &run->job.specs[index];
    const mm_recipe *recipe = &spec->recipe;
    return !spec->saved && spec->original == index &&
           (run->states[index].has_few_mazes || spec->is_shared || recipe->unshuffled ||
            MM_MIN(recipe->cols, recipe->rows) == 1 ||
            (uint64_t)recipe->cols * recipe->rows <= SMALL_CELLS);
}

/* The more mazes are taken, the longer the search for a last free one may honestly be. A later seed
 * that leaves its lesson no room is only one more attempt. */
static mm_maze *make_distinct(batch *work, uint32_t index, mm_maze *maze, mm_task *task)
{
    const mm_spec *spec = &work->run->job.specs[index];
    const mm_recipe *recipe = &spec->recipe;
    const uint32_t cost = mm_is_numbered(recipe->level) || recipe->lesson.kind ? 2000
                          : recipe->level                                      ? 32
                                                                               : 1;
    const uint32_t patience =
        MM_CLAMP(MOST_RETRIED_CELLS / maze->cells / cost, 4, 2000 + 30 * index);
    while (!maze || !is_new(work, mm_maze_fingerprint(maze))) {
        mm_maze_free(maze);
        if (++work->run->states[index].attempt > patience)
            (void)mm_refuse_option(task, "count",
                                   "too few different mazes exist with these options: found %u of "
                                   "the %u asked for; %s or lower --count",
                                   spec->in_row.index, spec->in_row.count,
                                   recipe->unshuffled ? "drop --no-shuffle" : "raise --size");
        if (!mm_progress(task, "generating", index, work->run->job.count))
            return NULL;
        mm_task trial = mm_trial_of(task);
        maze = mm_make_maze(work->run, index, &trial);
        if (maze && mm_kind_to_make(recipe)->may_lack_room &&
            !mm_check_drawing(work->run, index, maze, &trial)) {
            mm_maze_free(maze);
            maze = NULL;
        }
        mm_end_trial(task, &trial);
    }
    return maze;
}

static mm_maze *make_and_check(const mm_run *run, uint32_t index, mm_task *task)
{
    const mm_spec *spec = &run->job.specs[index];
    mm_maze *maze = mm_make_maze(run, index, task);
    if (maze && mm_seed_of(run, index) == spec->recipe.seed)
        mm_check_saved_walls(&run->job, spec, maze, task);
    return maze;
}

/* A copy is made only after its turn, when its original's seed is settled. */
static bool make_one(mm_worker *worker, void *context)
{
    batch *work = context;
    const mm_run *run = work->run;
    mm_task *task = &worker->task;
    const uint32_t index = (uint32_t)worker->piece;
    const mm_spec *spec = &run->job.specs[index];
    const bool is_wanted = work->use ? !run->states[index].is_skipped : is_scarce(run, index);
    mm_work_on(run, index, task);
    mm_maze *maze = is_wanted && !spec->saved && spec->original == index
                        ? make_and_check(run, index, task)
                        : NULL;
    if (work->seen && mm_ok(task) && mm_worker_enter(worker)) {
        maze = maze ? make_distinct(work, index, maze, task) : NULL;
        if (mm_ok(task))
            mm_worker_leave(worker);
    }
    if (is_wanted && spec->original != index && mm_ok(task))
        maze = make_and_check(run, index, task);
    if (mm_ok(task) && run->states[index].attempt > 0 && spec->has_own_seed)
        mm_warn_of(task, "plan",
                   "its own seed gives a maze that the run has already, or excludes, so it gets "
                   "another seed");
    if (!mm_ok(task))
        mm_blame(&run->job, spec, task);
    else if (work->use && is_wanted)
        work->use(work->context, index, maze ? maze : spec->saved, task);
    mm_maze_free(maze);
    return mm_ok(task);
}

static void begin_afresh(batch *work, const mm_hashes *excluded)
{
    memset(work->seen, 0, work->slots * sizeof *work->seen);
    for (size_t i = 0; i < excluded->count; i++)
        is_new(work, excluded->items[i]);
}

bool mm_for_each_maze(const mm_run *run, mm_maze_fn use, void *context, mm_task *task)
{
    const mm_hashes *excluded = &run->sources.used_walls;
    batch work = {
        .run = run, .context = context, .slots = 2 * (run->job.count + excluded->count) + 1};
    if (run->job.count + excluded->count > 1 && !run->job.specs->saved)
        work.seen = mm_alloc(task, work.slots, sizeof *work.seen);
    bool any_scarce = false;
    for (uint32_t i = 0; work.seen && i < run->job.count; i++)
        any_scarce |= is_scarce(run, i);
    if (work.seen)
        begin_afresh(&work, excluded);
    if (any_scarce && mm_pool_run(task, "choosing", run->job.count, make_one, &work))
        begin_afresh(&work, excluded);
    work.use = use;
    if (mm_ok(task))
        mm_pool_run(task, "making", run->job.count, make_one, &work);
    free(work.seen);
    return mm_ok(task);
}
