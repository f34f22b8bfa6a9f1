/* One call into the library. It must not move once it has begun. */
#ifndef MM_CALL_H
#define MM_CALL_H

#include "handle.h"
#include "notes.h"
#include "puzzles.h"

typedef struct {
    mm_task task;
    const mm_options *options;
    mm_note_filter notes;
    mm_run run;
} mm_call;

void mm_call_begin(mm_call *made, const mazemake_options *options);

/* With a maze of the caller's, that is the run's one puzzle. */
bool mm_call_open(mm_call *made, mm_request request, const mm_maze *maze);

/* Ends its task and keeps its run, on which a resumed call goes on working. */
mazemake_status mm_call_pause(mm_call *made, mazemake_error *error);
void mm_call_resume(mm_call *made, const mazemake_options *options);

mazemake_status mm_call_end(mm_call *made, mazemake_error *error);

#endif
