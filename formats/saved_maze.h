/* Any saved maze, told apart by what it holds. A failure names the file and, where it can, the
 * line. */
#ifndef MM_SAVED_MAZE_H
#define MM_SAVED_MAZE_H

#include "ends.h"
#include "picture_notes.h"
#include "source.h"

typedef struct {
    const mm_ends_request *ends;
    uint64_t seed;                       /* for ends that are random */
    bool (*is_option)(const char *name); /* what to keep of a recipe */
} mm_maze_request;

/* With its ends moved as asked, and its recipe as the file has it. */
mm_maze *mm_read_saved_maze(mm_source *source, const mm_maze_request *request);

/* For a maze that was not read from that source, but has its ends already. */
bool mm_move_saved_ends(mm_maze *maze, const mm_maze_request *request, bool keep,
                        const mm_source *source);

/* Of a source that has not been read from, and stays so. */
mm_picture_notes mm_read_picture_notes(mm_source *source);

/* Even a damaged one. False also where the file cannot be read. */
bool mm_file_holds_maze(const char *path, mm_task *task);

#endif
