/* Readers of users' files. Each failure names the file and, where it can, the line. */
#ifndef MM_READERS_H
#define MM_READERS_H

#include "font.h"
#include "settings.h"
#include "source.h"

/* Any saved maze, told apart by what it holds, with its ends moved as the settings ask. */
mm_maze *mm_read_maze(mm_source *source, const mm_settings *settings);
mm_maze *mm_read_maze_file(const char *path, const mm_settings *settings, mm_task *task);

/* Even a damaged one. False also where the file cannot be read. */
bool mm_file_holds_maze(const char *path, mm_task *task);

/* `head` is used up. */
bool mm_is_wall_list(mm_source *head);
mm_maze *mm_read_wall_list(mm_source *source);
mm_maze *mm_read_json(mm_source *source);

typedef struct {
    const char *name;
    const char *encoding; /* or NULL */
    bool inverted;        /* it will be, so the user need not be told how */
    bool is_shape;        /* a picture's silhouette, light or dark, with its holes filled */
} mm_mask_request;

/* The first takes a PNG or text. Free the stencil's dots whether or not these succeed. */
bool mm_read_mask(mm_stencil *stencil, mm_bytes file, const mm_mask_request *request,
                  mm_task *task);
bool mm_read_picture_mask(mm_stencil *stencil, mm_bytes file, const mm_mask_request *request,
                          mm_task *task);

enum { MM_MOST_FILE_BYTES = 64 << 20 };

typedef struct {
    mm_settings
        settings; /* the command line's, then the row's; but only the row's count and title */
    bool own_seed, own_sizes, own_levels;
    uint64_t line;
} mm_plan_row;

typedef struct {
    const char *name;
    char *text; /* what the rows borrow */
    mm_plan_row *rows;
    size_t count, capacity;
} mm_plan;

/* Free `text` and `rows` whether or not this succeeds. */
bool mm_read_plan(mm_plan *plan, mm_source *source, const mm_settings *base);

#endif
