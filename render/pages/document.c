#include "page.h"

#include <stdlib.h>

#define SLOT_GAP 20.0 /* between diagrams, on A4 */

typedef struct {
    uint32_t cols, rows;
    mm_point slot;
    double size; /* of the mazes: the geometric mean of their heights */
} arrangement;

static double aspect_of(const mm_puzzle *puzzle, mm_role role)
{
    const mm_box filled = puzzle->placed[MM_PUZZLE].space;
    if (puzzle->aspect > 0)
        return puzzle->aspect;
    return role == MM_ANSWER ? mm_box_width(filled) / mm_box_height(filled) : 1;
}

/* Judged with a typical allowance for legends, whose real size depends on the outcome. */
static arrangement arrange_in(const mm_slip *slip, mm_role role, uint32_t cols)
{
    const mm_page_context *context = &slip->context;
    const mm_box body = slip->body;
    const double gap = SLOT_GAP * context->scale * (role == MM_ANSWER ? 0.7 : 1);
    const double legends = (role == MM_ANSWER ? 16 : MM_USUAL_LEGENDS) * context->scale;
    arrangement made = {.cols = cols, .rows = (slip->places + cols - 1) / cols};
    made.slot = (mm_point){(mm_box_width(body) + gap) / made.cols - gap,
                           (mm_box_height(body) + gap) / made.rows - gap};
    for (uint32_t i = 0; i < slip->count; i++) {
        const double aspect = aspect_of(&context->document->puzzles[mm_slip_puzzle(slip, i)], role);
        made.size += log(fmax(fmin(made.slot.x / aspect, made.slot.y - legends), 1e-3));
    }
    return made;
}

/* A last page that is not full keeps the arrangement of a full one. */
static arrangement arrange(const mm_slip *slip, mm_role role)
{
    arrangement best = arrange_in(slip, role, 1);
    for (uint32_t cols = 2; cols <= slip->places; cols++) {
        const arrangement other = arrange_in(slip, role, cols);
        if (other.size > best.size + 1e-9)
            best = other;
    }
    return best;
}

static bool refuse_crowding(mm_role role, mm_task *task)
{
    return mm_refuse_option(
        task, role == MM_ANSWER ? "answers" : "per-page",
        "the page has no room left for a maze: use larger --paper, a smaller --margin "
        "or a lower --%s",
        role == MM_ANSWER ? "answers" : "per-page");
}

static bool place_diagrams(mm_document *document, const mm_slip *slip, mm_role role)
{
    const mm_page_context *context = &slip->context;
    mm_task *task = context->setter.task;
    const mm_box body = slip->body;
    const arrangement grid = arrange(slip, role);
    if (grid.slot.x < 24 || grid.slot.y < 24)
        return refuse_crowding(role, task);
    /* One allowance for the whole page keeps its diagrams level with each other. */
    mm_legend_room most = {0, 0};
    for (uint32_t i = 0; i < slip->count; i++) {
        const mm_legend_room room =
            mm_measure_legends(context, mm_slip_puzzle(slip, i), role, grid.slot);
        most = (mm_legend_room){fmax(most.above, room.above), fmax(most.below, room.below)};
    }
    if (grid.slot.y - most.above - most.below < 12)
        return refuse_crowding(role, task);
    const mm_point pitch = {(mm_box_width(body) - grid.slot.x) / MM_MAX(grid.cols - 1, 1),
                            (mm_box_height(body) - grid.slot.y) / MM_MAX(grid.rows - 1, 1)};
    for (uint32_t i = 0; i < slip->count; i++) {
        const uint32_t row = i / grid.cols;
        const mm_point low = {body.low.x + (i % grid.cols) * pitch.x, body.low.y + row * pitch.y};
        mm_placement *placed = &document->puzzles[mm_slip_puzzle(slip, i)].placed[role];
        placed->scale = context->scale;
        placed->shares_page = grid.cols * grid.rows > 1;
        placed->slot = (mm_box){low, mm_offset(low, grid.slot, 1)};
        placed->space = placed->drawn = (mm_box){
            {low.x, low.y + most.above}, {placed->slot.high.x, placed->slot.high.y - most.below}};
        mm_puzzle *puzzle = &document->puzzles[mm_slip_puzzle(slip, i)];
        if (mm_has_panel(context, puzzle, role))
            mm_place_frame(context, placed);
        mm_place_prompt(context, puzzle, role);
        if (mm_box_height(placed->space) < 12)
            return refuse_crowding(role, task);
    }
    return mm_ok(task);
}

