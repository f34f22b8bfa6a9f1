#include "freehand.h"

#include "random.h"

#define LONGEST_STRAIGHT 0.2 /* by the box's width */

static mm_point moved(const mm_freehand *self, mm_point at)
{
    const double width = mm_box_width(self->box);
    const double height = mm_box_height(self->box);
    const double across = 2 * (at.x - self->box.low.x) / width - 1;
    const double up = (self->box.high.y - at.y) / height;
    const double midway = 4 * up * (1 - up);
    return (mm_point){
        at.x + width * (self->lean * up * up + (self->bow + self->belly * across) * midway),
        at.y +
            height * up * (self->sag * across * across + fabs(self->tilt) + self->tilt * across)};
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    mm_canvas *to = ((mm_freehand *)canvas)->to;
    to->pen(to, pen);
}

static void on_move(mm_canvas *canvas, mm_point to)
{
    mm_freehand *self = (mm_freehand *)canvas;
    self->to->move(self->to, moved(self, self->at = to));
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    mm_freehand *self = (mm_freehand *)canvas;
    self->to->curve(self->to, moved(self, first), moved(self, second), moved(self, self->at = to));
}

static void on_line(mm_canvas *canvas, mm_point to)
{
    mm_freehand *self = (mm_freehand *)canvas;
    if (mm_distance(self->at, to) > LONGEST_STRAIGHT * mm_box_width(self->box))
        on_curve(canvas, mm_between(self->at, to, 1.0 / 3), mm_between(self->at, to, 2.0 / 3), to);
    else
        self->to->line(self->to, moved(self, self->at = to));
}

/* From -1 to 1. */
static double chance(uint64_t manner, unsigned index)
{
    return (double)(manner >> 8 * index & 255) / 127.5 - 1;
}

mm_freehand mm_freehand_begin(mm_canvas *to, mm_box box, double most, uint64_t manner)
{
    manner = mm_mix(manner);
    return (mm_freehand){{.pen = on_pen, .move = on_move, .line = on_line, .curve = on_curve},
                         to,
                         box,
                         .lean = 0.7 * most * chance(manner, 0),
                         .bow = 0.3 * most * chance(manner, 1),
                         .belly = 0.3 * most * chance(manner, 2),
                         .sag = 0.2 * most * (1 + chance(manner, 3)),
                         .tilt = 0.3 * most * chance(manner, 4)};
}
