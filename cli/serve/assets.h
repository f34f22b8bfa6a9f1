/* What the page is made of. */
#ifndef SERVE_ASSETS_H
#define SERVE_ASSETS_H

#include "bytes.h"

/* Adds the file at that path, and returns its type; or NULL if there is none. */
const char *add_asset(bytes *to, const char *path);

#endif
