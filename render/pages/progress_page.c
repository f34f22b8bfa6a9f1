/* The page on which a child marks off the mazes that it has done: a road through all their numbers.
 */
#include "page.h"

#define ROAD_WIDTH 0.5 /* by a place's side */
#define DISC 0.8       /* likewise */

/* The road runs along each row in turn, back and forth. Its first and last places hold pictures. */
typedef struct {
    const mm_page_context *context;
    mm_box box;
    uint32_t step; /* mazes to a number */
    uint32_t places, cols, rows;
    double side; /* of a place */
} chart;

static chart chart_by(const mm_page_context *context, mm_box box, uint32_t step)
{
    chart best = {context,   box,
                  step,      (context->document->original_count + step - 1) / step + 2,
                  .cols = 1, .side = 0};
    for (uint32_t cols = 2; cols <= best.places; cols++) {
        const uint32_t rows = (best.places + cols - 1) / cols;
        const double side =
            fmin(mm_box_width(box) / (cols + 0.6), mm_box_height(box) / (1.15 * rows));
        if (side > best.side)
            best = (chart){context, box, step, best.places, cols, rows, side};
    }
    return best;
}

/* A long book has only every fifth number, or every tenth, and so on. */
static chart chart_in(const mm_page_context *context, mm_box box)
{
    const double least = fmax(2.6 * mm_least_type(&context->setter), 28);
    chart made = chart_by(context, box, 1);
    for (uint32_t step = 5, turn = 0; made.side < least && made.places > 3;
         step *= turn++ % 2 ? 5 : 2)
        made = chart_by(context, box, step);
    return made;
}

static mm_point middle_of(const chart *work, uint32_t place)
{
    const uint32_t row = place / work->cols;
    const uint32_t along = place % work->cols;
    const bool runs_back = row % 2 != mm_is_right_to_left(work->context->setup->labels);
    const double across = (runs_back ? work->cols - 1 - along : along) - (work->cols - 1) / 2.0;
    const double pitch = fmin(mm_box_height(work->box) / work->rows, 1.5 * work->side);
    return mm_offset(mm_box_middle(work->box),
                     (mm_point){across * work->side, (row - (work->rows - 1) / 2.0) * pitch +
                                                         0.06 * work->side * sin(1.3 * across)},
                     1);
}

static void draw_road(const chart *work, mm_pen pen)
{
    mm_canvas *canvas = work->context->setter.canvas;
    canvas->pen(canvas, pen);
    canvas->move(canvas, middle_of(work, 0));
    for (uint32_t place = 1; place < work->places; place++) {
        const mm_point from = middle_of(work, place - 1);
        const mm_point to = middle_of(work, place);
        const mm_point out = {
            place % work->cols ? 0 : copysign(0.66, to.x - mm_box_middle(work->box).x), 0};
        canvas->curve(canvas, mm_offset(from, out, work->side), mm_offset(to, out, work->side), to);
    }
}

static void draw_number(const chart *work, uint32_t place, double line)
{
    const mm_page_context *context = work->context;
    mm_canvas *canvas = context->setter.canvas;
    const mm_point middle = middle_of(work, place);
    const double radius = DISC * work->side / 2;
    for (int is_inside = 0; is_inside < 2; is_inside++) {
        canvas->pen(canvas,
                    (mm_pen){is_inside ? MM_WHITE : context->setup->style->ink, MM_FILL, 0});
        mm_draw_circle(canvas, middle, radius - is_inside * line);
    }
    const mm_number number =
        mm_decimal(MM_MIN(place * work->step, context->document->original_count), 0);
    mm_type type = mm_type_for(context, MM_HOW_TO_TYPE);
    type.alignment = MM_CENTERED;
    type.size = 0.85 * radius;
    type.size =
        fmax(type.size * fmin(1.5 * radius / mm_text_width(&context->setter, number.text, type), 1),
             mm_least_type(&context->setter));
    mm_set_text_about(&context->setter, number.text, type, middle);
}

static void draw_chart(const chart *work)
{
    const mm_page_context *context = work->context;
    const double line = fmax(1.4 * context->scale, MM_THINNEST_LINE);
    const mm_color surface =
        context->setup->art == MM_COLOR_ART ? (mm_color){255, 226, 150, 255} : MM_WHITE;
    draw_road(work, (mm_pen){context->setup->style->ink, MM_ROUND_TIP, ROAD_WIDTH * work->side});
    draw_road(work,
              (mm_pen){surface, MM_ROUND_TIP, fmax(ROAD_WIDTH * work->side - 2 * line, line)});
    for (uint32_t place = 1; place + 1 < work->places; place++)
        draw_number(work, place, line);
    if (context->setup->ornament_count > 0)
        mm_draw_ornament(context, 0, middle_of(work, 0), 1.15 * work->side);
    const mm_motif *cup = mm_motif_for_emoji("trophy");
    const mm_brush brush = mm_page_brush(context);
    mm_draw_motif(cup, cup->color,
                  mm_box_about(middle_of(work, work->places - 1),
                               mm_size_by_aspect(MM_MOTIF_WIDTH / cup->height, 1.1 * work->side)),
                  false, &brush);
}

void mm_draw_progress_page(const mm_page_context *context)
{
    mm_box box = mm_has_page_scenery(context)
                     ? mm_draw_page_panel(context, mm_part_of_frame(context, 0, 0.2).high.y,
                                          mm_part_of_frame(context, 0.02, 0.93))
                     : context->frame;
    mm_stack_text(context, mm_word(context, "progress"),
                  mm_type_for(context, MM_CHAPTER_TITLE_TYPE), 0.15 * mm_box_height(box), 4, &box);
    mm_type plain = mm_type_at(context, MM_HOW_TO_TYPE, 15);
    plain.alignment = MM_CENTERED;
    mm_stack_text(context, mm_word(context, "how-to-progress"), plain, 0.25 * mm_box_height(box),
                  10, &box);
    const chart made = chart_in(context, box);
    if (made.side > 0) /* very large type may leave it no room */
        draw_chart(&made);
}
