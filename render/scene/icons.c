#include "icons.h"

#include "locks.h"
#include "marks.h"
#include "profile.h"
#include "text.h"

static void draw_round_picture(const mm_picture *picture, mm_point center, double radius,
                               const mm_brush *brush)
{
    const double side = radius / mm_picture_radius(picture, brush->art);
    mm_brush bold = *brush;
    bold.shade.alpha = 0;
    bold.line = fmax(side / (picture->motif ? 26 : 17), brush->least_line);
    mm_paint_picture(
        picture,
        (mm_picture_place){.box = mm_picture_within(picture, center, (mm_point){side, side})},
        &bold);
}

void mm_draw_thing_picture(const mm_picture *picture, mm_point center, double radius,
                           const mm_brush *brush)
{
    mm_brush filled = *brush;
    filled.paper =
        brush->art == MM_LINE_ART ? mm_blend(brush->paper, brush->ink, 0.2) : brush->paper;
    draw_round_picture(picture, center, radius, &filled);
}

/* Without colour, only its shape tells a hazard from a prize: it has eight sides, as a stop sign
 * has. */
static void draw_octagon(mm_point center, double radius, mm_canvas *canvas)
{
    enum { CORNERS = 8 };
    for (int i = 0; i <= CORNERS; i++) {
        const double angle = 2 * MM_PI * (i + 0.5) / CORNERS;
        (i ? canvas->line
           : canvas->move)(canvas, mm_offset(center, (mm_point){cos(angle), sin(angle)}, radius));
    }
}

void mm_draw_token(const mm_picture *picture, mm_item_role role, mm_point center, double radius,
                   const mm_brush *brush)
{
    static const mm_color rims[] = {
        [MM_PRIZE] = {30, 160, 90, 255}, [MM_HAZARD] = {222, 40, 40, 255}};
    const bool has_color = brush->art == MM_COLOR_ART;
    const double within = radius * (has_color ? 0.85 : role == MM_HAZARD ? 0.83 : 0.92);
    brush->canvas->pen(brush->canvas, (mm_pen){has_color ? rims[role] : brush->ink, MM_FILL, 0});
    if (role == MM_HAZARD && !has_color)
        draw_octagon(center, 1.06 * radius, brush->canvas);
    else
        mm_draw_circle(brush->canvas, center, radius);
    brush->canvas->pen(brush->canvas, (mm_pen){has_color ? MM_WHITE : brush->paper, MM_FILL, 0});
    mm_draw_circle(brush->canvas, center, within);
    /* Within a heavy rim, line art's gray would make a smudge. */
    (role == MM_HAZARD ? draw_round_picture : mm_draw_thing_picture)(
        picture, center, (has_color || role != MM_HAZARD ? 0.92 : 0.98) * within, brush);
}

static void draw_hazard(const mm_picture *picture, mm_point center, double radius,
                        const mm_brush *brush)
{
    mm_draw_token(picture, MM_HAZARD, center, radius, brush);
}

static void draw_end(const mm_icons *icons, bool is_start, mm_box box, const mm_brush *brush)
{
    const mm_picture *picture = icons->ends[!is_start];
    const mm_point center = mm_box_middle(box);
    const double radius = mm_box_width(box) / 2;
    if (picture) {
        draw_round_picture(picture, center, 1.1 * radius, brush);
    } else if (icons->has_dot[!is_start]) {
        brush->canvas->pen(brush->canvas, (mm_pen){brush->ink, is_start ? MM_FILL : MM_ROUND_TIP,
                                                   is_start ? 0 : radius / 5});
        mm_draw_circle(brush->canvas, center, radius / 2);
    } else {
        brush->canvas->pen(brush->canvas, (mm_pen){brush->ink, MM_FILL, 0});
        mm_trace_usual_mark(is_start, center, 1.4 * radius, brush->canvas);
    }
}

static void draw_icon(const mm_icon_set *set, uint32_t code, mm_box box, mm_canvas *canvas)
{
    const mm_icons *icons = (const mm_icons *)set;
    const mm_point center = mm_box_middle(box);
    const double radius = mm_box_width(box) / 2;
    mm_brush brush = icons->brush;
    brush.canvas = canvas;
    brush.line = fmax(radius / 16, brush.least_line);
    if (code >= MM_START_ICON)
        draw_end(icons, code == MM_START_ICON, box, &brush);
    else if (code >= MM_KEY_ICON)
        (code == MM_KEY_ICON ? mm_draw_key : mm_draw_door)(0, center, 1.05 * radius, &brush);
    else if (icons->items)
        (code >= MM_HAZARD_ICON ? draw_hazard : mm_draw_thing_picture)(
            icons->items
                ->pictures[(code - MM_ITEM_ICON) % MM_MOST_ITEM_PICTURES % icons->items->count],
            center, 1.08 * radius, &brush);
}

mm_icons mm_icons_of(const mm_item_art *items, const mm_picture *const ends[2], mm_brush brush)
{
    return (mm_icons){{draw_icon}, items, {ends[0], ends[1]}, .brush = brush};
}

void mm_put_icons(char *room, size_t size, const char *sentence, mm_rule rule,
                  const mm_item_art *items)
{
    const struct {
        const char *field;
        uint32_t first;
        size_t count;
    } fields[] = {
        {"{things}", rule == MM_AVOID ? MM_HAZARD_ICON : MM_ITEM_ICON, items ? items->count : 0},
        {"{key}", MM_KEY_ICON, 1},
        {"{door}", MM_DOOR_ICON, 1},
        {"{start}", MM_START_ICON, 1},
        {"{finish}", MM_FINISH_ICON, 1}};
    const char *end = room + size - (size_t)4 * MM_MOST_ITEM_PICTURES;
    while (*sentence && room < end) {
        size_t i = 0;
        while (i < MM_COUNT(fields) &&
               strncmp(sentence, fields[i].field, strlen(fields[i].field)) != 0)
            i++;
        if (i == MM_COUNT(fields)) {
            room += mm_utf8_put(room, mm_utf8_next(&sentence));
            continue;
        }
        for (uint32_t icon = 0; icon < fields[i].count; icon++)
            room += mm_utf8_put(room, fields[i].first + icon);
        sentence += strlen(fields[i].field);
    }
    *room = '\0';
}
