/* The layers below have their own types, so that nothing there depends on the public headers. */
#ifndef MM_OUTCOME_H
#define MM_OUTCOME_H

#include "task.h"

#include <mazemake/maze.h>
#include <string.h>

#define MM_SAME_NUMBER(public, own) _Static_assert((int)(public) == (int)(own), #public " is " #own)

MM_SAME_NUMBER(MAZEMAKE_OK, MM_OK);
MM_SAME_NUMBER(MAZEMAKE_FAILED, MM_FAILED);
MM_SAME_NUMBER(MAZEMAKE_INVALID, MM_INVALID);
MM_SAME_NUMBER(MAZEMAKE_NO_MEMORY, MM_NO_MEMORY);
MM_SAME_NUMBER(MAZEMAKE_CANCELLED, MM_CANCELLED);
MM_SAME_NUMBER(sizeof((mazemake_error){0}.message), sizeof((mm_error){0}.message));

/* Hands the task's outcome to a caller of the public API. */
static inline mazemake_status mm_conclude(const mm_task *task, mazemake_error *error)
{
    const mazemake_status status = (mazemake_status)task->error.status;
    if (error) {
        error->status = status;
        memcpy(error->message, task->error.message, sizeof error->message);
    }
    return status;
}

#endif
