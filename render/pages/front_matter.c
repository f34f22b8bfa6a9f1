/* The pages of a book that hold no maze. */
#include "page.h"

#include <stdio.h>

#define CONTENTS_LINE 26.0 /* on A4 */

/* A column narrower than the frame, beginning that share of the way down. */
static mm_box column_from(const mm_sheet *sheet, double share)
{
    mm_box box = mm_box_grow(sheet->frame, -0.07 * mm_box_width(sheet->frame), 0);
    box.low.y += share * mm_box_height(sheet->frame);
    return box;
}

/* A line that winds like a maze's corridor: a Greek key. */
static void draw_ornament(const mm_sheet *sheet, int keys, mm_box *box)
{
    static const mm_point turns[] = {{0, 0}, {3, 0}, {3, 2}, {2, 2},
                                     {2, 1}, {1, 1}, {1, 3}, {4, 3}};
    mm_canvas *canvas = sheet->setter.canvas;
    const double unit = fmin(4.2 * sheet->scale, mm_box_width(*box) / (4 * keys + 2));
    const mm_point corner = {(box->low.x + box->high.x - (4 * keys - 1) * unit) / 2,
                             box->low.y + 3 * unit};
    canvas->pen(canvas, (mm_pen){sheet->design->style->ink, MM_SQUARE_TIP,
                                 fmax(0.3 * unit, MM_THINNEST_LINE)});
    canvas->move(canvas, mm_offset(corner, (mm_point){-1, 3}, unit));
    canvas->line(canvas, mm_offset(corner, (mm_point){0, 3}, unit));
    for (int key = 0; key < keys; key++)
        for (size_t i = 0; i < MM_COUNT(turns); i++)
            canvas->line(canvas,
                         mm_offset(corner, (mm_point){4 * key + turns[i].x, turns[i].y}, unit));
    box->low.y += 11 * unit;
}

void mm_draw_title_page(const mm_sheet *sheet)
{
    const mm_design *design = sheet->design;
    const double height = mm_box_height(sheet->frame);
    mm_box box = column_from(sheet, 0.22);
    mm_sheet_stack(sheet, mm_document_title(sheet->document),
                   mm_sheet_type(sheet, MM_BOOK_TITLE_TYPE), 0.27 * height, 4, &box);
    draw_ornament(sheet, 7, &box);
    mm_sheet_stack(sheet, design->subtitle, mm_sheet_type(sheet, MM_BOOK_SUBTITLE_TYPE),
                   0.11 * height, 22, &box);
    mm_sheet_stack(sheet, design->instructions, mm_sheet_type(sheet, MM_BOOK_INSTRUCTIONS_TYPE),
                   0.16 * height, 0, &box);
    box.low.y = fmax(box.low.y + 6, column_from(sheet, 0.86).low.y);
    mm_sheet_stack(sheet, design->author, mm_sheet_type(sheet, MM_BOOK_AUTHOR_TYPE), height, 0,
                   &box);
}

void mm_draw_copyright_page(const mm_sheet *sheet)
{
    const mm_type type = mm_sheet_type(sheet, MM_COPYRIGHT_TYPE);
    mm_set_text_at_foot(&sheet->setter, sheet->design->copyright, type, sheet->frame);
}

void mm_draw_chapter_page(const mm_sheet *sheet)
{
    const mm_page *page = sheet->page;
    const mm_type small = mm_sheet_type(sheet, MM_CHAPTER_NUMBER_TYPE);
    const double height = mm_box_height(sheet->frame);
    mm_box box = column_from(sheet, 0.3);
    char phrase[MM_PHRASE_SIZE];
    (void)snprintf(phrase, sizeof phrase, "%s %u", mm_word(sheet, "chapter"), page->number);
    mm_sheet_stack(sheet, phrase, small, 0, 8, &box);
    mm_sheet_stack(sheet, page->chapter, mm_sheet_type(sheet, MM_CHAPTER_TITLE_TYPE), 0.3 * height,
                   2, &box);
    draw_ornament(sheet, 3, &box);
    if (page->count > 1)
        (void)snprintf(phrase, sizeof phrase, "%s %u–%u", mm_word(sheet, "mazes"), page->first + 1,
                       page->first + page->count);
    else
        (void)snprintf(phrase, sizeof phrase, "%s %u", mm_word(sheet, "maze"), page->first + 1);
    mm_sheet_stack(sheet, phrase, small, 0, 0, &box);
}

uint32_t mm_contents_per_page(const mm_design *design)
{
    const double margin = design->margin.unit ? mm_length_in_points(design->margin) : 36;
    const double scale = mm_scale_for(design->paper);
    return (uint32_t)fmax(
        (0.85 * (design->paper.y - 2 * margin) - 64 * scale) / (CONTENTS_LINE * scale), 1);
}

static void draw_contents_entry(const mm_sheet *sheet, uint32_t page, mm_box line)
{
    const char *name = mm_document_section_name(sheet->document, page);
    const mm_type type = mm_sheet_type(sheet, MM_CONTENTS_ENTRY_TYPE);
    const mm_type bold = mm_sheet_type(sheet, MM_CONTENTS_NUMBER_TYPE);
    char digits[16];
    (void)snprintf(digits, sizeof digits, "%u", mm_page_number(sheet->document, page));
    mm_set_text(&sheet->setter, digits, bold, line);
    line.high.x -= mm_text_width(&sheet->setter, digits, bold) + type.size / 2;
    mm_set_text(&sheet->setter, name, type, line);
    const double name_end = line.low.x + mm_text_width(&sheet->setter, name, type) + type.size / 2;
    if (name_end + type.size < line.high.x)
        mm_sheet_rule(sheet, sheet->design->style->faint_line, MM_THINNEST_LINE, name_end,
                      line.high.x, line.low.y + mm_ascent(type));
}

void mm_draw_contents_page(const mm_sheet *sheet)
{
    const mm_document *document = sheet->document;
    mm_box box = column_from(sheet, 0.12);
    if (sheet->page->first == 0)
        mm_sheet_stack(sheet, mm_word(sheet, "contents"),
                       mm_sheet_type(sheet, MM_CONTENTS_TITLE_TYPE), 0, 26, &box);
    const uint32_t last = sheet->page->first + sheet->page->count;
    for (uint32_t page = 0, entry = 0; page < document->page_count && entry < last; page++) {
        if (!mm_document_section_name(document, page) || entry++ < sheet->page->first)
            continue;
        box.high.y = box.low.y + CONTENTS_LINE * sheet->scale;
        draw_contents_entry(sheet, page, box);
        box.low.y = box.high.y;
    }
}
