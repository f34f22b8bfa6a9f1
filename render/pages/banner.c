#include "banner.h"

#include "brush.h"

/* In points on A4. */
#define WOBBLE 2.2
#define CORNER 9.0
#define SHADOW 2.6

/* Each side bows out twice, by amounts that differ. */
static void trace_sheet(mm_box box, double scale, mm_canvas *canvas)
{
    static const double bows[] = {1.6, 0.2, 0.9, 0.3, 1.8, 0.1, 0.5, 1};
    const mm_point corners[] = {
        box.low, {box.high.x, box.low.y}, box.high, {box.low.x, box.high.y}};
    const double radius = fmin(CORNER * scale, mm_box_height(box) / 3);
    for (size_t i = 0; i < MM_COUNT(corners); i++) {
        const mm_point corner = corners[(i + 1) % 4];
        const mm_point along = mm_heading(corners[i], corner);
        const mm_point inward = mm_right_of(along);
        const mm_point from = mm_offset(corners[i], along, radius);
        const mm_point to = mm_offset(corner, along, -radius);
        if (i == 0)
            canvas->move(canvas, from);
        canvas->curve(
            canvas, mm_offset(mm_between(from, to, 0.3), inward, -WOBBLE * scale * bows[2 * i]),
            mm_offset(mm_between(from, to, 0.7), inward, -WOBBLE * scale * bows[2 * i + 1]), to);
        canvas->curve(canvas, corner, corner, mm_offset(corner, inward, radius));
    }
}

static void trace_tails(mm_box box, double scale, mm_canvas *canvas)
{
    static const mm_point shape[] = {
        {-0.6, -0.5}, {0.62, -0.44}, {0.36, 0}, {0.66, 0.5}, {-0.6, 0.46}};
    const double size = fmin(0.7 * mm_box_height(box), 36 * scale);
    for (int side = -1; side <= 1; side += 2) {
        const mm_point at = {side < 0 ? box.low.x : box.high.x, box.high.y - 0.3 * size};
        for (size_t i = 0; i <= MM_COUNT(shape); i++) {
            const mm_point corner = shape[i % MM_COUNT(shape)];
            (i ? canvas->line
               : canvas->move)(canvas, mm_offset(at, (mm_point){side * corner.x, corner.y}, size));
        }
    }
}

void mm_draw_banner(const mm_page_context *context, mm_box box, bool has_tails)
{
    mm_canvas *canvas = context->setter.canvas;
    const double scale = context->scale;
    const mm_color ink = context->setup->style->ink;
    const bool has_color = context->setup->art == MM_COLOR_ART;
    const mm_color edge = has_color ? mm_darker(ink, 0.5) : ink;
    const mm_pen line = {edge, MM_ROUND_TIP, fmax(1.4 * scale, MM_THINNEST_LINE)};
    const mm_pen cloth[] = {{has_color ? mm_lighter(ink, 0.12) : MM_WHITE, MM_FILL, 0}, line};
    const mm_pen sheet[] = {{has_color ? (mm_color){255, 250, 234, 255} : MM_WHITE, MM_FILL, 0},
                            line};
    for (size_t i = 0; has_tails && i < MM_COUNT(cloth); i++) {
        canvas->pen(canvas, cloth[i]);
        trace_tails(box, scale, canvas);
    }
    canvas->pen(canvas, (mm_pen){edge, MM_FILL, 0});
    trace_sheet(mm_box_shift(box, (mm_point){0.4 * SHADOW * scale, SHADOW * scale}), scale, canvas);
    for (size_t i = 0; i < MM_COUNT(sheet); i++) {
        canvas->pen(canvas, sheet[i]);
        trace_sheet(box, scale, canvas);
    }
}