/* Draws all but the diagrams and legends, and then has `placing` place those or else legends
 * them.
 */
static void lay_out_slips(const mm_page_context *context, mm_document *placing)
{
    const mm_role role = context->page->kind == MM_ANSWER_PAGE ? MM_ANSWER : MM_PUZZLE;
    mm_box body = context->frame;
    body.high.y -= mm_folio_room(context);
    if (context->setup->has_folios)
        mm_draw_folio(context);
    mm_draw_cut_lines(context, body);
    for (uint32_t index = 0; index < mm_slip_count(context->page); index++) {
        mm_slip slip = mm_slip_at(context, body, index);
        mm_draw_headings(&slip);
        if (placing)
            place_diagrams(placing, &slip, role);
        for (uint32_t i = 0; !placing && i < slip.count; i++)
            mm_draw_legends(&slip.context, mm_slip_puzzle(&slip, i), role);
    }
}

static void draw_slips(const mm_page_context *context)
{
    lay_out_slips(context, NULL);
}

static void draw_poster(const mm_page_context *context)
{
    mm_draw_poster_page(context);
}

static void draw_cover(const mm_page_context *context)
{
    mm_draw_cover(context->document->cover, &context->setter);
}

static void place_poster(const mm_page_context *context, mm_document *document)
{
    const mm_box shown = mm_draw_poster_page(context);
    if (context->page->number > 0)
        return;
    mm_placement *placed = &document->puzzles[context->page->first].placed[MM_PUZZLE];
    placed->slot = shown;
    placed->space = mm_poster_space(&document->setup, shown);
}

static const struct {
    void (*draw)(const mm_page_context *context); /* NULL for nothing */
    /* Tries the page out and places its mazes; NULL for one that has none. */
    void (*place)(const mm_page_context *context, mm_document *document);
} page_kinds[MM_PAGE_KINDS] = {
    [MM_BLANK_PAGE] = {NULL, NULL},
    [MM_TITLE_PAGE] = {mm_draw_title_page, NULL},
    [MM_COPYRIGHT_PAGE] = {mm_draw_copyright_page, NULL},
    [MM_BELONGS_TO_PAGE] = {mm_draw_belongs_to_page, NULL},
    [MM_FRIENDS_PAGE] = {mm_draw_friends_page, NULL},
    [MM_HOW_TO_PAGE] = {mm_draw_how_to_page, NULL},
    [MM_PROGRESS_PAGE] = {mm_draw_progress_page, NULL},
    [MM_CERTIFICATE_PAGE] = {mm_draw_certificate_page, NULL},
    [MM_COVER_PAGE] = {draw_cover, NULL},
    [MM_CONTENTS_PAGE] = {mm_draw_contents_page, NULL},
    [MM_CHAPTER_PAGE] = {mm_draw_chapter_page, NULL},
    [MM_PUZZLE_PAGE] = {draw_slips, lay_out_slips},
    [MM_POSTER_PAGE] = {draw_poster, place_poster},
    [MM_ANSWER_PAGE] = {draw_slips, lay_out_slips},
    [MM_CATALOGUE_PAGE] = {mm_draw_catalogue_page, NULL},
};

bool mm_document_lay_out(mm_document *document, mm_task *task)
{
    if (!mm_paginate(document, task) ||
        (!document->cover && !mm_settle_margins(&document->setup, (uint32_t)document->page_count,
                                                &document->margins, task)))
        return false;
    if (document->setup.most_pages && document->page_count > document->setup.most_pages)
        return mm_refuse(task, "%zu pages are too many: the limit here is %u", document->page_count,
                         document->setup.most_pages);
    mm_canvas nowhere = mm_null_canvas();
    for (uint32_t page = 0;
         page < document->page_count && mm_progress(task, "planning", page, document->page_count);
         page++) {
        mm_page_context context = mm_page_open(document, page, &nowhere, task);
        context.is_trial = true;
        if (page_kinds[context.page->kind].place)
            page_kinds[context.page->kind].place(&context, document);
        else if (page_kinds[context.page->kind].draw)
            page_kinds[context.page->kind].draw(&context);
    }
    return mm_ok(task);
}

void mm_document_free(mm_document *document)
{
    free(document->originals);
    free(document->pages);
}

bool mm_document_draw_page(const mm_document *document, uint32_t page, mm_canvas *canvas,
                           mm_task *task)
{
    const mm_page_context context = mm_page_open(document, page, canvas, task);
    if (page_kinds[context.page->kind].draw)
        page_kinds[context.page->kind].draw(&context);
    return mm_ok(task);
}
