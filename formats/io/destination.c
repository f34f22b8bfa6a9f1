#define _DARWIN_C_SOURCE /* NOLINT: for _PC_CASE_SENSITIVE */

#include "destination.h"

#include "names.h"
#include "text.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool mm_identify_file(const char *path, int dash, mm_file_id *id)
{
    struct stat status;
    const int descriptor = strcmp(path, "-") == 0 ? dash : mm_descriptor_named(path);
    if ((descriptor >= 0 ? fstat(descriptor, &status) : stat(path, &status)) != 0 ||
        !(S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)))
        return false;
    *id = (mm_file_id){(uint64_t)status.st_dev, (uint64_t)status.st_ino};
    return true;
}

int mm_compare_file_ids(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(mm_file_id));
}

/* A name followed as the system will follow it, once the missing folders have been made. */
typedef struct {
    char walked[PATH_MAX];
    size_t existing; /* bytes of it */
    char ahead[PATH_MAX];
    int links;
} walk;

/* These return 0 or an errno. */

static int follow_link(walk *path, const char **next)
{
    char spliced[PATH_MAX];
    const ssize_t length = readlink(path->walked, spliced, sizeof spliced);
    if (length <= 0)
        return 0;
    if (++path->links > MM_MOST_LINKS)
        return ELOOP;
    if ((size_t)length + strlen(*next) >= sizeof spliced)
        return ENAMETOOLONG;
    memcpy(spliced + length, *next, strlen(*next) + 1);
    *next = memcpy(path->ahead, spliced, strlen(spliced) + 1);
    if (spliced[0] == '/') {
        path->walked[0] = '/';
        path->existing = 1;
    }
    path->walked[path->existing] = '\0';
    return 0;
}

static int take_step(walk *path, const char **next)
{
    const size_t used = strlen(path->walked);
    const size_t length = strcspn(*next, "/");
    const char *step = *next;
    *next += length;
    if (length == 1 && step[0] == '.')
        return 0;
    if (used > path->existing && length == 2 && step[0] == '.' && step[1] == '.') {
        *strrchr(path->walked, '/') = '\0';
        return 0;
    }
    if (used + length + 2 > sizeof path->walked)
        return ENAMETOOLONG;
    (void)snprintf(path->walked + used, length + 2, "/%.*s", (int)length, step);
    if (used > path->existing)
        return 0;
    if (access(path->walked, F_OK) != 0)
        return follow_link(path, next);
    path->existing = used + 1 + length;
    return 0;
}

static bool ignores_case(const char *folder)
{
#ifdef _PC_CASE_SENSITIVE
    return pathconf(folder, _PC_CASE_SENSITIVE) == 0;
#else
    (void)folder;
    return false;
#endif
}

static int walk_along(walk *path, const char *name)
{
    *path = (walk){.walked = {name[0] == '/' ? '/' : '.'}, .existing = 1};
    int problem = 0;
    while (!problem && *(name += strspn(name, "/")))
        problem = take_step(path, &name);
    return problem;
}

bool mm_find_destination(mm_destination *found, const char *path, mm_task *task)
{
    *found = (mm_destination){0};
    if (mm_descriptor_named(path) >= 0) {
        if (mm_identify_file(path, STDOUT_FILENO, &found->id))
            found->missing = mm_copy_text(task, "");
        return mm_ok(task);
    }
    walk along;
    const int problem = walk_along(&along, path);
    if (problem)
        return mm_fail_system(task, "write", path, problem);
    char *missing = along.walked + along.existing;
    const char first = *missing;
    *missing = '\0';
    if (!mm_identify_file(along.walked, -1, &found->id))
        return true;
    const bool folds = ignores_case(along.walked);
    *missing = first;
    for (char *letter = missing; folds && *letter; letter++)
        *letter = mm_lower(*letter);
    found->missing = mm_copy_text(task, missing);
    return mm_ok(task);
}

static int rank_of(char byte)
{
    return byte == '/' ? 1 : 2 * (unsigned char)byte;
}

int mm_compare_destinations(const mm_destination *a, const mm_destination *b)
{
    const int order = mm_compare_file_ids(&a->id, &b->id);
    size_t at = 0;
    while (!order && a->missing[at] && a->missing[at] == b->missing[at])
        at++;
    return order ? order : rank_of(a->missing[at]) - rank_of(b->missing[at]);
}

bool mm_destination_holds(const mm_destination *outer, const mm_destination *inner)
{
    const size_t length = strlen(outer->missing);
    return mm_compare_file_ids(&outer->id, &inner->id) == 0 &&
           strncmp(outer->missing, inner->missing, length) == 0 &&
           (inner->missing[length] == '/' || !inner->missing[length]);
}
