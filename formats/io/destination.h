/* Which file a name will be, whatever its spelling and links, and before its folders exist. */
#ifndef MM_DESTINATION_H
#define MM_DESTINATION_H

#include "task.h"

typedef struct {
    uint64_t device, inode;
} mm_file_id;

/* False unless a regular file or a folder is there. "-" is the descriptor `dash`. */
bool mm_identify_file(const char *path, int dash, mm_file_id *id);

/* For qsort and bsearch. */
int mm_compare_file_ids(const void *a, const void *b);

typedef struct {
    mm_file_id id; /* of the file if it exists, or else of the last folder on its way that does */
    char *missing; /* each further step after a slash, or ""; the caller frees it */
} mm_destination;

/* `missing` is left NULL for a device or a pipe, which is never replaced. */
bool mm_find_destination(mm_destination *found, const char *path, mm_task *task);

/* An order in which all that lies within a destination comes straight after it. */
int mm_compare_destinations(const mm_destination *a, const mm_destination *b);

/* Whether `inner` is `outer`, or needs it to be a folder. */
bool mm_destination_holds(const mm_destination *outer, const mm_destination *inner);

#endif
