/* The public calls that show a run a page at a time. */
#include "call.h"
#include "cover_output.h"
#include "delivery.h"
#include "outcome.h"
#include "preview.h"

#include <mazemake/files.h>
#include <stdlib.h>

struct mazemake_pages {
    mm_call call;
    const mazemake_options *options;
    mazemake_write_fn write; /* of the page that is being shown */
    void *context;
};

static bool pass_on(void *context, const void *bytes, size_t size)
{
    const mazemake_pages *pages = context;
    return pages->write(pages->context, bytes, size);
}

static bool open_pages(mazemake_pages *pages, const mazemake_options *options,
                       mazemake_command command, mazemake_write_fn write, void *context)
{
    const mm_command own = command == MAZEMAKE_BOOK ? MM_BOOK_COMMAND : MM_DRAW_COMMAND;
    pages->options = options;
    mm_call_begin(&pages->call, options);
    return mm_call_open(&pages->call,
                        (mm_request){own, .is_preview = true, "-",
                                     mm_preview_format(pages->call.options, own), write, context},
                        NULL);
}

static mazemake_page show(mm_call *call, uint32_t page)
{
    const mm_preview facts = mm_focus_on_page(&call->run, page);
    mm_deliver(&call->run, facts.page == 0, &call->task);
    if (call->run.pages[0])
        mm_paged_output_rewind(call->run.pages[0]);
    return (mazemake_page){facts.page,         facts.page_count,        facts.first_puzzle,
                           facts.puzzle_count, facts.first_puzzle_page, facts.first_answer_page};
}

mazemake_status mazemake_preview(const mazemake_options *options, mazemake_command command,
                                 uint32_t page, mazemake_write_fn write, void *context,
                                 mazemake_page *shown, mazemake_error *error)
{
    mazemake_pages pages;
    *shown = open_pages(&pages, options, command, write, context) ? show(&pages.call, page)
                                                                  : (mazemake_page){.page = page};
    return mm_call_end(&pages.call, error);
}

mazemake_status mazemake_pages_open(const mazemake_options *options, mazemake_command command,
                                    mazemake_pages **pages, mazemake_error *error)
{
    mm_task task = {0};
    *pages = mm_alloc(&task, 1, sizeof **pages);
    if (!*pages)
        return mm_conclude(&task, error);
    open_pages(*pages, options, command, pass_on, *pages);
    const mazemake_status status = mm_call_pause(&(*pages)->call, error);
    if (status != MAZEMAKE_OK) {
        mazemake_pages_free(*pages);
        *pages = NULL;
    }
    return status;
}

mazemake_status mazemake_pages_show(mazemake_pages *pages, uint32_t page, mazemake_write_fn write,
                                    void *context, mazemake_page *shown, mazemake_error *error)
{
    pages->write = write;
    pages->context = context;
    mm_call_resume(&pages->call, pages->options);
    *shown = show(&pages->call, page);
    return mm_call_pause(&pages->call, error);
}

const char *mazemake_pages_pupil(const mazemake_pages *pages, uint32_t puzzle)
{
    const mm_job *job = &pages->call.run.job;
    if (puzzle >= job->count)
        return NULL;
    return job->specs[puzzle].words->name ? job->specs[puzzle].words->name : "";
}

double mazemake_pages_spine(const mazemake_pages *pages)
{
    return mm_is_book(&pages->call.run.job) ? mm_spine_of(&pages->call.run) : 0;
}

void mazemake_pages_free(mazemake_pages *pages)
{
    if (pages)
        mm_run_free(&pages->call.run);
    free(pages);
}
