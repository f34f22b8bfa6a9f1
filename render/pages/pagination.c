/* The order of pages. It depends on no measurement, so the gutter can follow from the count. */
#include "page.h"
#include "text.h"

enum { MOST_PAGES = 250000 };

typedef struct {
    mm_document *document;
    const char *chapter;
    mm_task *task;
} binder;

static mm_page_box box_of(const mm_document *document, size_t page)
{
    const mm_page_setup *setup = &document->setup;
    const mm_point trim = document->cover ? mm_cover_size(document->cover) : setup->paper;
    const double bleed = document->cover || setup->has_bleed ? MM_BLEED : 0;
    mm_box sheet = mm_box_grow((mm_box){{0, 0}, trim}, bleed, bleed);
    if (document->cover || (setup->press && setup->press->bleeds_at_spine))
        return (mm_page_box){trim, sheet};
    if (mm_is_right_hand(document, page))
        sheet.low.x = 0;
    else
        sheet.high.x = trim.x;
    return (mm_page_box){trim, sheet};
}

static void add_page(binder *work, mm_page page)
{
    mm_document *document = work->document;
    if (document->page_count == MOST_PAGES)
        (void)mm_refuse(work->task, "too many pages: the limit is 250,000");
    mm_page *pages = mm_ok(work->task)
                         ? mm_grow(work->task, document->pages, &document->page_capacity,
                                   document->page_count + 1, sizeof *pages)
                         : NULL;
    if (!pages)
        return;
    document->pages = pages;
    page.chapter = work->chapter;
    page.box = box_of(document, document->page_count);
    pages[document->page_count++] = page;
}

static void turn_to_odd_page(binder *work)
{
    if (work->document->page_count > 0 &&
        mm_page_number(work->document, work->document->page_count) % 2 == 0)
        add_page(work, (mm_page){.kind = MM_BLANK_PAGE});
}

/* A puzzle that names no chapter stays in the one before. */
static bool opens_chapter(const mm_document *document, uint32_t puzzle, const char *current)
{
    const char *chapter = document->puzzles[puzzle].chapter;
    return document->setup.has_front_matter && chapter && !mm_same_text(chapter, current);
}

static uint32_t chapter_length(const mm_document *document, uint32_t first, const char *chapter)
{
    uint32_t last = first + 1;
    while (last < document->puzzle_count && !opens_chapter(document, last, chapter))
        last++;
    return last - first;
}

/* All three extra pages begin on the back of the title, if that is free, so that no blank one need
 * follow them. */
static void add_opening_pages(binder *work)
{
    const mm_page_setup *setup = &work->document->setup;
    mm_page_kind extras[3];
    size_t count = 0;
    if (setup->extras >> MM_BELONGS_TO & 1)
        extras[count++] = MM_BELONGS_TO_PAGE;
    if (setup->friend_count > 0)
        extras[count++] = MM_FRIENDS_PAGE;
    if (setup->extras >> MM_HOW_TO & 1)
        extras[count++] = MM_HOW_TO_PAGE;
    if (!setup->no_title_page)
        add_page(work, (mm_page){.kind = MM_TITLE_PAGE});
    if (!setup->no_title_page && (setup->copyright || count < MM_COUNT(extras)))
        add_page(work, (mm_page){.kind = setup->copyright ? MM_COPYRIGHT_PAGE : MM_BLANK_PAGE});
    for (size_t i = 0; i < count; i++)
        add_page(work, (mm_page){.kind = extras[i]});
}

static void add_front_matter(binder *work)
{
    const mm_document *document = work->document;
    const mm_page_setup *setup = &document->setup;
    add_opening_pages(work);
    uint32_t entries = 0;
    const char *chapter = NULL;
    for (uint32_t i = 0; i < document->puzzle_count; i++) {
        if (opens_chapter(document, i, chapter)) {
            chapter = document->puzzles[i].chapter;
            entries++;
        }
    }
    entries += entries > 0 && setup->answers > 0;
    const uint32_t per_page = mm_contents_per_page(setup);
    if (entries > 0)
        turn_to_odd_page(work);
    for (uint32_t first = 0; first < entries; first += per_page)
        add_page(work,
                 (mm_page){MM_CONTENTS_PAGE, first, .count = MM_MIN(per_page, entries - first)});
    turn_to_odd_page(work);
}

/* On a sheet, a blank name line is for one puzzle, so that the page can be cut up for a class. */
static bool share_heading(const mm_document *document, uint32_t a, uint32_t b)
{
    const bool needs_own_line = document->setup.name_date && !document->setup.has_front_matter &&
                                !document->puzzles[a].name && a != b;
    return !needs_own_line && mm_same_text(document->puzzles[a].name, document->puzzles[b].name) &&
           (document->setup.has_front_matter ||
            mm_same_text(document->puzzles[a].title, document->puzzles[b].title));
}

/* How many puzzles from `first`, up to a page of them, have one name and one heading. */
static uint32_t run_length(const binder *work, uint32_t first)
{
    const mm_document *document = work->document;
    uint32_t count = 0;
    while (count < document->setup.per_page && first + count < document->puzzle_count &&
           !opens_chapter(document, first + count, work->chapter) &&
           share_heading(document, first, first + count))
        count++;
    return count;
}

