/* The run is opened twice: with every puzzle a sketch, to find what the page holds; and then with
 * those puzzles as they really are. */
#include "preview.h"

#include <stdlib.h>

static const mm_format *format_for(const mm_job *job, const mm_options *options)
{
    const mm_settings *settings = &options->settings;
    const mm_format *format = settings->given[MM_OPT_FORMAT] ? mm_format_at(settings->format)
                              : options->outputs.count ? mm_format_of(options->outputs.files->name)
                                                       : NULL;
    return job->command == MM_BOOK_COMMAND || format == &mm_pdf_format ? &mm_svg_page_format
           : format == &mm_png_format                                  ? format
                                                                       : &mm_svg_format;
}

static void focus_on(mm_focus *focus, uint32_t index, mm_task *task)
{
    uint32_t *entries =
        mm_grow(task, focus->entries, &focus->capacity, focus->count + 1, sizeof *entries);
    if (entries) {
        entries[focus->count++] = index;
        focus->entries = entries;
    }
}

/* A maze's size may follow from its place, and so from all that share its page. */
static void focus_on_page_of(mm_focus *focus, const mm_document *document, uint32_t puzzle,
                             mm_task *task)
{
    const mm_page *page = &document->pages[document->puzzles[puzzle].placed[MM_PUZZLE].page];
    for (uint32_t i = 0; i < page->count; i++)
        focus_on(focus, page->first + i, task);
}

static uint32_t first_of_kind(const mm_document *document, mm_page_kind kind)
{
    for (uint32_t i = 0; i < document->page_count; i++)
        if (document->pages[i].kind == kind)
            return i + 1;
    return 0;
}

static void survey_pages(const mm_job *job, mm_focus *focus, mm_preview *facts, mm_task *task)
{
    const mm_document *document = &job->targets->paged->document;
    facts->page_count = (uint32_t)document->page_count;
    facts->page = MM_CLAMP(facts->page, !job->series.is_book, facts->page_count);
    facts->first_puzzle_page = document->puzzles->placed[MM_PUZZLE].page + 1;
    facts->first_answer_page = first_of_kind(document, MM_ANSWER_PAGE);
    focus->is_cover = facts->page == 0;
    focus->page = facts->page - !focus->is_cover;
    const mm_page *page = &document->pages[focus->page];
    for (uint32_t i = 0;
         focus->is_cover && i < MM_MIN(job->series.count, (uint32_t)MM_COVER_SAMPLES); i++)
        focus_on_page_of(focus, document, mm_cover_sample(&job->series, i), task);
    for (uint32_t i = 0; !focus->is_cover && page->kind == MM_ANSWER_PAGE && i < page->count; i++)
        focus_on_page_of(focus, document, document->originals[page->first + i], task);
    if (!focus->is_cover && (page->kind == MM_PUZZLE_PAGE || page->kind == MM_POSTER_PAGE)) {
        focus_on_page_of(focus, document, page->first, task);
        facts->first_puzzle = page->first + 1;
        facts->puzzle_count = page->count;
    }
}

static bool survey(mm_job job, const mm_options *options, mm_focus *focus, mm_preview *facts,
                   mm_task *task)
{
    const mm_note_fn on_note = task->listener.on_note;
    task->listener.on_note = NULL;
    if (mm_job_prepare(&job, options, NULL, "-", task) && job.targets->paged) {
        survey_pages(&job, focus, facts, task);
    } else if (mm_ok(task)) {
        const uint32_t number = MM_CLAMP(facts->page, 1, job.series.count);
        *facts = (mm_preview){number, job.series.count, number, 1, 1, 0};
        focus_on(focus, number - 1, task);
    }
    mm_job_free(&job);
    task->listener.on_note = on_note;
    return mm_ok(task);
}

bool mm_write_preview(mm_job job, const mm_options *options, uint32_t page, mm_preview *facts,
                      mm_task *task)
{
    mm_focus focus = {0};
    mm_options focused = *options;
    focused.focus = &focus;
    job.format = format_for(&job, options);
    *facts = (mm_preview){.page = page};
    if (survey(job, &focused, &focus, facts, task))
        mm_job_run(job, &focused, NULL, "-", task);
    free(focus.entries);
    return mm_ok(task);
}
