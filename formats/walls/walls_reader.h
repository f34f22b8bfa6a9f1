/* Wall lists, in their three dialects. */
#ifndef MM_WALLS_READER_H
#define MM_WALLS_READER_H

#include "maze.h"
#include "source.h"

/* `head` is used up. */
bool mm_is_wall_list(mm_source *head);
mm_maze *mm_read_wall_list(mm_source *source);

#endif
