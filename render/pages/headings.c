/* Headings, name lines and footers. */
#include "page.h"

#include <stdio.h>

/* A word and a line to write on. */
static void draw_blank(const mm_page_context *context, const char *word, const char *filled,
                       mm_box box, mm_box whole)
{
    const mm_type type = mm_mirrored_type(context, mm_type_for(context, MM_BLANK_LABEL_TYPE));
    mm_box label = box;
    label.high.x =
        box.low.x + fmin(mm_text_width(&context->setter, word, type), mm_box_width(box) / 2);
    mm_set_text(&context->setter, word, type, mm_mirrored(context, label, whole));
    box.low.x = label.high.x + type.size / 2;
    box = mm_mirrored(context, box, whole);
    mm_draw_rule(context, context->setup->style->line, box.low.x, box.high.x,
                 box.low.y + type.size * 1.3);
    mm_set_text(&context->setter, filled,
                mm_mirrored_type(context, mm_type_for(context, MM_PUPIL_TYPE)),
                mm_box_grow(box, -type.size / 3, 0));
}

static void draw_name_and_date(const mm_page_context *context, const char *name, mm_box *box)
{
    box->low.y += 8 * context->scale; /* room for handwriting */
    const double height =
        fmax(15 * context->scale, 2 * mm_least_type(&context->setter) * MM_LEADING);
    const double width = mm_box_width(*box);
    const double bottom = box->low.y + height;
    draw_blank(context, mm_word(context, "name"), name,
               (mm_box){box->low, {box->low.x + 0.62 * width, bottom}}, *box);
    draw_blank(context, mm_word(context, "date"), NULL,
               (mm_box){{box->low.x + 0.66 * width, box->low.y}, {box->high.x, bottom}}, *box);
    box->low.y = bottom + 14 * context->scale;
}

static void draw_sheet_heading(const mm_page_context *context, const mm_puzzle *first, mm_box *box)
{
    const double height = mm_box_height(context->frame);
    const double top = box->low.y;
    mm_stack_text(context, first->title ? first->title : context->setup->title,
                  mm_type_for(context, MM_SHEET_TITLE_TYPE), 0.13 * height, 3, box);
    mm_stack_text(context, context->setup->subtitle, mm_type_for(context, MM_SHEET_SUBTITLE_TYPE),
                  0.08 * height, 4, box);
    mm_stack_text(context,
                  first->instructions && !first->has_story ? NULL : context->setup->instructions,
                  mm_type_for(context, MM_SHEET_INSTRUCTIONS_TYPE), 0.16 * height, 4, box);
    box->low.y += box->low.y > top ? 6 * context->scale : 0;
}

static void draw_answers_heading(const mm_page_context *context, mm_box *box)
{
    const bool opens = context->page->first == 0;
    if (context->setup->has_front_matter && !opens)
        return; /* the footer says where the reader is */
    mm_stack_text(context, mm_word(context, "answers"), mm_type_for(context, MM_ANSWERS_TITLE_TYPE),
                  0, 2, box);
    if (!context->setup->has_front_matter)
        mm_stack_text(context, context->setup->title,
                      mm_type_for(context, MM_ANSWERS_SUBTITLE_TYPE),
                      0.08 * mm_box_height(context->frame), 0, box);
    box->low.y += 10 * context->scale;
}

/* Sets text at the foot of the box, and takes that off it. */
static void draw_footnote(const mm_page_context *context, const char *text, mm_box *box)
{
    const mm_type type = mm_type_for(context, MM_FOOTER_TYPE);
    const mm_box room = {{box->low.x, box->high.y - 0.12 * mm_box_height(context->frame)},
                         box->high};
    const double height = mm_set_text_at_foot(&context->setter, text, type, room);
    box->high.y -= height > 0 ? height + 3 : 0;
}

double mm_folio_room(const mm_page_context *context)
{
    return context->setup->has_folios
               ? mm_type_for(context, MM_FOLIO_TYPE).size * MM_LEADING + 10 * context->scale
               : 0;
}

