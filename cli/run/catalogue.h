/* The built-in pictures, as a list or as pages. */
#ifndef MM_CATALOGUE_H
#define MM_CATALOGUE_H

#include "caller.h"
#include "sink.h"

/* Those whose name or group has `word` in it, or with NULL all, to each output. If `write` is not
 * NULL, it stands in for standard output. */
bool mm_list_pictures(const mm_options *options, const char *word, mm_write_fn write, void *context,
                      mm_task *task);

#endif
