/* Libraries that few runs need are loaded only then, so that the others start no slower. */
#ifndef MM_LIBRARIES_H
#define MM_LIBRARIES_H

#include "task.h"

/* Fills `calls`, a struct of as many function pointers as there are `names`, which end in NULL.
 * False if the library or any of them is missing. It stays loaded. */
bool mm_load_library(const char *file, const char *const *names, void *calls);

#endif
