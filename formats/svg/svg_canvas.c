#include "svg_canvas.h"

/* libxml2, and so librsvg, gives up on a file of many long attributes. */
enum { MOST_PATH_BYTES = 24000 };

void mm_svg_put_color(mm_sink *sink, const char *attribute, mm_color color)
{
    mm_sink_format(sink, " %s=\"#%02x%02x%02x\"", attribute, color.red, color.green, color.blue);
}

static void end_path(mm_svg_canvas *svg)
{
    if (svg->path_bytes)
        mm_sink_text(svg->sink, "\"/>\n");
    svg->path_bytes = 0;
}

static void begin_path(mm_svg_canvas *svg)
{
    const mm_pen pen = svg->pen;
    mm_sink_text(svg->sink, pen.tip == MM_FILL ? "<path" : "<path fill=\"none\"");
    mm_svg_put_color(svg->sink, pen.tip == MM_FILL ? "fill" : "stroke", pen.color);
    if (pen.tip != MM_FILL)
        mm_sink_format(svg->sink, " stroke-width=\"%s\" stroke-linecap=\"%s\"",
                       mm_decimal(pen.width, svg->decimals + 1).text,
                       pen.tip == MM_SQUARE_TIP ? "square" : "round\" stroke-linejoin=\"round");
    mm_sink_text(svg->sink, " d=\"");
    svg->x = svg->y = 0;
}

static void put_command(mm_svg_canvas *svg, char command, const int64_t *numbers, size_t count)
{
    char *const first = mm_sink_reserve(svg->sink);
    if (!first)
        return;
    char *out = first;
    *out++ = command;
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && numbers[i] >= 0)
            *out++ = ' ';
        /* A constant lets the usual case divide by multiplying. */
        out = svg->decimals == 2 ? mm_put_fixed(out, numbers[i], 2)
                                 : mm_put_fixed(out, numbers[i], svg->decimals);
    }
    svg->path_bytes += (size_t)(out - first);
    mm_sink_advance(svg->sink, out);
}

static void measure(const mm_svg_canvas *svg, mm_point to, int64_t step[2])
{
    step[0] = mm_nearest(to.x * svg->scale) - svg->x;
    step[1] = mm_nearest(to.y * svg->scale) - svg->y;
}

static void advance(mm_svg_canvas *svg, mm_point to, int64_t step[2])
{
    measure(svg, to, step);
    svg->x += step[0];
    svg->y += step[1];
}

static void on_move(mm_canvas *canvas, mm_point to)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    if (svg->path_bytes > MOST_PATH_BYTES)
        end_path(svg);
    const bool first = svg->path_bytes == 0;
    if (first)
        begin_path(svg);
    int64_t step[2];
    advance(svg, to, step);
    put_command(svg, first ? 'M' : 'm', step, 2);
}

static void on_contour(mm_canvas *canvas, mm_point to)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    int64_t step[2];
    advance(svg, to, step);
    put_command(svg, 'm', step, 2);
}

static void on_line(mm_canvas *canvas, mm_point to)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    int64_t step[2];
    advance(svg, to, step);
    if (step[0] && step[1])
        put_command(svg, 'l', step, 2);
    else
        put_command(svg, step[1] ? 'v' : 'h', step[1] ? step + 1 : step, 1);
}

static void on_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    const mm_point from = {(double)svg->x / svg->scale, (double)svg->y / svg->scale};
    const int64_t radius = mm_nearest(mm_distance(center, to) * svg->scale);
    int64_t numbers[7] = {radius, radius, 0, 0,
                          mm_angle_between(center, from, to) > 0 ? (int64_t)svg->scale : 0};
    advance(svg, to, numbers + 5);
    put_command(svg, 'a', numbers, MM_COUNT(numbers));
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    int64_t numbers[6];
    measure(svg, first, numbers);
    measure(svg, second, numbers + 2);
    advance(svg, to, numbers + 4);
    put_command(svg, 'c', numbers, MM_COUNT(numbers));
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    end_path(svg);
    svg->pen = pen;
}

/* Pages find a group by its class; editors and plotters, as a layer with a label. */
static void on_group(mm_canvas *canvas, const char *name)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    end_path(svg);
    if (name)
        mm_sink_format(svg->sink,
                       "<g class=\"maze-%s\" inkscape:label=\"%s\" inkscape:groupmode=\"layer\">\n",
                       name, name);
    else
        mm_sink_text(svg->sink, "</g>\n");
}

mm_svg_canvas mm_svg_canvas_begin(mm_sink *sink, unsigned decimals)
{
    return (mm_svg_canvas){.canvas = {.group = on_group,
                                      .pen = on_pen,
                                      .move = on_move,
                                      .contour = on_contour,
                                      .line = on_line,
                                      .arc = on_arc,
                                      .curve = on_curve},
                           .sink = sink,
                           .decimals = decimals,
                           .scale = pow(10, decimals)};
}