/* Runs of one length that leave room for each other share a page, each on a slip of its own. */
static mm_page puzzle_page(const binder *work, uint32_t first, uint32_t slips_before)
{
    const mm_document *document = work->document;
    const uint32_t run = run_length(work, first);
    mm_page page = {MM_PUZZLE_PAGE, first, .count = run};
    if (first > 0 && share_heading(document, first - 1, first))
        return page;
    while (page.count + run <= document->setup.per_page &&
           run_length(work, first + page.count) == run)
        page.count += run;
    page.per_slip = page.count > run || slips_before == run ? run : 0;
    return page;
}

static void add_diagram_page(binder *work, mm_page page, mm_role role)
{
    mm_document *document = work->document;
    for (uint32_t i = page.first; i < page.first + page.count && page.number == 0; i++)
        document->puzzles[role == MM_ANSWER ? document->originals[i] : i].placed[role].page =
            (uint32_t)document->page_count;
    add_page(work, page);
    if (role == MM_PUZZLE && document->setup.single_sided)
        add_page(work, (mm_page){.kind = MM_BLANK_PAGE});
}

static void add_puzzles(binder *work)
{
    const mm_document *document = work->document;
    const uint32_t panels = document->setup.poster_cols * document->setup.poster_rows;
    uint32_t chapters = 0;
    mm_page page = {0};
    for (uint32_t first = 0; first < document->puzzle_count && mm_ok(work->task);
         first += page.count) {
        if (opens_chapter(document, first, work->chapter)) {
            turn_to_odd_page(work);
            work->chapter = document->puzzles[first].chapter;
            add_page(work, (mm_page){MM_CHAPTER_PAGE, first,
                                     chapter_length(document, first, work->chapter),
                                     .number = ++chapters});
            if (document->setup.single_sided)
                turn_to_odd_page(work);
        }
        page = panels ? (mm_page){MM_POSTER_PAGE, first, .count = 1}
                      : puzzle_page(work, first, page.per_slip);
        for (; page.number < MM_MAX(panels, 1); page.number++)
            add_diagram_page(work, page, MM_PUZZLE);
    }
    work->chapter = NULL;
}

static void add_catalogue(binder *work)
{
    for (uint32_t first = 0, count = 0; first < work->document->catalogue_count; first += count) {
        count = mm_catalogue_page_count(work->document, first);
        add_page(work, (mm_page){MM_CATALOGUE_PAGE, first, .count = count});
    }
}

/* The page of progress takes whichever side of the certificate would be blank, unless crayons must
 * not show through. */
static void add_closing_pages(binder *work)
{
    const mm_document *document = work->document;
    const bool has_progress = document->setup.extras >> MM_PROGRESS & 1;
    const bool comes_first =
        document->setup.single_sided || mm_page_number(document, document->page_count) % 2 == 0;
    if (has_progress && comes_first)
        add_page(work, (mm_page){.kind = MM_PROGRESS_PAGE});
    if (document->setup.extras >> MM_CERTIFICATE & 1) {
        turn_to_odd_page(work);
        add_page(work, (mm_page){.kind = MM_CERTIFICATE_PAGE});
    }
    if (has_progress && !comes_first)
        add_page(work, (mm_page){.kind = MM_PROGRESS_PAGE});
}

static void add_answers(binder *work)
{
    const mm_document *document = work->document;
    const uint32_t per_page = document->setup.answers;
    if (document->setup.is_bound)
        turn_to_odd_page(work); /* so that no answer faces a puzzle */
    for (uint32_t first = 0; first < document->original_count; first += per_page)
        add_diagram_page(work,
                         (mm_page){MM_ANSWER_PAGE, first,
                                   .count = MM_MIN(per_page, document->original_count - first)},
                         MM_ANSWER);
    for (mm_puzzle *puzzle = document->puzzles; puzzle < document->puzzles + document->puzzle_count;
         puzzle++)
        puzzle->placed[MM_ANSWER].page = document->puzzles[puzzle->original].placed[MM_ANSWER].page;
}

static bool number_puzzles(mm_document *document, mm_task *task)
{
    document->originals = mm_alloc(task, document->puzzle_count + 1, sizeof *document->originals);
    for (uint32_t i = 0; document->originals && i < document->puzzle_count; i++) {
        mm_puzzle *puzzle = &document->puzzles[i];
        if (puzzle->original == i)
            document->originals[document->original_count++] = i;
        puzzle->number = puzzle->original == i ? document->original_count
                                               : document->puzzles[puzzle->original].number;
    }
    return mm_ok(task);
}

bool mm_paginate(mm_document *document, mm_task *task)
{
    const mm_page_setup *setup = &document->setup;
    binder work = {document, NULL, task};
    if (document->cover) {
        add_page(&work, (mm_page){.kind = MM_COVER_PAGE});
        return mm_ok(task);
    }
    if (!number_puzzles(document, task))
        return false;
    if (setup->has_front_matter)
        add_front_matter(&work);
    add_catalogue(&work);
    add_puzzles(&work);
    if (setup->has_front_matter)
        add_closing_pages(&work);
    if (setup->answers)
        add_answers(&work);
    if (!mm_ok(task))
        return false;
    if (setup->press && setup->press->ends_blank &&
        document->pages[document->page_count - 1].kind != MM_BLANK_PAGE)
        add_page(&work, (mm_page){.kind = MM_BLANK_PAGE});
    const bool whole_book = setup->is_bound && !setup->no_title_page;
    if ((setup->press || whole_book) && document->page_count % 2 == 1)
        add_page(&work, (mm_page){.kind = MM_BLANK_PAGE});
    return mm_ok(task);
}
