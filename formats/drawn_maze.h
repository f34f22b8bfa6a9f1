/* A maze of any kind that is drawn rather than listed. */
#ifndef MM_DRAWN_MAZE_H
#define MM_DRAWN_MAZE_H

#include "ends.h"
#include "source.h"

/* `given` are the ends that the user has chosen. A file may be a drawing and still be refused. */
mm_maze *mm_read_drawn_maze(mm_source *source, const mm_ends_request *given, bool *is_drawing);

#endif
