/* One maze over several pages. Neighbouring panels share a strip of the picture: cut a page along
 * its left and top marks, and lay that edge on the marks of the page before. */
#include "page.h"

#include <stdio.h>

#define OVERLAP 28.0 /* about a centimetre */
#define MARK 9.0

mm_box mm_poster_space(const mm_page_setup *setup, mm_box panel)
{
    return (mm_box){panel.low,
                    {panel.high.x + (setup->poster_cols - 1) * (mm_box_width(panel) - OVERLAP),
                     panel.high.y + (setup->poster_rows - 1) * (mm_box_height(panel) - OVERLAP)}};
}

mm_poster_view mm_poster_view_of(const mm_document *document, const mm_placement *placed,
                                 uint32_t page)
{
    const uint32_t panel = document->pages[page].number;
    const uint32_t row = panel / document->setup.poster_cols;
    const uint32_t col = panel % document->setup.poster_cols;
    const double mirrored =
        mm_page_frame(document, page).low.x - mm_page_frame(document, placed->page).low.x;
    const mm_point shift = {mirrored - col * (mm_box_width(placed->slot) - OVERLAP),
                            -(row * (mm_box_height(placed->slot) - OVERLAP))};
    return (mm_poster_view){mm_box_shift(placed->space, shift),
                            mm_box_shift(placed->slot, (mm_point){mirrored, 0})};
}

/* A pair of marks on either side of the panel, in line with `at` along that axis. */
static void draw_marks(mm_canvas *canvas, mm_box panel, bool upright, double at)
{
    const mm_point along = upright ? (mm_point){0, 1} : (mm_point){1, 0};
    const mm_point before = upright ? (mm_point){at, panel.low.y} : (mm_point){panel.low.x, at};
    const mm_point after = upright ? (mm_point){at, panel.high.y} : (mm_point){panel.high.x, at};
    mm_draw_line(canvas, mm_offset(before, along, 1 - MARK), mm_offset(before, along, -2));
    mm_draw_line(canvas, mm_offset(after, along, 2), mm_offset(after, along, MARK - 1));
}

mm_box mm_draw_poster_page(const mm_page_context *context)
{
    const mm_page_setup *setup = context->setup;
    const mm_puzzle *puzzle = &context->document->puzzles[context->page->first];
    const uint32_t row = context->page->number / setup->poster_cols;
    const uint32_t col = context->page->number % setup->poster_cols;
    const mm_type small = mm_type_for(context, MM_SMALL_PRINT_TYPE);
    char name[MM_PHRASE_SIZE];
    mm_document_puzzle_name(context->document, context->page->first, name);
    const char *title = setup->numbers_puzzles ? name
                        : puzzle->title        ? puzzle->title
                                               : setup->title;
    const char *recipe = setup->no_seed_line || setup->hide_level ? NULL : puzzle->recipe;
    char phrase[4 * MM_PHRASE_SIZE];
    (void)snprintf(phrase, sizeof phrase, "%s, %s%s%s%s%s",
                   mm_numbered(context, "row", row + 1).text,
                   mm_numbered(context, "column", col + 1).text, title ? " · " : "",
                   title ? title : "", recipe ? " · " : "", recipe ? recipe : "");
    mm_box footer = context->frame;
    if (setup->has_folios)
        mm_draw_folio(context);
    footer.high.y -= mm_folio_room(context);
    footer.low.y = footer.high.y - 2 * small.size * MM_LEADING;
    mm_set_text(&context->setter, phrase, small, footer);

    const mm_box panel =
        mm_box_grow((mm_box){context->frame.low, {footer.high.x, footer.low.y}}, -MARK, -MARK);
    if (fmin(mm_box_width(panel), mm_box_height(panel)) < 2 * OVERLAP)
        (void)mm_refuse_option(
            context->setter.task, "poster",
            "the page is too small for --poster: use larger --paper or a smaller --margin");
    mm_canvas *canvas = context->setter.canvas;
    canvas->pen(canvas, (mm_pen){context->setup->style->line, MM_SQUARE_TIP, MM_THINNEST_LINE});
    if (col > 0)
        draw_marks(canvas, panel, true, panel.low.x);
    if (col + 1 < setup->poster_cols)
        draw_marks(canvas, panel, true, panel.high.x - OVERLAP);
    if (row > 0)
        draw_marks(canvas, panel, false, panel.low.y);
    if (row + 1 < setup->poster_rows)
        draw_marks(canvas, panel, false, panel.high.y - OVERLAP);
    return panel;
}
