#include "names.h"

#include "sink.h"

#include <errno.h>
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

bool mm_name_counts(const char *pattern)
{
    return strstr(pattern, "{n}") || strstr(pattern, "{seed}");
}

bool mm_name_has_page(const char *pattern)
{
    return strstr(pattern, "{page}");
}

bool mm_name_has_text(const char *pattern)
{
    return strstr(pattern, "{name}") || strstr(pattern, "{title}") ||
           strstr(pattern, "{difficulty}");
}

const char *mm_unknown_field(const char *pattern)
{
    for (const char *field = pattern; (field = strchr(field, '{')); field++) {
        char word[sizeof "{difficulty}"] = "";
        size_t length = 1;
        while (mm_is_letter(field[length]) ||
               mm_is_among((unsigned char)field[length], "-_:0123456789"))
            length++;
        memcpy(word, field, MM_MIN(length + 1, sizeof word - 1));
        if (length > 1 && field[length] == '}' && !mm_name_varies(word) && !mm_name_has_page(word))
            return field;
    }
    return NULL;
}

/* Beyond ASCII, all but spaces, controls and the usual punctuation and symbols. */
static bool is_kept(uint32_t code)
{
    if (code < 0x80)
        return mm_is_letter((char)code) || mm_is_digit((int)code);
    return code >= 0xc0 && code != MM_BAD_UTF8 && !(code >= 0x2000 && code < 0x2c00) &&
           !(code >= 0x3000 && code <= 0x3003) && !(code >= 0xfe00 && code < 0xff10) &&
           code != 0xff3c && !(code >= 0xfff0 && code < 0x20000);
}

static void put_safe_text(mm_sink *name, const char *text, const char *otherwise)
{
    enum { MOST_BYTES = 60 };
    const size_t first = name->used;
    for (bool is_parted = false;
         text && *text && name->used - first < MOST_BYTES && mm_ok(name->task);) {
        const char *character = text;
        const uint32_t code = mm_utf8_next(&text);
        if (is_kept(code)) {
            mm_sink_text(name, is_parted && name->used > first ? "-" : "");
            mm_sink_write(name, character, (size_t)(text - character));
        }
        is_parted = mm_is_among(code, "'’") ? is_parted : !is_kept(code);
    }
    mm_sink_text(name, name->used > first ? "" : otherwise);
}

static bool skip(const char **text, const char *word)
{
    const bool found = strncmp(*text, word, strlen(word)) == 0;
    *text += found ? strlen(word) : 0;
    return found;
}

/* No field holds an underscore, so a name with a count after one cannot be another's. */
char *mm_fill_name(const char *pattern, mm_name_fields fields, mm_task *task)
{
    mm_sink name = {.task = task};
    const char *dot = strrchr(mm_base_name(pattern), '.');
    for (const char *next = pattern;;) {
        if (fields.repeat > 0 && (dot ? next == dot : !*next))
            mm_sink_format(&name, "_%u", fields.repeat + 1);
        if (!*next)
            return mm_sink_take(&name);
        if (skip(&next, "{n}") || skip(&next, "{page}"))
            mm_sink_format(&name, "%0*u", snprintf(NULL, 0, "%u", fields.count), fields.number);
        else if (skip(&next, "{name}"))
            put_safe_text(&name, fields.name, "unnamed");
        else if (skip(&next, "{title}"))
            put_safe_text(&name, fields.title, "untitled");
        else if (skip(&next, "{difficulty}"))
            put_safe_text(&name, fields.difficulty, "ungraded");
        else if (!skip(&next, "{seed}"))
            mm_sink_write(&name, next++, 1);
        else if (fields.seed)
            mm_sink_text(&name, fields.seed);
        else
            (void)mm_refuse(task, "%s: this saved maze has no seed to put in the name: use {n}",
                            pattern);
    }
}

bool mm_same_base_name(const char *a, const char *b)
{
    return b && strcmp(mm_base_name(a), mm_base_name(b)) == 0;
}

/* A file's folder from the root, without links, and with a slash at its end. */
static char *whole_folder_of(const char *path, mm_task *task)
{
    char *existing = mm_copy_text(task, path);
    char real[PATH_MAX];
    size_t length = mm_folder_length(path);
    bool is_found = false;
    while (existing) {
        existing[length] = '\0';
        is_found = realpath(length ? existing : ".", real) != NULL;
        if (is_found || length == 0)
            break;
        existing[length - 1] = '\0';
        length = mm_folder_length(existing);
    }
    if (existing && !is_found)
        mm_fail_system(task, "find", path, errno);
    free(existing);
    mm_sink whole = {.task = task};
    mm_sink_text(&whole, is_found && real[1] ? real : "");
    mm_sink_text(&whole, "/");
    mm_sink_write(&whole, path + length, mm_folder_length(path) - length);
    return mm_sink_take(&whole);
}

char *mm_relative_path(const char *path, const char *from, mm_task *task)
{
    char *there = whole_folder_of(path, task);
    char *here = there ? whole_folder_of(from, task) : NULL;
    mm_sink way = {.task = task};
    size_t shared = 0;
    for (size_t i = 0; here && here[i] && here[i] == there[i]; i++)
        shared = here[i] == '/' ? i + 1 : shared;
    shared = here && shared == 1 && here[1] ? 0 : shared;
    for (size_t i = shared; shared && here[i]; i++)
        mm_sink_text(&way, here[i] == '/' && here[i - 1] != '/' ? "../" : "");
    mm_sink_text(&way, here ? there + shared : "");
    mm_sink_text(&way, way.used || strchr(mm_base_name(path), '.') ? "" : "./");
    mm_sink_text(&way, mm_base_name(path));
    free(there);
    free(here);
    return mm_sink_take(&way);
}
