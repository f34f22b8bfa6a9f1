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
MM_SAME_NUMBER(sizeof(mazemake_error), sizeof(mm_error));
MM_SAME_NUMBER(offsetof(mazemake_error, option), offsetof(mm_error, option));
MM_SAME_NUMBER(offsetof(mazemake_error, file), offsetof(mm_error, file));
MM_SAME_NUMBER(offsetof(mazemake_error, puzzle), offsetof(mm_error, puzzle));
_Static_assert(sizeof(mazemake_error) == sizeof(mazemake_status) + 1024, "callers allocate it");

/* Hands the task's outcome to a caller of the public API. */
static inline mazemake_status mm_conclude(const mm_task *task, mazemake_error *error)
{
    if (error)
        memcpy(error, &task->error, sizeof *error);
    return (mazemake_status)task->error.status;
}

#endif
