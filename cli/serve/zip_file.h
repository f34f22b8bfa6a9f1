#ifndef SERVE_ZIP_FILE_H
#define SERVE_ZIP_FILE_H

#include "request.h"

/* Sorts the files by name. Returns what went wrong, or NULL. */
const char *write_zip(named_list *files, bytes *to);

#endif
