/* One maze over several pages. Neighbouring panels share a strip of the picture: cut a page along
 * its left and top marks, and lay that edge on the marks of the page before. */
#include "page.h"

#include <stdio.h>

#define OVERLAP 28.0 /* about a centimetre */
#define MARK 9.0

mm_box mm_poster_space(const mm_design *design, mm_box panel)
{
    return (mm_box){panel.low,
                    {panel.high.x + (design->poster_cols - 1) * (mm_box_width(panel) - OVERLAP),
                     panel.high.y + (design->poster_rows - 1) * (mm_box_height(panel) - OVERLAP)}};
}

mm_poster_view mm_poster_view_of(const mm_document *document, const mm_placement *placed,
                                 uint32_t page)
{
    const uint32_t panel = document->pages[page].number;
    const uint32_t row = panel / document->design.poster_cols;
    const uint32_t col = panel % document->design.poster_cols;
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

mm_box mm_draw_poster_page(const mm_sheet *sheet)
{
    const mm_design *design = sheet->design;
    const mm_puzzle *puzzle = &sheet->document->puzzles[sheet->page->first];
    const uint32_t row = sheet->page->number / design->poster_cols;
    const uint32_t col = sheet->page->number % design->poster_cols;
    const mm_type small = mm_sheet_type(sheet, MM_SMALL_PRINT_TYPE);
    char caption[MM_PHRASE_SIZE];
    mm_document_caption(sheet->document, sheet->page->first, caption);
    const char *title = design->numbers_puzzles ? caption
                        : puzzle->title         ? puzzle->title
                                                : design->title;
    const char *recipe = design->no_seed_line ? NULL : puzzle->recipe;
    char phrase[3 * MM_PHRASE_SIZE];
    (void)snprintf(phrase, sizeof phrase, "%s %u, %s %u%s%s%s%s", mm_word(sheet, "row"), row + 1,
                   mm_word(sheet, "column"), col + 1, title ? " · " : "", title ? title : "",
                   recipe ? " · " : "", recipe ? recipe : "");
    mm_box footer = sheet->frame;
    if (design->has_folios)
        mm_draw_folio(sheet, &footer);
    footer.low.y = footer.high.y - 2 * small.size * MM_LEADING;
    mm_set_text(&sheet->setter, phrase, small, footer);

    const mm_box panel =
        mm_box_grow((mm_box){sheet->frame.low, {footer.high.x, footer.low.y}}, -MARK, -MARK);
    if (fmin(mm_box_width(panel), mm_box_height(panel)) < 2 * OVERLAP)
        (void)mm_refuse(
            sheet->setter.task,
            "the page is too small for --poster: use larger --paper or a smaller --margin");
    mm_canvas *canvas = sheet->setter.canvas;
    canvas->pen(canvas, (mm_pen){sheet->design->style->line, MM_SQUARE_TIP, MM_THINNEST_LINE});
    if (col > 0)
        draw_marks(canvas, panel, true, panel.low.x);
    if (col + 1 < design->poster_cols)
        draw_marks(canvas, panel, true, panel.high.x - OVERLAP);
    if (row > 0)
        draw_marks(canvas, panel, false, panel.low.y);
    if (row + 1 < design->poster_rows)
        draw_marks(canvas, panel, false, panel.high.y - OVERLAP);
    return panel;
}