static bool bleeds_at_foot(const mm_page_context *context)
{
    const mm_page *page = context->page;
    bool bleeds = false;
    for (uint32_t i = page->first; page->kind == MM_PUZZLE_PAGE && i < page->first + page->count;
         i++)
        bleeds |= context->document->puzzles[i].placed[MM_PUZZLE].frame.high.y > page->box.trim.y;
    return bleeds;
}

static void draw_folio_on_scenery(const mm_page_context *context, const char *digits, mm_type type)
{
    const mm_box frame = context->frame;
    const mm_point size = {
        fmax(mm_text_width(&context->setter, digits, type) + 0.8 * type.size, 1.8 * type.size),
        1.8 * type.size};
    const mm_point center = {mm_is_right_hand(context->document, context->index)
                                 ? frame.high.x - size.x / 2
                                 : frame.low.x + size.x / 2,
                             frame.high.y - size.y / 2};
    mm_draw_panel(context->setter.canvas, mm_box_about(center, size), size.y,
                  (mm_pen){context->setup->style->ink, MM_ROUND_TIP, MM_THINNEST_LINE});
    mm_set_text_about(&context->setter, digits, type, center);
}

/* The number is at the outer edge, and beside it the chapter if its name fits on the line. */
void mm_draw_folio(const mm_page_context *context)
{
    const mm_box *box = &context->frame;
    const uint32_t number = mm_page_number(context->document, context->index);
    mm_type bold = mm_type_for(context, MM_FOLIO_TYPE);
    mm_type plain = mm_type_for(context, MM_RUNNING_TITLE_TYPE);
    const bool is_on_right = mm_is_right_hand(context->document, context->index);
    if (is_on_right) {
        bold.alignment = MM_FLUSH_RIGHT - bold.alignment;
        plain.alignment = MM_FLUSH_RIGHT - plain.alignment;
    }
    mm_box line = {{box->low.x, box->high.y - bold.size * MM_LEADING}, box->high};
    char digits[16];
    (void)snprintf(digits, sizeof digits, "%u", number);
    if (bleeds_at_foot(context)) {
        draw_folio_on_scenery(context, digits, bold);
        return;
    }
    mm_set_text(&context->setter, digits, bold, line);

    if (context->setup->ornament_count > 0 && context->page->kind == MM_PUZZLE_PAGE &&
        !context->document->puzzles[context->page->first].look->scenery) {
        const double side = 2 * bold.size;
        mm_draw_ornament(context, context->index,
                         (mm_point){(line.low.x + line.high.x) / 2, line.high.y - side / 2}, side);
        *(is_on_right ? &line.low.x : &line.high.x) = (line.low.x + line.high.x) / 2;
    }
    const char *running = context->page->kind == MM_ANSWER_PAGE ? mm_word(context, "answers")
                          : context->page->chapter              ? context->page->chapter
                                                                : context->setup->title;
    line = mm_box_grow(line, -(mm_text_width(&context->setter, digits, bold) + bold.size), 0);
    if (context->setup->has_front_matter && running && !strchr(running, '\n') &&
        mm_text_width(&context->setter, running, plain) <= mm_box_width(line))
        mm_set_text(&context->setter, running, plain, line);
}

void mm_draw_headings(mm_slip *slip)
{
    const mm_page_context *context = &slip->context;
    const mm_page_setup *setup = context->setup;
    if (context->page->kind == MM_ANSWER_PAGE) {
        draw_answers_heading(context, &slip->body);
        return;
    }
    const mm_puzzle *first = &context->document->puzzles[slip->first];
    if (setup->name_date || first->name)
        draw_name_and_date(context, first->name, &slip->body);
    if (!setup->has_front_matter) {
        draw_sheet_heading(context, first, &slip->body);
        draw_footnote(context, setup->copyright, &slip->body);
        draw_footnote(context, setup->author, &slip->body);
    }
}
