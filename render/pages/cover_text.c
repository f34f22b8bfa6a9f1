#include "cover_text.h"

#include "text.h"

#define SKY ((mm_color){132, 214, 255, 255})

/* Takes that height off the top of `*box`; or if it is below 0, off the foot. */
static mm_box take_strip(mm_box *box, double height)
{
    mm_box strip = *box;
    if (signbit(height))
        strip.low.y = box->high.y += height;
    else
        strip.high.y = box->low.y += height;
    return strip;
}

static bool has_badges(const mm_cover_side *side)
{
    return mm_is_playful(side->cover) || side->cover->style == MM_PICTURE_COVER;
}

mm_front_zones mm_front_zones_of(const mm_cover_side *side, double share, mm_title_place place)
{
    const mm_page_setup *setup = side->cover->setup;
    const double least = 1.6 * mm_least_type(&side->setter);
    const double subtitle = setup->subtitle ? fmax(9 * side->unit, least) : 0;
    const double author = setup->author ? fmax(7.5 * side->unit, least) : 0;
    mm_front_zones zones = {.art = side->setter.margins};
    const double title = share * mm_box_height(zones.art);
    const double toward = place == MM_TITLE_BELOW ? -1 : 1;
    zones.author = take_strip(&zones.art, -author);
    if (place == MM_TITLE_BELOW && !has_badges(side))
        zones.foot = take_strip(&zones.art, -13 * side->unit);
    if (place == MM_TITLE_BELOW)
        zones.subtitle = take_strip(&zones.art, -subtitle);
    zones.title = take_strip(&zones.art, toward * title);
    if (place == MM_TITLE_ABOVE)
        zones.subtitle = take_strip(&zones.art, subtitle);
    if (has_badges(side))
        zones.foot = take_strip(&zones.art, -fmax(21 * side->unit, 2.6 * least));
    else if (place == MM_TITLE_ABOVE)
        zones.foot = take_strip(&zones.art, 13 * side->unit);
    zones.badge =
        setup->is_large_print ? 0.49 * mm_box_width(zones.foot) : 0.96 * mm_box_height(zones.foot);
    return zones;
}

mm_box mm_between_badges(mm_front_zones zones)
{
    return mm_box_grow(
        zones.foot,
        -fmin(zones.badge + 0.09 * mm_box_height(zones.foot), mm_box_width(zones.foot) / 2), 0);
}

static void draw_pill(const mm_cover_side *side, const char *text, mm_box box)
{
    if (!text)
        return;
    box = mm_box_grow(box, 0, -0.1 * mm_box_height(box));
    const mm_type type = {side->face, fmax(0.56 * mm_box_height(box), mm_least_type(&side->setter)),
                          MM_CENTERED, side->dark};
    const double width =
        fmin(mm_text_width(&side->setter, text, type) + mm_box_height(box), mm_box_width(box));
    box = mm_box_grow(box, (width - mm_box_width(box)) / 2, 0);
    mm_draw_panel(side->setter.canvas, box, mm_box_height(box),
                  (mm_pen){side->dark, MM_ROUND_TIP, 0.4 * side->unit});
    mm_set_in_middle(&side->setter, text, type, mm_box_grow(box, -0.3 * mm_box_height(box), 0));
}

static void draw_rosette(mm_canvas *canvas, mm_point center, double radius)
{
    enum { LOBES = 14 };
    mm_draw_circle(canvas, center, 0.85 * radius);
    for (int i = 0; i < LOBES; i++)
        mm_draw_circle(canvas,
                       mm_turn_about(center, (mm_point){center.x, center.y - 0.8 * radius},
                                     2 * MM_PI * i / LOBES),
                       0.2 * radius);
}

