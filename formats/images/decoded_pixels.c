#define _GNU_SOURCE /* NOLINT: for dladdr and environ */

#include "decoded_pixels.h"

#include "decoder/decoder.h"
#include "names.h"
#include "symbols.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#define PROGRAM "mazemake-decode"

enum { MOST_SVG_BYTES = 16 << 20, POLLS_A_SECOND = 10 };

extern char **environ; /* NOLINT: only some systems' headers declare it */

typedef struct {
    pid_t process;
    int socket; /* its standard input and output */
    int idle_polls;
    mm_task *task;
} decoder;

/* It is installed with the programs, which may have been moved since: so beside this one, or in
 * their folder as seen from the library's. Failing those, it is left to the PATH. */
static void find_program(char path[PATH_MAX])
{
    static const char *const ways[] = {"", MM_LIBRARY_TO_PROGRAMS "/"};
    Dl_info library = {.dli_fname = NULL};
    const char *const homes[] = {"/proc/self/exe", dladdr(ways, &library) ? library.dli_fname : ""};
    char home[PATH_MAX];
    for (size_t i = 0; i < MM_COUNT(homes) * MM_COUNT(ways); i++)
        if (strchr(homes[i / 2], '/') && realpath(homes[i / 2], home) &&
            snprintf(path, PATH_MAX, "%.*s%s" PROGRAM, (int)mm_folder_length(home), home,
                     ways[i % 2]) < PATH_MAX &&
            access(path, X_OK) == 0)
            return;
    memcpy(path, PROGRAM, sizeof PROGRAM);
}

/* Returns 0 or an errno. */
static int spawn(pid_t *process, int socket, char *const *arguments)
{
    posix_spawn_file_actions_t actions;
    int problem = posix_spawn_file_actions_init(&actions);
    if (problem)
        return problem;
    problem = posix_spawn_file_actions_adddup2(&actions, socket, STDIN_FILENO);
    problem = problem ? problem : posix_spawn_file_actions_adddup2(&actions, socket, STDOUT_FILENO);
    problem = problem ? problem
                      : posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null",
                                                         O_WRONLY, 0);
    problem =
        problem ? problem : posix_spawnp(process, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    return problem;
}

/* A socket, since writing to a pipe whose reader has died would end the caller with a signal. */
static bool start(decoder *child, bool is_svg, mm_color ink)
{
    char program[PATH_MAX];
    char color[sizeof "#rrggbb"];
    int ends[2];
    find_program(program);
    (void)snprintf(color, sizeof color, "#%02x%02x%02x", ink.red, ink.green, ink.blue);
    if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) != 0)
        return mm_fail_system(child->task, "run", PROGRAM, errno);
    child->socket = ends[0];
    const int problem = fcntl(ends[0], F_SETFD, FD_CLOEXEC) ||
                                fcntl(ends[1], F_SETFD, FD_CLOEXEC) ||
                                fcntl(ends[0], F_SETFL, O_NONBLOCK)
                            ? errno
                            : spawn(&child->process, ends[1],
                                    (char *[]){program, is_svg ? "svg" : "pixels", color, NULL});
    (void)close(ends[1]); /* nothing was written here */
    child->process = problem ? 0 : child->process;
    if (problem == ENOENT)
        return mm_fail(child->task,
                       "reading this kind of picture needs " PROGRAM ", which is built only where "
                       "librsvg2-dev is installed: convert the file to PNG");
    return !problem || mm_fail_system(child->task, "run", PROGRAM, problem);
}

static void stop(const decoder *child)
{
    if (child->socket >= 0)
        (void)close(child->socket); /* the answer has come, or is not wanted */
    if (child->process > 0 && kill(child->process, SIGKILL) == 0)
        while (waitpid(child->process, NULL, 0) < 0 && errno == EINTR)
            continue;
}

