#include "reports.h"

#include "work.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#define REPORT_SECONDS 0.1

typedef struct {
    request asked;
    int client;
    int pipe[2];
    pthread_t thread;
    atomic_bool is_unwanted;
    double next_report;
} reporter;

bool is_connected(int client)
{
    char byte;
    struct pollfd wait = {.fd = client, .events = POLLIN};
    return poll(&wait, 1, 0) <= 0 || recv(client, &byte, 1, MSG_PEEK) > 0;
}

/* Frees the bytes. */
static void send_bytes(reporter *self, bytes content)
{
    for (size_t sent = 0; sent < content.size && !self->is_unwanted;) {
        const ssize_t count = write(self->pipe[1], content.data + sent, content.size - sent);
        if (count < 0 && errno != EINTR)
            self->is_unwanted = true;
        sent += count > 0 ? (size_t)count : 0;
    }
    free(content.data);
}

static void send_line(reporter *self, const char *word, const size_t *numbers, size_t count,
                      const char *text)
{
    bytes line = {0};
    add_text(&line, word);
    add_text(&line, text);
    for (size_t i = 0; i < count; i++)
        add_number(&line, " ", numbers[i]);
    add_text(&line, "\n");
    if (line.has_failed)
        self->is_unwanted = true;
    send_bytes(self, line);
}

static bool on_progress(void *context, const char *stage, double share)
{
    reporter *self = context;
    if (seconds_now() >= self->next_report) {
        self->next_report = seconds_now() + REPORT_SECONDS;
        send_line(self, "progress ", &(size_t){(size_t)(1000 * share)}, 1, stage);
    }
    return !self->is_unwanted;
}

/* No field has a tab or a line end in it. */
static void send_fault(reporter *self, const char *word, const mazemake_error *fault)
{
    char line[sizeof *fault + 32];
    (void)snprintf(line, sizeof line, "%s\t%s\t%u\t%u\t%s", fault->option, fault->file, fault->line,
                   fault->puzzle, fault->message);
    send_line(self, word, NULL, 0, line);
}

static void on_warning(void *context, const mazemake_error *warning)
{
    send_fault(context, "warning ", warning);
}

static void *work_and_report(void *context)
{
    reporter *self = context;
    const result made = do_work(&self->asked, (listener){on_progress, on_warning, self});
    const mazemake_page shown = made.shown;
    if (made.error.status != MAZEMAKE_OK) {
        send_fault(self, "error ", &made.error);
        free(made.content.data);
        free(made.pupils.data);
    } else {
        if (self->asked.kind == WANTS_PREVIEW)
            send_line(self, "page",
                      (size_t[]){shown.page, shown.page_count, shown.first_puzzle,
                                 shown.puzzle_count, shown.first_puzzle_page,
                                 shown.first_answer_page, made.puzzles,
                                 (size_t)(made.spine / 72 * 1000 + 0.5)},
                      8, "");
        send_bytes(self, made.pupils);
        send_line(self, "file", &made.content.size, 1, "");
        send_bytes(self, made.content);
    }
    (void)close(self->pipe[1]); /* a pipe holds nothing back */
    return NULL;
}

/* Each connection has a thread, so this may wait. */
static ssize_t pass_on(void *context, uint64_t offset, char *to, size_t room)
{
    enum { PATIENCE = 20 }; /* ms */
    const reporter *self = context;
    (void)offset;
    for (struct pollfd wait = {.fd = self->pipe[0], .events = POLLIN};
         poll(&wait, 1, PATIENCE) <= 0;)
        if (!is_connected(self->client))
            return MHD_CONTENT_READER_END_WITH_ERROR;
    const ssize_t count = read(self->pipe[0], to, room);
    return count > 0    ? count
           : count == 0 ? MHD_CONTENT_READER_END_OF_STREAM
                        : MHD_CONTENT_READER_END_WITH_ERROR;
}

/* Reading the pipe to its end lets a worker that is writing to it get to its own. */
static void finish(void *context)
{
    reporter *self = context;
    char spare[4096];
    self->is_unwanted = true;
    while (read(self->pipe[0], spare, sizeof spare) > 0)
        continue;
    pthread_join(self->thread, NULL);
    (void)close(self->pipe[0]);
    free_request(&self->asked);
    free(self);
}

struct MHD_Response *report_on_work(request *asked, int client)
{
    reporter *self = calloc(1, sizeof *self);
    if (!self || pipe(self->pipe) != 0)
        return free(self), NULL;
    self->asked = *asked;
    self->client = client;
    self->next_report = seconds_now() + REPORT_SECONDS;
    if (pthread_create(&self->thread, NULL, work_and_report, self) != 0) {
        (void)close(self->pipe[0]);
        (void)close(self->pipe[1]);
        return free(self), NULL;
    }
    *asked = (request){0};
    struct MHD_Response *response =
        MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, 1 << 16, pass_on, self, finish);
    if (!response)
        finish(self);
    return response;
}
