/* Whether what a picture was drawn from has changed since. */
#ifndef MM_CHECKSUMS_H
#define MM_CHECKSUMS_H

#include "settings.h"

/* Changes with the maze's walls and ends. */
typedef struct {
    char text[9];
} mm_checksum;

mm_checksum mm_checksum_of(const mm_maze *maze);

/* Fails, saying that a file which a picture names has changed. */
void mm_fail_as_changed(mm_option_id id, const char *path, mm_task *task);

#endif