/* Sends the bytes, or with POLLIN receives them. */
static bool exchange(decoder *child, short event, uint8_t *bytes, size_t size)
{
    for (size_t done = 0; done < size && mm_progress(child->task, "reading", done, size);) {
        const ssize_t count = event == POLLIN
                                  ? recv(child->socket, bytes + done, size - done, 0)
                                  : send(child->socket, bytes + done, size - done, MSG_NOSIGNAL);
        if (count > 0)
            done += (size_t)count;
        else if (count == 0 || (errno != EAGAIN && errno != EINTR))
            return mm_fail(child->task,
                           "the picture is too large or too intricate to draw, or its reader "
                           "is broken: convert it to PNG");
        else if (poll(&(struct pollfd){child->socket, event, 0}, 1, 1000 / POLLS_A_SECOND) == 0 &&
                 ++child->idle_polls > MM_MOST_DECODING_SECONDS * POLLS_A_SECOND)
            return mm_fail(child->task,
                           "the picture is too intricate to draw in %d seconds: convert it to PNG",
                           MM_MOST_DECODING_SECONDS);
    }
    return mm_ok(child->task);
}

static bool receive_pixels(decoder *child, mm_pixel_reader to)
{
    mm_decoded_head head = {0, 0, ""};
    if (!exchange(child, POLLIN, (uint8_t *)&head, sizeof head))
        return false;
    if (head.width == 0)
        return mm_fail(child->task, "%.*s", (int)sizeof head.problem, head.problem);
    if (!mm_check_dots(head.width, head.height, "px", child->task) ||
        (to.begin && !to.begin(to.context, head.width, head.height)))
        return false;
    mm_color *row = mm_alloc(child->task, head.width, sizeof *row);
    for (size_t y = 0; row && y < head.height &&
                       exchange(child, POLLIN, (uint8_t *)row, head.width * sizeof *row);
         y++)
        to.take(to.context, (mm_pixel_run){row, 0, y, 1, head.width});
    free(row);
    return mm_ok(child->task);
}

bool mm_is_decoded_kind(mm_bytes file)
{
    const uint8_t *head = file.data;
    return file.size >= 12 && (memcmp(head, "GIF87a", 6) == 0 || memcmp(head, "GIF89a", 6) == 0 ||
                               (memcmp(head, "RIFF", 4) == 0 && memcmp(head + 8, "WEBP", 4) == 0) ||
                               (memcmp(head, "BM", 2) == 0 && memcmp(head + 6, "\0\0\0", 4) == 0) ||
                               memcmp(head, "II*", 4) == 0 || memcmp(head, "MM\0*", 4) == 0);
}

/* A WebP and a BMP say how long they are. Their loaders would give what rows there are, without a
 * word. */
static bool is_cut_off(mm_bytes file)
{
    const bool is_webp = file.data[0] == 'R';
    const uint8_t *size = file.data + (is_webp ? 4 : 2);
    return (is_webp || file.data[0] == 'B') &&
           (size[0] | (size_t)size[1] << 8 | (size_t)size[2] << 16 | (size_t)size[3] << 24) >
               file.size - (is_webp ? 8 : 0);
}

bool mm_read_decoded_pixels(mm_bytes file, mm_pixel_reader to, mm_task *task)
{
    const bool is_svg = !mm_is_decoded_kind(file);
    if (is_svg && file.size > MOST_SVG_BYTES)
        return mm_fail(task, "the SVG is too large: the limit is 16 MiB");
    if (!is_svg && is_cut_off(file))
        return mm_fail(task, "not a sound picture: the file is cut off");
    decoder child = {.socket = -1, .task = task};
    if (start(&child, is_svg, to.ink) &&
        exchange(&child, POLLOUT, (uint8_t *)file.data, file.size)) {
        if (shutdown(child.socket, SHUT_WR) == 0)
            receive_pixels(&child, to);
        else
            mm_fail_system(task, "run", PROGRAM, errno);
    }
    stop(&child);
    return mm_ok(task);
}
