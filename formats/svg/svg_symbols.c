#include "svg_symbols.h"

#include <inttypes.h>
#include <stdlib.h>

/* False if it was there already. */
static bool add_name(mm_svg_symbols *self, uint64_t name)
{
    for (size_t i = 0; i < self->count; i++)
        if (self->defined[i] == name)
            return false;
    if (self->count < MM_MOST_SYMBOLS)
        self->defined[self->count++] = name;
    return true;
}

static void put_symbol(mm_svg_symbols *self, const char *shape)
{
    const mm_svg_canvas *svg = self->svg;
    const uint64_t name = mm_svg_name(shape) >> 24; /* 40 bits tell a page's shapes apart */
    if (add_name(self, name)) {
        mm_sink_format(svg->sink, "<defs><path id=\"m%" PRIx64 "\" stroke=\"none\" d=\"", name);
        mm_sink_text(svg->sink, shape);
        mm_sink_text(svg->sink, "\"/></defs>\n");
    }
    mm_sink_format(svg->sink, "<use href=\"#m%" PRIx64 "\" x=\"%s\" y=\"%s\"", name,
                   mm_decimal(self->origin.x, svg->path.decimals).text,
                   mm_decimal(self->origin.y, svg->path.decimals).text);
    if (!mm_same_color(svg->pen.color, svg->shared.color))
        mm_svg_put_color(svg->sink, "fill", svg->pen.color, svg->shared.color);
    mm_sink_text(svg->sink, "/>");
}

/* Returns the SVG's own canvas. */
static mm_canvas *end_shape(mm_svg_symbols *self)
{
    if (self->path.bytes) {
        mm_svg_path_close(&self->path, &self->shape);
        char *shape = mm_sink_take(&self->shape);
        if (shape)
            put_symbol(self, shape);
        free(shape);
        self->path.bytes = 0;
    }
    return &self->svg->canvas;
}

/* Translucent shapes stay in one path, or joined letters would be darker where they overlap. */
static bool uses_symbols(const mm_svg_symbols *self)
{
    return self->svg->pen.tip == MM_FILL && !mm_is_translucent(self->svg->pen.color);
}

static void on_move(mm_canvas *canvas, mm_point to)
{
    mm_svg_symbols *self = (mm_svg_symbols *)canvas;
    mm_canvas *target = end_shape(self);
    if (!uses_symbols(self)) {
        target->move(target, to);
        return;
    }
    self->origin = to;
    self->shape = (mm_sink){.task = self->svg->sink->task};
    mm_svg_path_move(&self->path, (mm_point){0, 0}, &self->shape);
}

static void on_contour(mm_canvas *canvas, mm_point to)
{
    mm_svg_symbols *self = (mm_svg_symbols *)canvas;
    if (!uses_symbols(self)) {
        self->svg->canvas.contour(&self->svg->canvas, to);
        return;
    }
    mm_svg_path_close(&self->path, &self->shape);
    mm_svg_path_move(&self->path, mm_minus(to, self->origin), &self->shape);
}

static void on_line(mm_canvas *canvas, mm_point to)
{
    mm_svg_symbols *self = (mm_svg_symbols *)canvas;
    if (uses_symbols(self))
        mm_svg_path_line(&self->path, mm_minus(to, self->origin), &self->shape);
    else
        self->svg->canvas.line(&self->svg->canvas, to);
}

static void on_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    mm_svg_symbols *self = (mm_svg_symbols *)canvas;
    if (uses_symbols(self))
        mm_svg_path_arc(&self->path, mm_minus(center, self->origin), mm_minus(to, self->origin),
                        &self->shape);
    else
        self->svg->canvas.arc(&self->svg->canvas, center, to);
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    mm_svg_symbols *self = (mm_svg_symbols *)canvas;
    if (uses_symbols(self))
        mm_svg_path_curve(&self->path, mm_minus(first, self->origin),
                          mm_minus(second, self->origin), mm_minus(to, self->origin), &self->shape);
    else
        self->svg->canvas.curve(&self->svg->canvas, first, second, to);
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    mm_canvas *target = end_shape((mm_svg_symbols *)canvas);
    target->pen(target, pen);
}

static void on_group(mm_canvas *canvas, const char *name)
{
    mm_canvas *target = end_shape((mm_svg_symbols *)canvas);
    target->group(target, name);
}

static void on_image(mm_canvas *canvas, const mm_image *image, mm_box box)
{
    mm_canvas *target = end_shape((mm_svg_symbols *)canvas);
    target->image(target, image, box);
}

mm_svg_symbols mm_svg_symbols_begin(mm_svg_canvas *svg)
{
    return (mm_svg_symbols){.canvas = {on_group, on_pen, on_move, on_contour, on_line, on_arc,
                                       on_curve, on_image, NULL, NULL},
                            .svg = svg,
                            .path = svg->path};
}
