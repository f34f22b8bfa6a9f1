#include "terminal.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define QUIET_SECONDS 0.7
#define REDRAW_SECONDS 0.1

enum { BAR_WIDTH = 30, GRACE_SECONDS = 10 };

static atomic_int stop_signal;

/* The work notices at its next report and removes what it had begun. The alarm is for a thread
 * that is stuck where no signal reaches it. */
static void ask_to_stop(int number)
{
    if (atomic_exchange(&stop_signal, number) == 0)
        alarm(GRACE_SECONDS);
}

/* Without SA_RESTART, so that waiting on a pipe ends too. A signal that the caller chose to
 * ignore, as nohup does, stays ignored. */
static void catch_signals(void)
{
    static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        struct sigaction action;
        if (sigaction(numbers[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaction(numbers[i], &(struct sigaction){.sa_handler = ask_to_stop}, NULL);
    }
    (void)signal(SIGXFSZ, SIG_IGN); /* a size limit is then an error like a full disk */
}

static double seconds(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void clear_bar(terminal *screen)
{
    if (screen->bar_is_up)
        (void)fputs("\r\033[K", stderr);
    screen->bar_is_up = false;
}

static bool on_progress(void *context, const char *stage, double share)
{
    terminal *screen = context;
    if (screen->shows_bar && seconds() >= screen->next_draw) {
        (void)fprintf(stderr, "\r%-11s [%-*.*s] %3d%%\033[K", stage, BAR_WIDTH,
                      (int)(share * BAR_WIDTH), "##############################",
                      (int)(share * 100));
        screen->bar_is_up = true;
        screen->next_draw = seconds() + REDRAW_SECONDS;
    }
    return atomic_load(&stop_signal) == 0;
}

void terminal_warn(void *context, mazemake_note_kind kind, const char *text)
{
    (void)context, (void)kind;
    (void)fprintf(stderr, "mazemake: warning: %s\n", text);
}

static void on_note(void *context, mazemake_note_kind kind, const char *text)
{
    terminal *screen = context;
    clear_bar(screen);
    if (kind == MAZEMAKE_NOTE_WARNING)
        terminal_warn(NULL, kind, text);
    else if (!screen->quiet)
        (void)fprintf(stderr, "%s%s\n", kind == MAZEMAKE_NOTE_SEED ? "seed: " : "", text);
}

void terminal_attach(terminal *screen, mazemake_options *options)
{
    const char *quiet = mazemake_options_get(options, "quiet");
    *screen = (terminal){.quiet = quiet && quiet[0] == 'y', .next_draw = seconds() + QUIET_SECONDS};
    /* A bar would get in among a result that is itself going to the terminal. */
    screen->shows_bar = !screen->quiet && isatty(STDERR_FILENO) &&
                        (mazemake_options_get(options, "output") || !isatty(STDOUT_FILENO));
    mazemake_options_on_progress(options, on_progress, screen);
    mazemake_options_on_note(options, on_note, screen);
    catch_signals();
}

void terminal_detach(terminal *screen)
{
    clear_bar(screen);
    const int number = atomic_load(&stop_signal);
    if (number != 0) {
        (void)signal(number, SIG_DFL);
        (void)raise(number);
    }
}