/* Large print needs a wider one than a disc. */
static void draw_badge(const mm_cover_side *side, const char *text, mm_color color, mm_box box)
{
    mm_canvas *canvas = side->setter.canvas;
    const mm_color rings[] = {side->dark, MM_WHITE, color};
    const bool is_wide = side->cover->setup->is_large_print;
    const double radius = mm_box_height(box) / 2;
    for (size_t i = 0; i < MM_COUNT(rings); i++) {
        const double inset = 0.055 * (double)i * radius;
        canvas->pen(canvas, (mm_pen){rings[i], MM_FILL, 0});
        if (is_wide)
            mm_draw_rounded_box(canvas, mm_box_grow(box, -inset, -inset), 0.6 * radius - inset);
        else
            (side->cover->seed >> 4 & 1 ? draw_rosette : mm_draw_circle)(canvas, mm_box_middle(box),
                                                                         radius - inset);
    }
    mm_set_in_middle(&side->setter, text,
                     (mm_type){side->face, fmax(0.42 * radius, mm_least_type(&side->setter)),
                               MM_CENTERED, side->dark},
                     mm_box_grow(box, -0.3 * radius, (is_wide ? -0.15 : -0.4) * radius));
}

/* One who has replaced only the plain count may be writing in another language. */
mm_phrase mm_count_phrase(const mm_cover *cover)
{
    const mm_labels *labels = cover->setup->labels;
    const bool is_plain = !cover->is_to_color || (mm_has_own_label(labels, "count") &&
                                                  !mm_has_own_label(labels, "count-to-color"));
    return mm_label_with(labels, is_plain ? "count" : "count-to-color",
                         mm_decimal(cover->puzzles, 0).text);
}

static void draw_playful(const mm_cover_side *side, mm_front_zones zones)
{
    const mm_cover *cover = side->cover;
    const mm_point size = {zones.badge, 0.96 * mm_box_height(zones.foot)};
    const double level = mm_box_middle(zones.foot).y;
    mm_draw_display_text(side, cover->title, mm_is_playful(cover) ? side->accent : MM_WHITE,
                         zones.title);
    draw_pill(side, cover->setup->subtitle, zones.subtitle);
    draw_pill(side, cover->setup->author, zones.author);
    if (cover->puzzles > 1)
        draw_badge(side, mm_count_phrase(cover).text, MM_SUNNY,
                   mm_box_about((mm_point){zones.foot.high.x - size.x / 2, level}, size));
    if (cover->ages)
        draw_badge(side, mm_label_with(cover->setup->labels, "ages", cover->ages).text, SKY,
                   mm_box_about((mm_point){zones.foot.low.x + size.x / 2, level}, size));
}

static void draw_restrained(const mm_cover_side *side, mm_front_zones zones)
{
    const mm_cover *cover = side->cover;
    mm_canvas *canvas = side->setter.canvas;
    const double unit = side->unit;
    const double size = fmax(4.4 * unit, mm_least_type(&side->setter));
    mm_draw_display_text(side, cover->title, side->light, mm_box_grow(zones.title, -2 * unit, 0));
    mm_set_in_middle(&side->setter, cover->setup->subtitle,
                     (mm_type){MM_REGULAR, size, MM_CENTERED, side->light}, zones.subtitle);
    const mm_point rule = mm_box_middle(take_strip(&zones.foot, 2 * unit));
    canvas->pen(canvas, (mm_pen){side->accent, MM_SQUARE_TIP, 0.5 * unit});
    mm_draw_line(canvas, mm_offset(rule, (mm_point){-9, 0}, unit),
                 mm_offset(rule, (mm_point){9, 0}, unit));
    mm_set_in_middle(&side->setter, mm_count_phrase(cover).text,
                     (mm_type){side->face, fmax(7 * unit, size), MM_CENTERED, side->accent},
                     zones.foot);
    mm_set_in_middle(&side->setter, cover->setup->author,
                     (mm_type){MM_BOLD, size, MM_CENTERED, side->light}, zones.author);
}

void mm_draw_front_text(const mm_cover_side *side, mm_front_zones zones)
{
    (has_badges(side) ? draw_playful : draw_restrained)(side, zones);
}
