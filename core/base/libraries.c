#include "libraries.h"

#include <dlfcn.h>
#include <string.h>

_Static_assert(sizeof(void *) == sizeof(void (*)(void)), "as POSIX requires");

bool mm_load_library(const char *file, const char *const *names, void *calls)
{
    void *library = dlopen(file, RTLD_NOW | RTLD_NODELETE);
    if (!library)
        return false;
    size_t found = 0;
    for (void *address; names[found] && (address = dlsym(library, names[found])); found++)
        memcpy((char *)calls + found * sizeof address, &address, sizeof address);
    dlclose(library);
    return !names[found];
}
