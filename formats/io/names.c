#include "names.h"

#include "sink.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

const char *mm_base_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *mm_extension(const char *path)
{
    const char *dot = strrchr(mm_base_name(path), '.');
    return dot ? dot + 1 : "";
}

int mm_descriptor_named(const char *path)
{
    static const char *const folders[] = {"/dev/fd/", "/proc/self/fd/"};
    if (strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0)
        return STDOUT_FILENO;
    if (strcmp(path, "/dev/stderr") == 0)
        return STDERR_FILENO;
    for (size_t i = 0; i < MM_COUNT(folders); i++) {
        const size_t length = strlen(folders[i]);
        if (strncmp(path, folders[i], length) == 0 && mm_is_digit(path[length]) &&
            !path[length + strspn(path + length, "0123456789")])
            return (int)(strtol(path + length, NULL, 10) & INT_MAX);
    }
    return -1;
}

bool mm_name_varies(const char *pattern)
{
    return strstr(pattern, "{n}") || strstr(pattern, "{seed}");
}

static bool skip(const char **text, const char *word)
{
    const bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}

char *mm_fill_name(const char *pattern, uint32_t number, uint32_t count, const char *seed,
                   mm_task *task)
{
    mm_sink name = {.task = task};
    for (const char *next = pattern; *next;) {
        if (skip(&next, "{n}"))
            mm_sink_format(&name, "%0*u", snprintf(NULL, 0, "%u", count), number);
        else if (!skip(&next, "{seed}"))
            mm_sink_write(&name, next++, 1);
        else if (seed)
            mm_sink_text(&name, seed);
        else
            (void)mm_refuse(task, "%s: this saved maze has no seed to put in the name: use {n}",
                            pattern);
    }
    return mm_sink_take(&name);
}
