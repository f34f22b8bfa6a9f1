#include "cover_parts.h"
#include "cover_text.h"

#include "text.h"

#include <stdio.h>

#define INCH 72.0

/* Beside the spine. */
static mm_box barcode_space(const mm_cover_side *side)
{
    const mm_cover_rules *rules = side->cover->rules;
    const double margin = rules->barcode_margin * INCH;
    const double width = rules->barcode.x * INCH;
    const double left = mm_is_bound_on_right(side->cover->setup)
                            ? side->trim.low.x + margin
                            : side->trim.high.x - margin - width;
    const double foot = side->trim.high.y - margin;
    return (mm_box){{left, foot - rules->barcode.y * INCH}, {left + width, foot}};
}

/* Returns the height that it took. */
static double draw_blurb(const mm_cover_side *side, mm_box box)
{
    const bool is_playful = mm_is_playful(side->cover);
    const mm_type type = {is_playful ? MM_FRIENDLY : MM_REGULAR, 3.6 * side->unit, MM_CENTERED,
                          is_playful ? side->dark : side->light};
    const mm_box inner = mm_box_grow(box, -5 * side->unit, -3.5 * side->unit);
    mm_canvas nowhere = mm_null_canvas();
    mm_typesetter measuring = side->setter;
    measuring.canvas = &nowhere;
    const double height = mm_set_text(&measuring, side->cover->blurb, type, inner);
    if (height == 0)
        return 0;
    box.high.y = box.low.y + height + 7 * side->unit;
    if (is_playful)
        mm_draw_card(side, side->setter.canvas, box, MM_WHITE, 4);
    mm_set_text(&side->setter, side->cover->blurb, type, inner);
    return mm_box_height(box);
}

/* As pages that lie side by side, and for children a little askew. */
static void draw_samples(const mm_cover_side *side, mm_box box)
{
    const mm_cover *cover = side->cover;
    const double pitch = mm_box_width(box) / MM_COVER_SAMPLES;
    const double half_width = fmin(0.45 * pitch, 0.44 * mm_box_height(box));
    const mm_point half = {half_width, fmin(1.35 * half_width, 0.46 * mm_box_height(box))};
    for (size_t i = 0; i < cover->sample_count && half_width > 3 * side->unit; i++) {
        const double place = (double)i - (double)(cover->sample_count - 1) / 2;
        const mm_point center = {(box.low.x + box.high.x) / 2 + place * pitch,
                                 (box.low.y + box.high.y) / 2};
        mm_draw_sample(side, i, center, (mm_point){2 * half.x, 2 * half.y},
                       mm_is_playful(cover) ? 0.05 * place : 0);
    }
}

/* Behind light or dark words, which the pattern would run through. */
static void draw_band(const mm_cover_side *side, mm_box box, double height)
{
    mm_canvas *canvas = side->setter.canvas;
    const mm_color away = mm_same_color(side->light, side->dark) ? MM_WHITE : side->dark;
    canvas->pen(canvas, (mm_pen){mm_blend(side->cover->color, away, 0.4), MM_FILL, 0});
    mm_draw_rounded_box(canvas,
                        mm_box_about(mm_box_middle(box), (mm_point){mm_box_width(box), height}),
                        3 * side->unit);
}

/* In large print, each has a line. */
static void draw_facts(const mm_cover_side *side, mm_box box)
{
    const mm_cover *cover = side->cover;
    const mm_labels *labels = cover->setup->labels;
    const char *apart = cover->setup->is_large_print ? "\n" : "  ·  ";
    char text[3 * MM_PHRASE_SIZE + 8];
    (void)snprintf(text, sizeof text, "%s%s%s%s%s", mm_count_phrase(cover).text,
                   cover->ages ? apart : "",
                   cover->ages ? mm_label_with(labels, "ages", cover->ages).text : "",
                   cover->setup->answers ? apart : "",
                   cover->setup->answers ? mm_label(labels, "with-answers") : "");
    mm_type type = {side->face, 3.9 * side->unit, MM_CENTERED,
                    mm_is_playful(cover) ? side->light : side->accent};
    /* A second line could part a figure from its word. */
    const double share = 0.92 * mm_box_width(box) / (mm_text_width(&side->setter, text, type) + 1);
    type.size = fmax(type.size * MM_CLAMP(share, 0.7, 1), mm_least_type(&side->setter));
    if (mm_is_playful(cover))
        draw_band(
            side, box,
            fmin(mm_text_height(&side->setter, text, type, box) + type.size, mm_box_height(box)));
    mm_set_in_middle(&side->setter, text, type, box);
}

static void draw_stickers(const mm_cover_side *side, mm_box box)
{
    const mm_page_setup *setup = side->cover->setup;
    const double size = fmin(15 * side->unit, (mm_box_height(box) - 4 * side->unit) / 1.14);
    const double pitch = 1.14 * size + 2.6 * side->unit; /* when turned, with its edge */
    const size_t room = (size_t)fmax(mm_box_width(box) / pitch, 0);
    for (size_t i = 0; i < MM_MIN(room, MM_MIN(setup->ornament_count, 3)) && size > 4 * side->unit;
         i++)
        mm_draw_sticker(
            side, setup->ornaments[setup->ornament_count - 1 - i],
            (mm_point){box.low.x + pitch * ((double)i + 0.5), (box.low.y + box.high.y) / 2}, size,
            i % 2 ? 0.12 : -0.12);
}

void mm_draw_back_side(const mm_cover_side *side)
{
    const double unit = side->unit;
    const mm_box barcode = barcode_space(side);
    const mm_box safe = side->setter.margins;
    side->setter.canvas->pen(side->setter.canvas, (mm_pen){MM_WHITE, MM_FILL, 0});
    mm_draw_box(side->setter.canvas, barcode);
    const bool is_reversed = mm_is_bound_on_right(side->cover->setup);
    if (mm_is_playful(side->cover))
        draw_stickers(
            side, (mm_box){{is_reversed ? barcode.high.x + 2 * unit : safe.low.x,
                            barcode.low.y - 2 * unit},
                           {is_reversed ? safe.high.x : barcode.low.x - 2 * unit, safe.high.y}});
    mm_box box = {safe.low, {safe.high.x, barcode.low.y - 4 * unit}};
    const double height = mm_box_height(box);
    mm_draw_display_text(side, side->cover->title,
                         mm_is_playful(side->cover) ? side->accent : side->light,
                         (mm_box){{box.low.x + 8 * unit, box.low.y + unit},
                                  {box.high.x - 8 * unit, box.low.y + 0.16 * height}});
    box.low.y += 0.19 * height;
    box.low.y +=
        draw_blurb(side, (mm_box){box.low, {box.high.x, box.low.y + 0.42 * height}}) + 2 * unit;
    const double facts = fmax(0.1 * height, side->cover->setup->is_large_print
                                                ? 3.9 * MM_LEADING * mm_least_type(&side->setter)
                                                : 0);
    draw_facts(side, (mm_box){{box.low.x, box.high.y - facts}, box.high});
    box.high.y -= facts;
    draw_samples(side, box);
}
