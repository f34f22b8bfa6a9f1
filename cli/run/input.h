/* A saved maze as the settings ask for it: with its ends moved, and a recipe that is still true. */
#ifndef MM_INPUT_H
#define MM_INPUT_H

#include "settings.h"
#include "source.h"

mm_maze *mm_read_maze(mm_source *source, const mm_settings *settings);
mm_maze *mm_read_named_maze(mm_resolver resolver, const char *name, const mm_settings *settings,
                            mm_task *task);

/* The file that an option names, for the caller to free; empty if it was not given. */
mm_bytes mm_read_font(const mm_options *options, mm_option_id id, mm_task *task);

#endif
