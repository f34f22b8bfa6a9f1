/* Any saved maze, or one of our own pictures, whose maze is made again from what it stores. */
#ifndef MM_REMAKE_H
#define MM_REMAKE_H

#include "series.h"

/* For a picture, also gives the options that draw it again, under the user's own; otherwise
 * `*stored` is NULL. Free that with mm_stored_row_free, even on failure. */
mm_maze *mm_read_or_remake(mm_source *source, const mm_options *options, mm_finder finder,
                           const mm_settings *settings, bool is_book, mm_stored_row **stored);

#endif
