/* A call into a library that cannot be interrupted, made so that it can at least be left behind. */
#ifndef MM_DEADLINE_H
#define MM_DEADLINE_H

#include "task.h"

typedef void (*mm_call_fn)(void *context);

/* Makes the call on a thread of its own, and waits for it. If the time runs out or the task is
 * cancelled, this returns false at once, and `discard` gets the context whenever the call ends;
 * likewise if there can be no thread. Only running out of time is not recorded as an error. */
bool mm_call_within(unsigned seconds, mm_call_fn call, mm_call_fn discard, void *context,
                    mm_task *task);

#endif
