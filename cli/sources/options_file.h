/* A file of options, one a line, as on the command line. */
#ifndef MM_OPTIONS_FILE_H
#define MM_OPTIONS_FILE_H

#include "settings.h"

/* `value` is NULL where there is none. Returns false, with the task's error, to stop. */
typedef bool mm_option_fn(void *context, const char *name, const char *value, uint32_t line,
                          mm_task *task);

/* Calls `take` for each option in `text`, which it changes. Errors name `file` and the line. */
bool mm_read_options(char *text, const char *file, mm_option_fn *take, void *context,
                     mm_task *task);

#endif
