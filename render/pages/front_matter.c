/* The pages of a book that hold no maze. */
#include "banner.h"
#include "display_text.h"
#include "page.h"

#include <stdio.h>

#define CONTENTS_LINE 26.0 /* on A4 */

/* A column narrower than the frame, beginning that share of the way down. */
static mm_box column_from(const mm_page_context *context, double share)
{
    mm_box box = mm_box_grow(context->frame, -0.07 * mm_box_width(context->frame), 0);
    box.low.y += share * mm_box_height(context->frame);
    return box;
}

static void draw_title_on_scenery(const mm_page_context *context)
{
    const mm_page_setup *setup = context->setup;
    const mm_type types[] = {mm_type_for(context, MM_BOOK_SUBTITLE_TYPE),
                             mm_type_for(context, MM_BOOK_INSTRUCTIONS_TYPE),
                             mm_type_for(context, MM_BOOK_AUTHOR_TYPE)};
    const char *const texts[] = {setup->subtitle, setup->instructions, setup->author};
    const double padding = 10 * context->scale;
    const double most = 0.11 * mm_box_height(context->frame);
    mm_box kept[3] = {mm_part_of_frame(context, 0.05, 0.33), mm_part_of_frame(context, 0.96, 0.96)};
    mm_box box = mm_box_grow(kept[1], -padding, 0);
    box.high.y += most;
    for (size_t i = 0; i < MM_COUNT(texts); i++)
        kept[1].low.y -=
            texts[i] ? mm_text_height(&context->setter, texts[i], types[i], box) + padding : 0;
    const bool has_panel = mm_box_height(kept[1]) > 0;
    kept[1].low.y -= padding;
    kept[2] = mm_box_grow(mm_part_of_frame(context, 0.47, 0.86), 0.04 * mm_box_width(kept[0]), 0);
    kept[2].high.y = fmin(kept[2].high.y, kept[1].low.y - padding);
    if (!has_panel)
        kept[1] = kept[2];
    mm_draw_page_scenery(context, mm_part_of_frame(context, 0, 0.48).high.y, kept, MM_COUNT(kept));
    mm_draw_heroes(context, 0, kept[2]);
    mm_type title = mm_type_at(context, MM_BOOK_TITLE_TYPE, 92);
    const bool has_color = setup->art == MM_COLOR_ART;
    title.color = has_color ? MM_SUNNY : MM_WHITE;
    mm_set_display_text(&context->setter, mm_document_title(context->document), title,
                        has_color ? mm_blend(setup->style->ink, MM_BLACK, 0.45) : MM_BLACK,
                        kept[0]);
    if (has_panel)
        mm_draw_banner(context, kept[1], false);
    box.low.y = kept[1].low.y + padding;
    for (size_t i = 0; i < MM_COUNT(texts); i++)
        mm_stack_text(context, texts[i], types[i], most, 10, &box);
}

void mm_draw_title_page(const mm_page_context *context)
{
    if (mm_has_page_scenery(context)) {
        draw_title_on_scenery(context);
        return;
    }
    const mm_page_setup *setup = context->setup;
    const double height = mm_box_height(context->frame);
    mm_box box = column_from(context, 0.22);
    mm_stack_text(context, mm_document_title(context->document),
                  mm_type_for(context, MM_BOOK_TITLE_TYPE), 0.27 * height, 4, &box);
    mm_stack_ornaments(context, 3, &box);
    mm_stack_text(context, setup->subtitle, mm_type_for(context, MM_BOOK_SUBTITLE_TYPE),
                  0.11 * height, 22, &box);
    mm_stack_text(context, setup->instructions, mm_type_for(context, MM_BOOK_INSTRUCTIONS_TYPE),
                  0.16 * height, 0, &box);
    box.low.y = fmax(box.low.y + 6, column_from(context, 0.86).low.y);
    mm_stack_text(context, setup->author, mm_type_for(context, MM_BOOK_AUTHOR_TYPE), height, 0,
                  &box);
}

