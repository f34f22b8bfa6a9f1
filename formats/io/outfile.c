#include "outfile.h"

#include "names.h"
#include "text.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NAME_ROOM = 64, BORROWED_BYTES = 24 };

static const char *shown(const char *path)
{
    return strcmp(path, "-") == 0 ? "standard output" : path;
}

/* Follows links even to a file that does not exist yet. */
static char *follow_links(const char *path, mm_task *task)
{
    char *place = mm_copy_text(task, path);
    for (int hops = 0; place && hops < MM_MOST_LINKS && mm_descriptor_named(place) < 0; hops++) {
        char target[PATH_MAX];
        const ssize_t length = readlink(place, target, sizeof target);
        if (length <= 0)
            break;
        const size_t folder = target[0] == '/' ? 0 : mm_folder_length(place);
        char *next = mm_alloc(task, folder + (size_t)length + 1, 1);
        if (next) {
            memcpy(next, place, folder);
            memcpy(next + folder, target, (size_t)length);
        }
        free(place);
        place = next;
    }
    return place;
}

bool mm_is_stream(const char *path)
{
    struct stat status;
    return mm_descriptor_named(path) >= 0 ||
           (stat(path, &status) == 0 && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode));
}

static bool is_terminal(const char *place)
{
    struct stat status;
    if (mm_descriptor_named(place) >= 0)
        return isatty(mm_descriptor_named(place));
    if (stat(place, &status) != 0 || !S_ISCHR(status.st_mode))
        return false;
    const int descriptor = open(place, O_WRONLY | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    const bool terminal = descriptor >= 0 && isatty(descriptor);
    return descriptor >= 0 && close(descriptor) == 0 && terminal;
}

/* These return 0 or an errno. Renaming would ignore a file's own permissions, so ask outright. */

static int check_existing(const char *place, struct stat *status)
{
    if (stat(place, status) != 0)
        return errno == ENOENT && place[mm_folder_length(place)] == '\0' ? EISDIR : errno;
    if (S_ISDIR(status->st_mode))
        return EISDIR;
    return access(place, W_OK) == 0 ? 0 : errno;
}

/* Cuts `place` back to the nearest folder that exists. */
static int check_folder(char *place)
{
    for (;;) {
        const size_t length = mm_folder_length(place);
        place[length] = '\0';
        if (access(length ? place : ".", W_OK | X_OK) == 0)
            return 0;
        if (errno != ENOENT || length == 0)
            return errno;
        place[length - 1] = '\0';
    }
}

bool mm_outfile_check(const char *path, bool binary, mm_task *task)
{
    char *place = follow_links(path, task);
    if (!place)
        return false;
    int problem = 0;
    if (binary && is_terminal(place)) {
        (void)mm_refuse(task, "%s is a terminal, which cannot show this format: give -o FILE",
                        shown(path));
    } else if (!mm_is_stream(place)) {
        struct stat status;
        problem = check_existing(place, &status);
        if (problem == 0 || problem == ENOENT)
            problem = check_folder(place);
    }
    free(place);
    return problem ? mm_fail_system(task, "write", path, problem) : mm_ok(task);
}

/* A failure here shows when the file is opened, unless it is the more telling one. */
static int make_folders(char *path)
{
    int problem = 0;
    for (char *slash = strchr(path + 1, '/'); slash && !problem; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (access(path, F_OK) != 0 && mkdir(path, 0777) != 0 && errno != EEXIST)
            problem = errno;
        *slash = '/';
    }
    return problem;
}

static int create_temporary(mm_outfile *file, char *name, size_t size)
{
    const int folder = (int)mm_folder_length(file->place);
    /* Some file systems refuse a name that is not whole UTF-8. */
    const int borrowed = (int)mm_utf8_prefix(file->place + folder, BORROWED_BYTES);
    bool made_folders = false;
    for (unsigned attempt = 0;; attempt++) {
        (void)snprintf(name, size, "%.*s.%.*s.%ld-%u.part", folder, file->place, borrowed,
                       file->place + folder, (long)getpid(), attempt);
        file->descriptor = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file->descriptor >= 0)
            return 0;
        int problem = errno == EEXIST ? 0 : errno;
        if (problem == ENOENT && !made_folders) {
            made_folders = true;
            problem = make_folders(name);
        }
        if (problem)
            return problem;
    }
}

static int open_temporary(mm_outfile *file, const struct stat *replaced)
{
    const size_t size = strlen(file->place) + NAME_ROOM;
    char *name = malloc(size);
    const int problem = name ? create_temporary(file, name, size) : ENOMEM;
    if (problem) {
        free(name);
        return problem;
    }
    file->temporary = name;
    file->must_sync = replaced != NULL;
    /* Some file systems have no modes to keep. */
    if (replaced && fchmod(file->descriptor, replaced->st_mode & 0777) != 0 && errno != EPERM &&
        errno != ENOTSUP)
        return errno;
    return 0;
}

