#include "pool.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>

/* Set outright, because the default follows `ulimit -s`. */
enum { STACK_BYTES = 1 << 20 };

struct mm_pool {
    mm_task *owner;
    const char *stage;
    mm_work_fn work;
    void *context;
    size_t pieces;

    pthread_mutex_t mutex; /* guards all below, and the owner */
    pthread_cond_t moved;
    size_t next, done;
    size_t turn;
    size_t failed_piece; /* `pieces` while none has failed */
    mm_error failure;
};

typedef struct {
    mm_worker worker;
    pthread_t thread;
} pool_thread;

unsigned mm_pool_size(const mm_task *task, size_t pieces)
{
    return (unsigned)MM_CLAMP(pieces, 1, MM_MAX(task->jobs, 1));
}

void mm_worker_lock(mm_worker *worker)
{
    pthread_mutex_lock(&worker->pool->mutex);
}

void mm_worker_unlock(mm_worker *worker)
{
    pthread_mutex_unlock(&worker->pool->mutex);
}

bool mm_worker_enter(mm_worker *worker)
{
    mm_pool *pool = worker->pool;
    mm_worker_lock(worker);
    while (pool->turn != worker->piece && pool->failed_piece > worker->piece)
        pthread_cond_wait(&pool->moved, &pool->mutex);
    if (pool->failed_piece < worker->piece)
        worker->task.error = pool->failure;
    mm_worker_unlock(worker);
    return mm_ok(&worker->task);
}

void mm_worker_leave(mm_worker *worker)
{
    mm_worker_lock(worker);
    worker->pool->turn++;
    pthread_cond_broadcast(&worker->pool->moved);
    mm_worker_unlock(worker);
}

/* A piece's own progress only polls for cancelling: the owner hears of whole pieces. */
static bool relay_progress(void *context, const char *stage, double share)
{
    (void)stage;
    (void)share;
    mm_worker *worker = context;
    mm_pool *pool = worker->pool;
    mm_worker_lock(worker);
    const bool go_on = pool->failed_piece > worker->piece &&
                       mm_progress(pool->owner, pool->stage, pool->done, pool->pieces);
    mm_worker_unlock(worker);
    return go_on;
}

static void relay_note(void *context, mm_note_kind kind, const mm_error *note)
{
    mm_worker *worker = context;
    const mm_listener *listener = &worker->pool->owner->listener;
    mm_worker_lock(worker);
    if (listener->on_note)
        listener->on_note(listener->note_context, kind, note);
    mm_worker_unlock(worker);
}

static void *work_until_done(void *context)
{
    mm_worker *worker = context;
    mm_pool *pool = worker->pool;
    mm_worker_lock(worker);
    while (pool->next < pool->failed_piece &&
           mm_progress(pool->owner, pool->stage, pool->done, pool->pieces)) {
        worker->piece = pool->next++;
        mm_worker_unlock(worker);
        const bool done = pool->work(worker, pool->context);
        mm_worker_lock(worker);
        pool->done++;
        if (!done && worker->piece < pool->failed_piece) {
            pool->failed_piece = worker->piece;
            pool->failure = worker->task.error;
            pthread_cond_broadcast(&pool->moved);
        }
    }
    mm_worker_unlock(worker);
    return NULL;
}

/* Starts all threads but the first, which is the caller, and returns how many there then are: a
 * thread that cannot start only costs time. Signals stay with the caller's thread. */
static unsigned start_threads(pool_thread *threads, unsigned wanted)
{
    pthread_attr_t attributes;
    if (wanted == 1 || pthread_attr_init(&attributes) != 0)
        return 1;
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    unsigned count = 1;
    while (count < wanted && pthread_create(&threads[count].thread, &attributes, work_until_done,
                                            &threads[count].worker) == 0)
        count++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return count;
}

bool mm_pool_run(mm_task *task, const char *stage, size_t pieces, mm_work_fn work, void *context)
{
    const unsigned size = mm_pool_size(task, pieces);
    pool_thread *threads = mm_alloc(task, size, sizeof *threads);
    if (!threads)
        return false;
    mm_pool pool = {.owner = task,
                    .stage = stage,
                    .work = work,
                    .context = context,
                    .pieces = pieces,
                    .failed_piece = pieces,
                    .mutex = PTHREAD_MUTEX_INITIALIZER,
                    .moved = PTHREAD_COND_INITIALIZER};
    for (unsigned i = 0; i < size; i++) {
        mm_worker *worker = &threads[i].worker;
        worker->pool = &pool;
        worker->index = i;
        /* Field by field: given a whole task here, gcc 12 at -O3 zeroes the listener after setting
         * it. */
        worker->task.jobs = task->jobs / size;
        worker->task.option = task->option;
        worker->task.puzzle = task->puzzle;
        /* A lone piece is the whole work, so its own stages are what the owner wants to hear. */
        worker->task.listener = pieces == 1
                                    ? task->listener
                                    : (mm_listener){relay_progress, worker, relay_note, worker};
    }
    const unsigned started = start_threads(threads, size);
    work_until_done(&threads[0].worker);
    for (unsigned i = 1; i < started; i++)
        pthread_join(threads[i].thread, NULL);
    if (mm_ok(task))
        task->error = pool.failure;
    pthread_cond_destroy(&pool.moved);
    pthread_mutex_destroy(&pool.mutex);
    free(threads);
    return mm_ok(task);
}
