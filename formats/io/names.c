#include "names.h"

#include "sink.h"

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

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

bool mm_identify_file(const char *path, mm_file_id *id)
{
    struct stat status;
    if (stat(path, &status) != 0 || !(S_ISREG(status.st_mode) || S_ISDIR(status.st_mode)))
        return false;
    *id = (mm_file_id){(uint64_t)status.st_dev, (uint64_t)status.st_ino};
    return true;
}

int mm_compare_file_ids(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(mm_file_id));
}

static bool same_inode(const char *a, const char *b)
{
    mm_file_id ids[2];
    return mm_identify_file(a, &ids[0]) && mm_identify_file(b, &ids[1]) &&
           mm_compare_file_ids(&ids[0], &ids[1]) == 0;
}

bool mm_same_file(const char *a, const char *b)
{
    if (strcmp(a, b) == 0 || same_inode(a, b))
        return true;
    char folders[2][PATH_MAX];
    (void)snprintf(folders[0], PATH_MAX, "%.*s.", (int)mm_folder_length(a), a);
    (void)snprintf(folders[1], PATH_MAX, "%.*s.", (int)mm_folder_length(b), b);
    return strcmp(mm_base_name(a), mm_base_name(b)) == 0 && same_inode(folders[0], folders[1]);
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
