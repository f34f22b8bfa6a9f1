/* The pages on which a child writes its name: the owner's, and the certificate. */

#include "banner.h"
#include "page.h"

/* Draws a border just within the frame, and returns what is left inside. */
static mm_box draw_border(const mm_page_context *context, mm_box box)
{
    mm_canvas *canvas = context->setter.canvas;
    const double unit = fmin(3 * context->scale, mm_box_width(box) / 60);
    for (int line = 0; line < 2; line++) {
        const double inset = unit * (0.5 + 2.2 * line);
        canvas->pen(canvas, (mm_pen){context->setup->style->ink, MM_ROUND_TIP,
                                     fmax(line ? unit / 3 : unit, MM_THINNEST_LINE)});
        mm_draw_rounded_box(canvas, mm_box_grow(box, -inset - 0.4, -inset - 0.4), 8 * unit - inset);
    }
    return mm_box_grow(box, -10 * unit, -10 * unit);
}

static void stack_line(const mm_page_context *context, double above, mm_box *box)
{
    const double inset = 0.08 * mm_box_width(*box);
    box->low.y += above;
    mm_draw_rule(context, context->setup->style->line, box->low.x + inset, box->high.x - inset,
                 box->low.y);
    box->low.y += 8 * context->scale;
}

void mm_draw_belongs_to_page(const mm_page_context *context)
{
    const double height = mm_box_height(context->frame);
    mm_box box;
    if (mm_has_page_scenery(context)) {
        const mm_box kept[] = {mm_part_of_frame(context, 0.06, 0.35),
                               mm_part_of_frame(context, 0.5, 0.86)};
        mm_draw_page_scenery(context, mm_part_of_frame(context, 0, 0.5).high.y, kept,
                             MM_COUNT(kept));
        if (!mm_draw_heroes_at_play(context, 2, "story-time", kept[1]))
            mm_draw_heroes(context, 2, kept[1]);
        mm_draw_banner(context, kept[0], false);
        box = mm_box_grow(kept[0], -18 * context->scale, -18 * context->scale);
    } else {
        box = draw_border(context, mm_box_grow(context->frame, 0, -0.17 * height));
        box.low.y += 0.03 * height;
        mm_stack_ornaments(context, 3, &box);
    }
    mm_stack_text(context, mm_word(context, "belongs-to"),
                  mm_type_for(context, MM_CHAPTER_TITLE_TYPE), 0.14 * height, 0, &box);
    stack_line(context, fmin(0.13 * height, 0.7 * mm_box_height(box)), &box);
}

static void draw_signature(const mm_page_context *context, const char *word, mm_box box)
{
    stack_line(context, 0, &box);
    mm_stack_text(context, mm_word(context, word), mm_type_for(context, MM_ANSWERS_SUBTITLE_TYPE),
                  0, 0, &box);
}

static void stack_celebration(const mm_page_context *context, mm_box *box)
{
    const double foot = box->low.y + 0.36 * mm_box_height(*box);
    if (mm_draw_heroes_at_play(context, 0, "prize-giving", (mm_box){box->low, {box->high.x, foot}}))
        box->low.y = foot + 10 * context->scale;
    else
        mm_stack_ornaments(context, 3, box);
}

/* In points: the height at which large print leaves room for pictures. */
#define LEAST_ORNATE 450.0

void mm_draw_certificate_page(const mm_page_context *context)
{
    const bool is_large = context->setup->is_large_print;
    const mm_type plain = mm_type_for(context, MM_BOOK_SUBTITLE_TYPE);
    mm_box box = mm_has_page_scenery(context)
                     ? mm_draw_page_panel(context, mm_part_of_frame(context, 0, 0.2).high.y,
                                          mm_part_of_frame(context, 0.05, is_large ? 0.9 : 0.72))
                     : draw_border(context, context->frame);
    const double height = mm_box_height(box);
    const double middle = (box.low.x + box.high.x) / 2;
    const double foot = box.high.y - fmax(0.07 * height, 26 * context->scale);
    draw_signature(context, "date", (mm_box){{box.low.x, foot}, {middle, box.high.y}});
    draw_signature(context, "signed", (mm_box){{middle, foot}, box.high});
    box.low.y += 0.06 * height;
    mm_stack_text(context, mm_word(context, "certificate"),
                  mm_type_for(context, MM_BOOK_TITLE_TYPE), 0.14 * height, 0, &box);
    if (!is_large || height > LEAST_ORNATE)
        stack_celebration(context, &box);
    mm_stack_text(context, mm_word(context, "awarded-to"), plain, (is_large ? 0.16 : 0.07) * height,
                  0, &box);
    stack_line(context, (is_large ? 0.08 : 0.11) * height, &box);
    box.low.y += 0.02 * height;
    mm_stack_text(context, mm_word(context, "awarded-for"), plain, foot - 0.07 * height - box.low.y,
                  0, &box);
}