/* A signal may be a request to stop, or nothing to do with us. */
static bool should_retry(mm_task *task)
{
    return errno == EINTR && mm_progress(task, "writing", 0, 1);
}

static int open_place(mm_outfile *file)
{
    const int given = mm_descriptor_named(file->place);
    if (given >= 0) {
        file->descriptor = fcntl(given, F_DUPFD_CLOEXEC, 0);
        return file->descriptor < 0 ? errno : 0;
    }
    struct stat status;
    const int problem = check_existing(file->place, &status);
    if (problem)
        return problem == ENOENT ? open_temporary(file, NULL) : problem;
    if (S_ISREG(status.st_mode))
        return open_temporary(file, &status);
    while ((file->descriptor = open(file->place, O_WRONLY | O_NOCTTY | O_CLOEXEC)) < 0)
        if (!should_retry(file->task))
            return errno;
    return 0;
}

bool mm_outfile_open(mm_outfile *file, const char *path, bool replaces, mm_task *task)
{
    *file = (mm_outfile){task, shown(path),
                         replaces ? follow_links(path, task) : mm_copy_text(task, path),
                         .descriptor = -1, .replaces = replaces};
    if (!file->place)
        return false;
    const int problem = replaces ? open_place(file) : open_temporary(file, NULL);
    return !problem || mm_fail_system(task, "write", file->name, problem);
}

bool mm_outfile_write(void *context, const void *bytes, size_t size)
{
    const mm_outfile *file = context;
    for (const char *next = bytes; size > 0;) {
        const ssize_t written = write(file->descriptor, next, size);
        if (written < 0 && !should_retry(file->task))
            return mm_fail_system(file->task, "write", file->name, errno);
        next += MM_MAX(written, 0);
        size -= (size_t)MM_MAX(written, 0);
        /* A signal that comes in mid-write shows only as a short one. */
        if (size > 0 && !mm_progress(file->task, "writing", 0, 1))
            return false;
    }
    return true;
}

/* Without this, a power cut could leave the new name on the disk but not the new bytes. */
static bool sync_to_disk(const mm_outfile *file)
{
    while (fsync(file->descriptor) != 0 && errno != EINVAL && errno != ENOTSUP)
        if (!should_retry(file->task))
            return mm_fail_system(file->task, "write", file->name, errno);
    return true;
}

bool mm_outfile_close(mm_outfile *file)
{
    if (file->must_sync && !sync_to_disk(file))
        return false;
    const int descriptor = file->descriptor;
    file->descriptor = -1;
    return close(descriptor) == 0 || mm_fail_system(file->task, "write", file->name, errno);
}

static bool rename_to(mm_outfile *file, const char *name)
{
    if (rename(file->temporary, name) != 0)
        return mm_fail_system(file->task, "write", file->name, errno);
    free(file->temporary);
    file->temporary = NULL;
    return true;
}

/* Returns 0 or an errno. Where there are no hard links, an empty file holds the name meanwhile. */
static int take_name(mm_outfile *file, const char *name)
{
    if (link(file->temporary, name) == 0)
        return 0;
    const int holder =
        errno == EEXIST ? -1 : open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (holder < 0)
        return errno;
    if (close(holder) == 0 && rename_to(file, name))
        return 0;
    const int problem = errno;
    unlink(name);
    return problem;
}

static bool commit_beside(mm_outfile *file)
{
    const size_t size = strlen(file->place) + NAME_ROOM;
    char *name = mm_alloc(file->task, size, 1);
    if (!name)
        return false;
    const char *dot = strrchr(file->place + mm_folder_length(file->place), '.');
    const size_t stem = dot ? (size_t)(dot - file->place) : strlen(file->place);
    int problem = take_name(file, file->place);
    for (unsigned copy = 2; problem == EEXIST; copy++) {
        (void)snprintf(name, size, "%.*s-%u%s", (int)stem, file->place, copy, file->place + stem);
        problem = take_name(file, name);
    }
    free(name);
    return !problem || mm_fail_system(file->task, "write", file->name, problem);
}

bool mm_outfile_commit(mm_outfile *file)
{
    return !file->temporary ||
           (file->replaces ? rename_to(file, file->place) : commit_beside(file));
}

void mm_outfile_discard(mm_outfile *file)
{
    if (!file->place)
        return;
    if (file->descriptor >= 0)
        close(file->descriptor);
    if (file->temporary)
        unlink(file->temporary);
    free(file->temporary);
    free(file->place);
}
