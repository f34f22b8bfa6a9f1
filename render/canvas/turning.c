#include "turning.h"

static mm_canvas *target_of(mm_canvas *canvas)
{
    return ((mm_turning *)canvas)->to;
}

static mm_point placed(const mm_canvas *canvas, mm_point point)
{
    const mm_turning *self = (const mm_turning *)canvas;
    return mm_offset(mm_offset(self->origin, self->unit, point.x), mm_right_of(self->unit),
                     self->stretch * point.y);
}

static void on_group(mm_canvas *canvas, const char *name)
{
    target_of(canvas)->group(target_of(canvas), name);
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    const mm_turning *self = (const mm_turning *)canvas;
    if (self->outline.width > 0)
        pen = (mm_pen){self->outline.color.alpha ? self->outline.color : pen.color,
                       self->outline.tip, self->outline.width};
    pen.width *= hypot(self->unit.x, self->unit.y);
    pen.tip = pen.tip == MM_SQUARE_TIP && self->unit.y != 0 ? MM_ROUND_TIP : pen.tip;
    self->to->pen(self->to, pen);
}

static void on_move(mm_canvas *canvas, mm_point to)
{
    target_of(canvas)->move(target_of(canvas), placed(canvas, to));
}

static void on_contour(mm_canvas *canvas, mm_point to)
{
    const mm_turning *self = (const mm_turning *)canvas;
    (self->outline.width > 0 ? self->to->move : self->to->contour)(self->to, placed(canvas, to));
}

static void on_line(mm_canvas *canvas, mm_point to)
{
    target_of(canvas)->line(target_of(canvas), placed(canvas, to));
}

static void on_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    target_of(canvas)->arc(target_of(canvas), placed(canvas, center), placed(canvas, to));
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    target_of(canvas)->curve(target_of(canvas), placed(canvas, first), placed(canvas, second),
                             placed(canvas, to));
}

static void on_image(mm_canvas *canvas, const mm_image *image, mm_box box)
{
    const mm_turning *self = (const mm_turning *)canvas;
    const double scale = hypot(self->unit.x, self->unit.y) / 2;
    const mm_point center = placed(canvas, mm_offset(box.low, mm_minus(box.high, box.low), 0.5));
    self->to->image(self->to, image,
                    mm_box_grow((mm_box){center, center}, scale * mm_box_width(box),
                                scale * mm_box_height(box)));
}

mm_turning mm_turning_begin(mm_canvas *to, mm_point origin, double angle, double scale)
{
    return (mm_turning){.canvas = {on_group, on_pen, on_move, on_contour, on_line, on_arc, on_curve,
                                   on_image, NULL, NULL},
                        .to = to,
                        .origin = origin,
                        .unit = {scale * cos(angle), scale * sin(angle)},
                        .stretch = 1};
}
