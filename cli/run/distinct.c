#include "distinct.h"

#include "pool.h"

#include <stdlib.h>
#include <time.h>

/* Mazes this small, or unshuffled, may run out, which is best found before any file is written. */
enum { SMALL_CELLS = 36, MOST_RETRIED_CELLS = 20000000 };

typedef struct {
    mm_series *series;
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

static bool is_scarce(const mm_entry *entry)
{
    const mm_size size = entry->size;
    return !entry->section->saved && !entry->is_sketch &&
           (entry->tried.is_scarce || entry->is_shared ||
            entry->section->row->settings.no_shuffle || MM_MIN(size.cols, size.rows) == 1 ||
            (uint64_t)size.cols * size.rows <= SMALL_CELLS);
}

static int64_t now(void)
{
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

typedef struct {
    mm_maze *maze;
    int64_t nanoseconds;
} timed_maze;

static timed_maze generate(const mm_series *series, uint32_t index, mm_task *task)
{
    const int64_t began = now();
    mm_maze *maze = mm_series_generate(series, index, task);
    return (timed_maze){maze, now() - began};
}

/* The more mazes are taken, the longer the search for a last free one may honestly be. */
static void make_distinct(batch *work, uint32_t index, timed_maze *made, mm_task *task)
{
    mm_entry *entry = &work->series->entries[index];
    const mm_note_fn on_note = task->listener.on_note;
    task->listener.on_note = NULL; /* the first attempt has said it all */
    while (made->maze && !is_new(work, mm_maze_fingerprint(made->maze))) {
        const uint32_t affordable =
            MOST_RETRIED_CELLS / made->maze->cells /
            (mm_is_numbered(entry->level) || entry->section->lesson.kind ? 2000
             : entry->level                                              ? 32
                                                                         : 1);
        const uint32_t patience = MM_CLAMP(affordable, 4, 2000 + 30 * index);
        mm_maze_free(made->maze);
        made->maze = NULL;
        if (++entry->attempt > patience)
            (void)mm_refuse(
                task,
                "too few different mazes exist with these options: found %u of the %u asked for; "
                "%s or lower --count",
                index - entry->section->first, entry->section->count,
                entry->section->row->settings.no_shuffle ? "drop --no-shuffle" : "raise --size");
        else if (mm_progress(task, "generating", index, work->series->count))
            *made = generate(work->series, index, task);
    }
    task->listener.on_note = on_note;
}

static bool make_one(mm_worker *worker, void *context)
{
    batch *work = context;
    mm_task *task = &worker->task;
    const uint32_t index = (uint32_t)worker->piece;
    const mm_entry *entry = &work->series->entries[index];
    timed_maze made = {0};
    if (!work->use)
        task->listener.on_note = NULL;
    const bool is_original = entry->original == index;
    if (work->use ? entry->is_shown && !entry->section->saved : is_original && is_scarce(entry))
        made = generate(work->series, index, task);
    if (made.maze)
        mm_series_check_walls(work->series, index, made.maze, task);
    if (work->seen && mm_ok(task) && mm_worker_enter(worker)) {
        if (is_original)
            make_distinct(work, index, &made, task);
        if (mm_ok(task))
            mm_worker_leave(worker);
    }
    if (mm_ok(task) && entry->attempt > 0 && entry->section->row->own_seed &&
        mm_series_rank(work->series, index, true).count == 1)
        mm_warn(task,
                "maze %u gets another seed, because its own gives a maze that the run has already, "
                "or excludes",
                index + 1);
    if (!mm_ok(task))
        mm_series_blame(work->series, entry->section, task);
    else if (work->use && entry->is_shown)
        work->use(work->context, index, made.maze ? made.maze : entry->section->saved,
                  made.nanoseconds, task);
    mm_maze_free(made.maze);
    return mm_ok(task);
}

static void begin_afresh(batch *work, const mm_fingerprints *excluded)
{
    memset(work->seen, 0, work->slots * sizeof *work->seen);
    for (size_t i = 0; i < excluded->count; i++)
        is_new(work, excluded->items[i]);
}

bool mm_for_each_maze(mm_series *series, const mm_fingerprints *excluded, mm_maze_fn use,
                      void *context, mm_task *task)
{
    batch work = {
        .series = series, .context = context, .slots = 2 * (series->count + excluded->count) + 1};
    if (series->count + excluded->count > 1 && !series->sections->saved)
        work.seen = mm_alloc(task, work.slots, sizeof *work.seen);
    bool any_scarce = false;
    for (uint32_t i = 0; work.seen && i < series->count; i++)
        any_scarce |= is_scarce(&series->entries[i]);
    if (work.seen)
        begin_afresh(&work, excluded);
    if (any_scarce && mm_pool_run(task, "choosing", series->count, make_one, &work))
        begin_afresh(&work, excluded);
    work.use = use;
    if (mm_ok(task))
        mm_pool_run(task, "making", series->count, make_one, &work);
    free(work.seen);
    return mm_ok(task);
}
