#include "previews.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WARNINGS = 16, FEWEST_KEPT_PAGES = 13 };

typedef struct {
    request asked; /* whose uploads the options read */
    mazemake_options *options;
    mazemake_pages *pages;
    mazemake_error warnings[MOST_WARNINGS]; /* from opening, for every page to repeat */
    size_t warning_count;
} open_run;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static open_run *kept;

static void close_run(open_run *run)
{
    if (!run)
        return;
    mazemake_pages_free(run->pages);
    mazemake_options_free(run->options);
    free_request(&run->asked);
    free(run);
}

static bool are_same(const named_list *a, const named_list *b)
{
    bool is_same = a->count == b->count;
    for (size_t i = 0; is_same && i < a->count; i++) {
        const bytes *own = &a->items[i].content;
        const bytes *other = &b->items[i].content;
        is_same = strcmp(a->items[i].name, b->items[i].name) == 0 && own->size == other->size &&
                  (own->size == 0 || memcmp(own->data, other->data, own->size) == 0);
    }
    return is_same;
}

static bool answers(const open_run *run, const request *asked)
{
    return run && !asked->problem && run->asked.command == asked->command &&
           run->asked.extension == asked->extension &&
           are_same(&run->asked.parameters, &asked->parameters) &&
           are_same(&run->asked.uploads, &asked->uploads);
}

static void keep_warning(void *context, const mazemake_error *warning)
{
    open_run *run = context;
    if (run->warning_count < MOST_WARNINGS)
        run->warnings[run->warning_count++] = *warning;
}

static open_run *open_for(request *asked, mazemake_options *options, listener hears,
                          mazemake_error *error)
{
    open_run *run = calloc(1, sizeof *run);
    if (!run)
        return mazemake_options_free(options), NULL;
    run->asked = *asked;
    run->options = options;
    asked->parameters = asked->uploads = (named_list){NULL, 0};
    mazemake_options_on_progress(options, hears.on_progress, hears.context);
    mazemake_options_on_warning(options, keep_warning, run);
    if (set_options(&run->asked, options, error) == MAZEMAKE_OK &&
        mazemake_pages_open(options, asked->command, &run->pages, error) == MAZEMAKE_OK)
        return run;
    close_run(run);
    return NULL;
}

static void show(const open_run *run, uint32_t page, listener hears, result *made)
{
    for (size_t i = 0; i < run->warning_count; i++)
        hears.on_warning(hears.context, &run->warnings[i]);
    mazemake_options_on_progress(run->options, hears.on_progress, hears.context);
    mazemake_options_on_warning(run->options, hears.on_warning, hears.context);
    mazemake_pages_show(run->pages, page, add_bytes, &made->content, &made->shown, &made->error);
    made->spine = mazemake_pages_spine(run->pages);
    for (const char *name; (name = mazemake_pages_pupil(run->pages, made->puzzles));
         made->puzzles++) {
        if (!*name)
            continue;
        add_text(&made->pupils, "pupil ");
        add_json_string(&made->pupils, name);
        add_text(&made->pupils, "\n");
    }
}

void make_preview(request *asked, mazemake_options *options, listener hears, result *made)
{
    pthread_mutex_lock(&lock);
    const bool is_open = answers(kept, asked);
    if (is_open)
        mazemake_options_free(options);
    open_run *run = is_open ? kept : open_for(asked, options, hears, &made->error);
    if (run)
        show(run, asked->page, hears, made);
    if (run && !is_open) {
        const bool is_long = made->shown.page_count >= FEWEST_KEPT_PAGES;
        close_run(is_long ? kept : run);
        kept = is_long ? run : kept;
    }
    pthread_mutex_unlock(&lock);
}
