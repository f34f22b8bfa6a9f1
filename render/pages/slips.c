/* Several pupils on one page, to be cut apart. */
#include "page.h"

#define GAP 36.0 /* between slips, on A4 */
#define DASH 5.0

typedef struct {
    uint32_t cols, rows;
    mm_point size, pitch;
} division;

static division divide_in(mm_box body, double gap, uint32_t slips, uint32_t cols)
{
    const uint32_t rows = (slips + cols - 1) / cols;
    const mm_point pitch = {(mm_box_width(body) + gap) / cols, (mm_box_height(body) + gap) / rows};
    return (division){cols, rows, {pitch.x - gap, pitch.y - gap}, pitch};
}

/* So that a square maze under its legends is as large as it can be. */
static division divide(const mm_page_context *context, mm_box body)
{
    const uint32_t slips =
        MM_MIN(context->setup->per_page, context->document->puzzle_count) / context->page->per_slip;
    const double gap = GAP * context->scale;
    const double legends = MM_USUAL_LEGENDS * context->scale;
    division best = divide_in(body, gap, slips, 1);
    for (uint32_t cols = 2; cols <= slips; cols++) {
        const division other = divide_in(body, gap, slips, cols);
        if (fmin(other.size.x, other.size.y - legends) > fmin(best.size.x, best.size.y - legends))
            best = other;
    }
    return best;
}

uint32_t mm_slip_count(const mm_page *page)
{
    return page->per_slip ? page->count / page->per_slip : 1;
}

mm_slip mm_slip_at(const mm_page_context *context, mm_box body, uint32_t index)
{
    const mm_page *page = context->page;
    if (!page->per_slip) {
        const uint32_t places =
            page->kind == MM_ANSWER_PAGE
                ? MM_MIN(context->setup->answers, context->document->original_count)
                : MM_MIN(context->setup->per_page, context->document->puzzle_count);
        return (mm_slip){*context, page->first, page->count, places, body};
    }
    const division parts = divide(context, body);
    const uint32_t row = index / parts.cols;
    const mm_point low = {body.low.x + index % parts.cols * parts.pitch.x,
                          body.low.y + row * parts.pitch.y};
    mm_slip slip = {*context,
                    page->first + index * page->per_slip,
                    page->per_slip,
                    page->per_slip,
                    {low, mm_offset(low, parts.size, 1)}};
    slip.context.frame = slip.body;
    slip.context.scale = fmin(context->scale, mm_scale_for(context->setup, parts.pitch));
    return slip;
}

static void draw_dashes(mm_canvas *canvas, mm_point from, mm_point to)
{
    const mm_point heading = mm_heading(from, to);
    const int dashes = (int)(mm_distance(from, to) / DASH / 2) + 1;
    const double length = mm_distance(from, to) / (2 * dashes - 1);
    for (int dash = 0; dash < dashes; dash++)
        mm_draw_line(canvas, mm_offset(from, heading, 2 * dash * length),
                     mm_offset(from, heading, (2 * dash + 1) * length));
}

void mm_draw_cut_lines(const mm_page_context *context, mm_box body)
{
    if (!context->page->per_slip)
        return;
    mm_canvas *canvas = context->setter.canvas;
    const division parts = divide(context, body);
    const double half_gap = (parts.pitch.x - parts.size.x) / 2;
    const mm_box ends = mm_box_grow(body, -MM_THINNEST_LINE / 2, -MM_THINNEST_LINE / 2);
    canvas->pen(canvas,
                (mm_pen){context->setup->style->faint_line, MM_SQUARE_TIP, MM_THINNEST_LINE});
    for (uint32_t row = 1; row < parts.rows; row++) {
        const double y = body.low.y + row * parts.pitch.y - half_gap;
        draw_dashes(canvas, (mm_point){ends.low.x, y}, (mm_point){ends.high.x, y});
    }
    for (uint32_t col = 1; col < parts.cols; col++) {
        const double x = body.low.x + col * parts.pitch.x - half_gap;
        draw_dashes(canvas, (mm_point){x, ends.low.y}, (mm_point){x, ends.high.y});
    }
}