void mm_draw_copyright_page(const mm_page_context *context)
{
    const mm_type type = mm_type_for(context, MM_COPYRIGHT_TYPE);
    mm_set_text_at_foot(&context->setter, context->setup->copyright, type, context->frame);
}

void mm_draw_chapter_page(const mm_page_context *context)
{
    const mm_page *page = context->page;
    const mm_type small = mm_type_for(context, MM_CHAPTER_NUMBER_TYPE);
    const double height = mm_box_height(context->frame);
    const bool has_scenery = mm_has_page_scenery(context);
    mm_box box = has_scenery
                     ? mm_draw_page_panel(context, mm_part_of_frame(context, 0, 0.48).high.y,
                                          mm_part_of_frame(context, 0.06, 0.36))
                     : column_from(context, 0.3);
    char phrase[MM_PHRASE_SIZE];
    mm_stack_text(context, mm_numbered(context, "chapter", page->number).text, small, 0, 8, &box);
    mm_stack_text(context, page->chapter, mm_type_for(context, MM_CHAPTER_TITLE_TYPE),
                  (has_scenery ? 0.13 : 0.3) * height, 2, &box);
    if (!has_scenery)
        mm_stack_ornaments(context, 1, &box);
    if (page->count > 1)
        (void)snprintf(phrase, sizeof phrase, "%s %u–%u", mm_word(context, "mazes"),
                       page->first + 1, page->first + page->count);
    else
        (void)snprintf(phrase, sizeof phrase, "%s %u", mm_word(context, "maze"), page->first + 1);
    mm_stack_text(context, phrase, small, 0, 0, &box);
}

uint32_t mm_contents_per_page(const mm_page_setup *setup)
{
    const double margin = setup->margin.unit ? mm_length_in_points(setup->margin) : 36;
    const double scale = mm_scale_for(setup, setup->paper);
    return (uint32_t)fmax(
        (0.85 * (setup->paper.y - 2 * margin) - 64 * scale) / (CONTENTS_LINE * scale), 1);
}

static void draw_contents_entry(const mm_page_context *context, uint32_t page, mm_box line)
{
    const char *name = mm_document_section_name(context->document, page);
    const mm_number number = mm_decimal(mm_page_number(context->document, page), 0);
    const mm_type type = mm_mirrored_type(context, mm_type_for(context, MM_CONTENTS_ENTRY_TYPE));
    const mm_type bold = mm_mirrored_type(context, mm_type_for(context, MM_CONTENTS_NUMBER_TYPE));
    mm_box box = line;
    mm_set_text(&context->setter, number.text, bold, line);
    box.high.x -= mm_text_width(&context->setter, number.text, bold) + type.size / 2;
    mm_set_text(&context->setter, name, type, mm_mirrored(context, box, line));
    box.low.x += mm_text_width(&context->setter, name, type) + type.size / 2;
    const mm_box leader = mm_mirrored(context, box, line);
    if (mm_box_width(leader) > type.size)
        mm_draw_rule(context, context->setup->style->faint_line, leader.low.x, leader.high.x,
                     line.low.y + mm_ascent(type));
}

void mm_draw_contents_page(const mm_page_context *context)
{
    const mm_document *document = context->document;
    mm_box box = column_from(context, 0.12);
    if (context->page->first == 0)
        mm_stack_text(context, mm_word(context, "contents"),
                      mm_type_for(context, MM_CONTENTS_TITLE_TYPE), 0, 26, &box);
    const uint32_t last = context->page->first + context->page->count;
    for (uint32_t page = 0, entry = 0; page < document->page_count && entry < last; page++) {
        if (!mm_document_section_name(document, page) || entry++ < context->page->first)
            continue;
        box.high.y = box.low.y + CONTENTS_LINE * context->scale;
        draw_contents_entry(context, page, box);
        box.low.y = box.high.y;
    }
}
