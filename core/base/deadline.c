#include "deadline.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

enum { NAPS_A_SECOND = 500, STACK_BYTES = 16 << 20 };

typedef struct {
    mm_call_fn call, discard;
    void *context;
    atomic_bool is_settled; /* by whichever is first, the call's end or the waiter's leaving */
} errand;

static void *run(void *argument)
{
    errand *work = argument;
    work->call(work->context);
    if (atomic_exchange(&work->is_settled, true)) {
        work->discard(work->context);
        free(work);
    }
    return NULL;
}

static bool start(pthread_t *thread, errand *work)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    const bool started = pthread_attr_setstacksize(&attributes, STACK_BYTES) == 0 &&
                         pthread_create(thread, &attributes, run, work) == 0;
    pthread_attr_destroy(&attributes);
    return started;
}

bool mm_call_within(unsigned seconds, mm_call_fn call, mm_call_fn discard, void *context,
                    mm_task *task)
{
    errand *work = mm_alloc(task, 1, sizeof *work);
    pthread_t thread;
    if (work)
        *work = (errand){call, discard, context, false};
    if (!work || !start(&thread, work)) {
        free(work);
        discard(context);
        return mm_out_of_memory(task);
    }
    for (unsigned nap = 0;
         nap < seconds * NAPS_A_SECOND && !work->is_settled && mm_progress(task, "reading", 0, 1);
         nap++)
        nanosleep(&(struct timespec){0, 1000000000 / NAPS_A_SECOND}, NULL);
    if (!atomic_exchange(&work->is_settled, true)) {
        pthread_detach(thread);
        return false;
    }
    pthread_join(thread, NULL);
    free(work);
    return true;
}
