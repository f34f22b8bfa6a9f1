/* Doing what a request asks. */
#ifndef SERVE_WORK_H
#define SERVE_WORK_H

#include "request.h"

/* `on_progress` returns false once the result is no longer wanted. `on_warning` may be NULL. */
typedef struct {
    mazemake_progress_fn on_progress;
    mazemake_warning_fn on_warning;
    void *context;
} listener;

typedef struct {
    mazemake_error error;
    bytes content; /* the caller's to free, even on failure */
    /* Of a preview. */
    mazemake_page shown;
    uint32_t puzzles;
    double spine;
    bytes pupils; /* as lines of a report; the caller's to free */
} result;

/* It may take over what the request holds. */
result do_work(request *asked, listener hears);

/* On a clock that never goes back. */
double seconds_now(void);

#endif
