/* Libraries that few runs need are loaded only then, so that the others start no slower. */
#ifndef MM_LIBRARIES_H
#define MM_LIBRARIES_H

#include "task.h"

/* Fills `calls`, a struct of as many function pointers as there are `names`, which end in NULL.
 * False if the library or any of them is missing. It stays loaded. */
bool mm_load_library(const char *file, const char *const *names, void *calls);

/* For a list of calls that is written once, as a macro that applies another to each name. */
#define MM_CALL_POINTER(name) __typeof__(name) *(name);
#define MM_CALL_NAME(name) #name,

#endif
