/* A saved maze as the settings ask for it: with its ends moved, and a recipe that is still true. */
#ifndef MM_INPUT_H
#define MM_INPUT_H

#include "settings.h"
#include "source.h"

mm_maze *mm_read_maze(mm_source *source, const mm_settings *settings);
bool mm_move_ends_as_asked(mm_maze *maze, const mm_source *source, const mm_settings *settings);
mm_maze *mm_read_named_maze(mm_finder finder, const char *name, const mm_settings *settings,
                            mm_task *task);

/* For the caller to free; empty if the name is NULL. */
mm_bytes mm_read_font(mm_finder finder, const char *name, mm_task *task);

#endif
