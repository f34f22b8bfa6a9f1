#include "flattening.h"

static void on_line(mm_canvas *canvas, mm_point to)
{
    mm_flattening *self = (mm_flattening *)canvas;
    self->on_line(self, self->at, to);
    self->at = to;
}

void mm_flattening_end(mm_flattening *flattening)
{
    if (flattening->pen.tip == MM_FILL && mm_distance(flattening->at, flattening->first) > 0)
        on_line(&flattening->canvas, flattening->first);
    flattening->first = flattening->at;
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    mm_flattening_end((mm_flattening *)canvas);
    ((mm_flattening *)canvas)->pen = pen;
}

static void on_move(mm_canvas *canvas, mm_point to)
{
    mm_flattening *self = (mm_flattening *)canvas;
    mm_flattening_end(self);
    self->at = self->first = to;
}

static int pieces_for(const mm_canvas *canvas, double length)
{
    return (int)ceil(length / ((const mm_flattening *)canvas)->longest);
}

static void on_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    const mm_point from = ((mm_flattening *)canvas)->at;
    const double angle = mm_angle_between(center, from, to);
    for (int pieces = pieces_for(canvas, mm_distance(from, to)), piece = 1; piece < pieces; piece++)
        on_line(canvas, mm_turn_about(center, from, angle * piece / pieces));
    on_line(canvas, to);
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    const mm_point points[] = {((mm_flattening *)canvas)->at, first, second, to};
    const double length = fmax(mm_distance(points[0], to), mm_distance(points[0], first));
    for (int pieces = pieces_for(canvas, length), piece = 1; piece < pieces; piece++)
        on_line(canvas, mm_curve_point(points, (double)piece / pieces));
    on_line(canvas, to);
}

static void on_image(mm_canvas *canvas, const mm_image *image, mm_box box)
{
    (void)image;
    on_pen(canvas, (mm_pen){MM_BLACK, MM_FILL, 0});
    mm_draw_box(canvas, box);
}

mm_flattening mm_flattening_begin(mm_line_fn *each_line, void *context, double longest)
{
    mm_flattening made = {mm_null_canvas(), each_line, context, .longest = longest};
    made.canvas.pen = on_pen;
    made.canvas.move = made.canvas.contour = on_move;
    made.canvas.line = on_line;
    made.canvas.arc = on_arc;
    made.canvas.curve = on_curve;
    made.canvas.image = on_image;
    made.canvas.text = NULL;
    made.canvas.figure = NULL;
    return made;
}
