#include "preview.h"

#include "cover_output.h"

const mm_format *mm_preview_format(const mm_options *options, mm_command command)
{
    const mm_settings asked = mm_resolve_caller(options);
    const mm_format *format =
        mm_format_for(&asked, options->outputs.count ? options->outputs.files->name : "-");
    return command == MM_BOOK_COMMAND || format == &mm_pdf_format ? &mm_svg_page_format
           : format == &mm_png_format                             ? format
                                                                  : &mm_svg_format;
}

static uint32_t first_of_kind(const mm_document *document, mm_page_kind kind)
{
    for (uint32_t i = 0; i < document->page_count; i++)
        if (document->pages[i].kind == kind)
            return i + 1;
    return 0;
}

static mm_preview focus_in_document(const mm_run *run, mm_document *document, uint32_t number)
{
    const uint32_t count = (uint32_t)document->page_count;
    mm_preview facts = {MM_CLAMP(number, !mm_is_book(&run->job), count),
                        count,
                        0,
                        0,
                        document->puzzles->placed[MM_PUZZLE].page + 1,
                        first_of_kind(document, MM_ANSWER_PAGE)};
    for (uint32_t i = 0; facts.page == 0 && i < MM_MIN(run->job.count, (uint32_t)MM_COVER_SAMPLES);
         i++)
        run->states[mm_cover_sample(&run->job, i)].is_skipped = false;
    if (facts.page == 0)
        return facts;
    document->setup.shown_page = facts.page - 1;
    const mm_page *page = &document->pages[facts.page - 1];
    const bool has_puzzles = page->kind == MM_PUZZLE_PAGE || page->kind == MM_POSTER_PAGE;
    for (uint32_t i = 0; i < mm_puzzles_on_page(document, facts.page - 1); i++)
        run->states[mm_puzzle_on_page(document, facts.page - 1, i)].is_skipped = false;
    facts.first_puzzle = has_puzzles ? page->first + 1 : 0;
    facts.puzzle_count = has_puzzles ? page->count : 0;
    return facts;
}

mm_preview mm_focus_on_page(const mm_run *run, uint32_t page)
{
    for (uint32_t index = 0; index < run->job.count; index++)
        run->states[index].is_skipped = true;
    if (run->pages[0])
        return focus_in_document(run, &run->pages[0]->document, page);
    const uint32_t number = MM_CLAMP(page, 1, run->job.count);
    run->states[number - 1].is_skipped = false;
    return (mm_preview){number, run->job.count, number, 1, 1, 0};
}
