/* Standard error and signals: notes, the progress bar, and stopping cleanly. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include <mazemake.h>

typedef struct {
    bool quiet, shows_bar, bar_is_up;
    double next_draw; /* in seconds */
} terminal;

/* Takes over the options' callbacks, and the signals that ask a program to stop. */
void terminal_attach(terminal *screen, mazemake_options *options);

/* Clears the bar. If a signal asked to stop, the process now dies of it, as shells expect. */
void terminal_detach(terminal *screen);

/* For notes that come before it is attached. */
void terminal_warn(void *context, mazemake_note_kind kind, const char *text);

#endif
