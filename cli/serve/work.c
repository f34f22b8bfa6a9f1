#include "work.h"

#include "previews.h"
#include "zip_file.h"

#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    MOST_SECONDS = 180,
    MOST_CELLS = 5000000,
    MOST_PIXELS = 200000000,
    MOST_MAZES = 2000,
    MOST_PAGES = 2500
};

typedef struct {
    listener hears;
    double deadline;
    bool is_late;

    pthread_mutex_t lock; /* over the rest */
    named_list files;
    size_t size;
    const char *problem;
} work;

double seconds_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static bool on_progress(void *context, const char *stage, double share)
{
    work *self = context;
    self->is_late = seconds_now() > self->deadline;
    return !self->is_late && self->hears.on_progress(self->hears.context, stage, share);
}

static void on_warning(void *context, const mazemake_error *warning)
{
    const work *self = context;
    if (self->hears.on_warning)
        self->hears.on_warning(self->hears.context, warning);
}

static const char TOO_LARGE[] = "the result is too large: the limit here is 256 MiB";

/* No member may be unpacked outside the zip's own folder. */
static bool is_safe_member(const char *name)
{
    return name[0] != '/' && !strstr(name, "..") && !strpbrk(name, "\\:");
}

static bool take_file(void *context, const char *name, const void *content, size_t size)
{
    work *self = context;
    pthread_mutex_lock(&self->lock);
    self->size += size;
    named_bytes *file = is_safe_member(name) && self->size <= MOST_RESULT_BYTES
                            ? add_named(&self->files, name)
                            : NULL;
    const bool is_kept = file && add_bytes(&file->content, content, size);
    if (!is_kept)
        self->problem = is_safe_member(name) ? TOO_LARGE : "a file's name leads out of the zip";
    pthread_mutex_unlock(&self->lock);
    return is_kept;
}

/* A volume's zip holds the plans that it excludes, so that its series can go on from it alone. */
static bool take_earlier_plans(const request *asked, work *self)
{
    bool is_whole = true;
    for (size_t i = 0; is_whole && i < asked->uploads.count; i++) {
        const named_bytes *file = &asked->uploads.items[i];
        char name[512];
        if (has_parameter(asked, "exclude", file->name) &&
            (size_t)snprintf(name, sizeof name, "earlier/%s", file->name) < sizeof name &&
            is_safe_member(name))
            is_whole = take_file(self, name, file->content.data, file->content.size);
    }
    return is_whole;
}

static void call_library(const request *asked, mazemake_options *options, work *self, result *made)
{
    mazemake_options_on_progress(options, on_progress, self);
    mazemake_options_on_warning(options, on_warning, self);
    mazemake_options_on_file(options, take_file, self);
    if (set_options(asked, options, &made->error) != MAZEMAKE_OK)
        return;
    if (asked->kind == WANTS_PICTURES)
        mazemake_list_pictures(options, *asked->word ? asked->word : NULL, add_bytes,
                               &made->content, &made->error);
    else if (asked->format)
        mazemake_run(options, asked->command, add_bytes, &made->content, &made->error);
    else if (mazemake_run(options, asked->command, NULL, NULL, &made->error) == MAZEMAKE_OK &&
             take_earlier_plans(asked, self))
        self->problem = write_zip(&self->files, &made->content);
}

result do_work(request *asked, listener hears)
{
    result made = {.error = {.status = MAZEMAKE_NO_MEMORY, "out of memory"}};
    work self = {hears, seconds_now() + MOST_SECONDS, .lock = PTHREAD_MUTEX_INITIALIZER};
    mazemake_options *options = mazemake_options_new();
    mazemake_options_limit(options, MAZEMAKE_MOST_CELLS, MOST_CELLS);
    mazemake_options_limit(options, MAZEMAKE_MOST_PIXELS, MOST_PIXELS);
    mazemake_options_limit(options, MAZEMAKE_MOST_MAZES, MOST_MAZES);
    mazemake_options_limit(options, MAZEMAKE_MOST_PAGES, MOST_PAGES);
    if (options && asked->kind == WANTS_PREVIEW) {
        make_preview(asked, options, (listener){on_progress, on_warning, &self}, &made);
    } else if (options) {
        call_library(asked, options, &self, &made);
        mazemake_options_free(options);
    }
    const char *problem = self.is_late   ? "this takes too long: the limit here is 3 minutes"
                          : self.problem ? self.problem
                          : made.content.has_failed || made.pupils.has_failed ? TOO_LARGE
                                                                              : NULL;
    if (problem) {
        made.error = (mazemake_error){.status = MAZEMAKE_INVALID};
        (void)snprintf(made.error.message, sizeof made.error.message, "%s", problem);
    }
    free_named(&self.files);
    pthread_mutex_destroy(&self.lock);
    return made;
}
