/* Any saved maze, told apart by what it holds. A failure names the file and, where it can, the
 * line. */
#ifndef MM_SAVED_MAZE_H
#define MM_SAVED_MAZE_H

#include "ends.h"
#include "source.h"

typedef struct {
    const mm_ends_request *ends;
    uint64_t seed;                       /* for ends that are random */
    bool (*is_option)(const char *name); /* what to keep of a recipe */
} mm_maze_request;

/* With its ends moved as asked, and its recipe as the file has it. */
mm_maze *mm_read_saved_maze(mm_source *source, const mm_maze_request *request);

/* Even a damaged one. False also where the file cannot be read. */
bool mm_file_holds_maze(const char *path, mm_task *task);

#endif
