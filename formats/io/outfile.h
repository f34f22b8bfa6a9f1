/* A file that appears whole or not at all: it is written under a hidden name beside its place, and
 * renamed there. Devices, pipes and open descriptors ("-", /dev/stdout) are written through. */
#ifndef MM_OUTFILE_H
#define MM_OUTFILE_H

#include "task.h"

typedef struct {
    mm_task *task;
    const char *name; /* as the user knows it */
    char *place;      /* where symbolic links lead */
    char *temporary;  /* NULL when written through */
    int descriptor;
    bool replaces;
    bool must_sync; /* a good file is about to give way to it */
} mm_outfile;

bool mm_is_stream(const char *path);

/* Finds, before any work, what would stop the file being written, and changes nothing. */
bool mm_outfile_check(const char *path, bool binary, mm_task *task);

/* Makes missing folders. Unless it `replaces`, a name that is taken gets -2, -3, ... before its
 * extension. Discard the file afterwards, whatever came of it. */
bool mm_outfile_open(mm_outfile *file, const char *path, bool replaces, mm_task *task);

/* A mm_write_fn whose context is the file. */
bool mm_outfile_write(void *context, const void *bytes, size_t size);

/* Several files can all be closed before any is committed. */
bool mm_outfile_close(mm_outfile *file);
bool mm_outfile_commit(mm_outfile *file);

/* Removes what was not committed. */
void mm_outfile_discard(mm_outfile *file);

#endif
