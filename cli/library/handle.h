/* What the public options are. */
#ifndef MM_HANDLE_H
#define MM_HANDLE_H

#include "caller.h"

#include <mazemake/options.h>

struct mazemake_options {
    mm_options parsed;
    char *texts[MM_OPTIONS]; /* what the values borrow */
    mazemake_progress_fn on_progress;
    mazemake_note_fn on_note;
    mazemake_warning_fn on_warning;
    void *progress_context, *note_context, *warning_context;
};

/* That passes on to the options' callbacks. */
mm_listener mm_listener_of(const mazemake_options *options);

#endif
