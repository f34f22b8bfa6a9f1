/* mazemake serve. It is a program of its own so that other runs do not pay for loading a server. */
#include "http.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#ifdef __APPLE__
#define OPENER "open"
#else
#define OPENER "xdg-open"
#endif

extern char **environ;

enum { DONE, COULD_NOT, WRONG_CALL };

/* The same port each time keeps bookmarks working. */
enum { USUAL_PORT = 8421, PORTS_TRIED = 20, NO_PORT = -1 };

static const char usage[] =
    "Usage: mazemake serve [--port N] [--no-open] [--idle SECONDS]\n\n"
    "Opens a page on this computer that makes worksheets, pictures and books.\n\n"
    "  --port N        0 picks a free one. Default: 8421, or the next that is free.\n"
    "  --no-open       Only print the address.\n"
    "  --idle SECONDS  Stop once no page has been open for that long.\n";

typedef struct {
    long port, idle;
    bool opens, helps;
} wishes;

/* `argv[*at]` begins with `name`. */
static bool read_number(char **argv, int *at, const char *name, long most, long *number)
{
    const char *text = argv[*at][strlen(name)] == '=' ? argv[*at] + strlen(name) + 1 : argv[++*at];
    char *end = NULL;
    *number = text && *text >= '0' && *text <= '9' ? strtol(text, &end, 10) : -1;
    if (end && !*end && *number <= most)
        return true;
    (void)fprintf(stderr, "mazemake: %s needs a number from 0 to %ld\n", name, most);
    return false;
}

static bool is_option(const char *word, const char *name)
{
    return strncmp(word, name, strlen(name)) == 0 && strchr("=", word[strlen(name)]);
}

static bool read_arguments(int argc, char **argv, wishes *wanted)
{
    bool is_sound = true;
    for (int at = 1; at < argc && is_sound; at++) {
        if (is_option(argv[at], "--port")) {
            is_sound = read_number(argv, &at, "--port", UINT16_MAX, &wanted->port);
        } else if (is_option(argv[at], "--idle")) {
            is_sound = read_number(argv, &at, "--idle", 1000000, &wanted->idle);
        } else if (strcmp(argv[at], "--no-open") == 0) {
            wanted->opens = false;
        } else if (strcmp(argv[at], "--help") == 0 || strcmp(argv[at], "-h") == 0) {
            wanted->helps = true;
        } else {
            (void)fputs("mazemake: serve takes only --port N, --no-open and --idle SECONDS\n",
                        stderr);
            is_sound = false;
        }
    }
    return is_sound;
}

/* Returns -1, with errno, on failure. */
static int listen_on(long wanted, unsigned *port)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)wanted),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (listener < 0)
        return -1;
    if (fcntl(listener, F_SETFD, FD_CLOEXEC) == 0 &&
        setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, (struct sockaddr *)&address, size) == 0 &&
        listen(listener, SOMAXCONN) == 0 &&
        getsockname(listener, (struct sockaddr *)&address, &size) == 0) {
        *port = ntohs(address.sin_port);
        return listener;
    }
    const int cause = errno;
    (void)close(listener); /* nothing was written */
    errno = cause;
    return -1;
}

static int find_port(long wanted, unsigned *port)
{
    int listener = -1;
    for (int i = 0; wanted == NO_PORT && listener < 0 && i < PORTS_TRIED; i++)
        listener = listen_on(USUAL_PORT + i, port);
    listener = listener < 0 ? listen_on(wanted == NO_PORT ? 0 : wanted, port) : listener;
    if (listener < 0 && errno == EADDRINUSE)
        (void)fprintf(
            stderr, "mazemake: port %ld is already in use: give another --port, or none\n", wanted);
    else if (listener < 0)
        (void)fprintf(stderr, "mazemake: cannot listen on 127.0.0.1: %s\n", strerror(errno));
    return listener;
}

static void open_browser(char *url)
{
    char opener[] = OPENER;
    if (posix_spawnp(&(pid_t){0}, opener, NULL, NULL, (char *[]){opener, url, NULL}, environ) != 0)
        (void)fputs("mazemake: warning: no browser could be started: open that address yourself\n",
                    stderr);
}

static atomic_bool must_stop;

static void ask_to_stop(int number)
{
    (void)number;
    must_stop = true;
}

/* An open page asks for something every minute. */
static void wait_for_end(const server *self, long idle)
{
    enum { TICKS = 10 }; /* a second */
    for (long quiet = 0; !must_stop && (idle == 0 || quiet < idle * TICKS);) {
        const unsigned before = self->requests;
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / TICKS}, NULL);
        quiet = self->requests == before && self->open_requests == 0 ? quiet + 1 : 0;
    }
}

int main(int argc, char **argv)
{
    wishes wanted = {NO_PORT, 0, true, false};
    if (!read_arguments(argc, argv, &wanted))
        return WRONG_CALL;
    if (wanted.helps)
        return fputs(usage, stdout) < 0 || fflush(stdout) != 0;
    server self = {0};
    const int listener = find_port(wanted.port, &self.port);
    if (listener < 0)
        return COULD_NOT;
    sigaction(SIGINT, &(struct sigaction){.sa_handler = ask_to_stop}, NULL);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = ask_to_stop}, NULL);
    struct MHD_Daemon *daemon = start_serving(&self, listener);
    char url[32];
    (void)snprintf(url, sizeof url, "http://127.0.0.1:%u/", self.port);
    const bool has_begun = daemon && puts(url) >= 0 && fflush(stdout) == 0;
    if (!has_begun)
        (void)fputs(daemon ? "mazemake: cannot write standard output\n"
                           : "mazemake: the server could not start\n",
                    stderr);
    if (has_begun && isatty(STDERR_FILENO))
        (void)fputs("Press Ctrl+C to stop.\n", stderr);
    if (has_begun && wanted.opens)
        open_browser(url);
    if (has_begun)
        wait_for_end(&self, wanted.idle);
    MHD_stop_daemon(daemon);
    return has_begun ? DONE : COULD_NOT;
}
