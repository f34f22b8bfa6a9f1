/* Numbered pieces of work shared among threads. */
#ifndef MM_POOL_H
#define MM_POOL_H

#include "task.h"

enum { MM_MAX_JOBS = 256 };

typedef struct mm_pool mm_pool;

typedef struct {
    mm_pool *pool;
    mm_task task;   /* this worker's own; its failure becomes the whole pool's */
    unsigned index; /* below mm_pool_size, for keeping scratch memory by worker */
    size_t piece;
} mm_worker;

typedef bool (*mm_work_fn)(mm_worker *worker, void *context);

unsigned mm_pool_size(const mm_task *task, size_t pieces);

/* Calls `work` once for each piece, handing them out in order. Of several failures the lowest
 * piece's is reported, so the outcome does not depend on the number of threads. */
bool mm_pool_run(mm_task *task, const char *stage, size_t pieces, mm_work_fn work, void *context);

/* Between these two a worker is alone, and every earlier piece has been through.
 * If one piece enters, all must. Entering fails when an earlier piece has failed. */
bool mm_worker_enter(mm_worker *worker);
void mm_worker_leave(mm_worker *worker);

/* Between these two a worker is alone, in no particular order. Progress may not be reported. */
void mm_worker_lock(mm_worker *worker);
void mm_worker_unlock(mm_worker *worker);

#endif
