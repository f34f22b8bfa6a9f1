/* A scenery's file: rows of a setting and its value, above a table with a row for each thing. */
#ifndef MM_SCENERY_FILE_H
#define MM_SCENERY_FILE_H

#include "scenery.h"
#include "source.h"

typedef struct {
    mm_scenery scenery;          /* whose things have no pictures yet */
    char *paths[MM_MOST_THINGS]; /* by thing, for a picture from a file */
    uint32_t lines[MM_MOST_THINGS];
} mm_scenery_file;

/* It begins as zeros. Free it whether or not this succeeds. Pictures' files are beside it if
 * `is_on_disk`. */
bool mm_read_scenery(mm_scenery_file *file, mm_source *source, bool is_on_disk);
void mm_scenery_file_free(mm_scenery_file *file);

/* Replaces the characters and buildings of a built-in scenery by a list that --scenery accepts. */
void mm_settle_pictures(mm_scenery *scenery, const char *pictures);

#endif
