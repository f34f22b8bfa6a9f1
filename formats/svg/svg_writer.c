/* SVG with presentation attributes only, and no ids, so that it survives editors and cutters, and
 * several can share a page. */
#include "format.h"
#include "layers.h"

#include <stdlib.h>

/* libxml2, and so librsvg, gives up on a file of many long attributes. */
enum { MOST_PATH_BYTES = 24000 };

typedef struct {
    mm_canvas canvas;
    mm_sink *sink;
    mm_pen pen;
    unsigned decimals;
    double scale;      /* 10^decimals */
    size_t path_bytes; /* 0 while no path is open */
    int64_t x, y;      /* scaled; steps are taken between rounded points, so no error builds up */
} svg_canvas;

static void put_color(mm_sink *sink, const char *attribute, mm_color color)
{
    mm_sink_format(sink, " %s=\"#%02x%02x%02x\"", attribute, color.red, color.green, color.blue);
}

static void end_path(svg_canvas *svg)
{
    if (svg->path_bytes)
        mm_sink_text(svg->sink, "\"/>\n");
    svg->path_bytes = 0;
}

static void begin_path(svg_canvas *svg)
{
    const mm_pen pen = svg->pen;
    mm_sink_text(svg->sink, pen.tip == MM_FILL ? "<path" : "<path fill=\"none\"");
    put_color(svg->sink, pen.tip == MM_FILL ? "fill" : "stroke", pen.color);
    if (pen.tip != MM_FILL)
        mm_sink_format(svg->sink, " stroke-width=\"%s\" stroke-linecap=\"%s\"",
                       mm_decimal(pen.width, svg->decimals + 1).text,
                       pen.tip == MM_SQUARE_TIP ? "square" : "round\" stroke-linejoin=\"round");
    mm_sink_text(svg->sink, " d=\"");
    svg->x = svg->y = 0;
}

static void put_command(svg_canvas *svg, char command, const int64_t *numbers, size_t count)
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

static void measure(const svg_canvas *svg, mm_point to, int64_t step[2])
{
    step[0] = mm_nearest(to.x * svg->scale) - svg->x;
    step[1] = mm_nearest(to.y * svg->scale) - svg->y;
}

static void advance(svg_canvas *svg, mm_point to, int64_t step[2])
{
    measure(svg, to, step);
    svg->x += step[0];
    svg->y += step[1];
}

static void on_move(mm_canvas *canvas, mm_point to)
{
    svg_canvas *svg = (svg_canvas *)canvas;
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
    svg_canvas *svg = (svg_canvas *)canvas;
    int64_t step[2];
    advance(svg, to, step);
    put_command(svg, 'm', step, 2);
}

static void on_line(mm_canvas *canvas, mm_point to)
{
    svg_canvas *svg = (svg_canvas *)canvas;
    int64_t step[2];
    advance(svg, to, step);
    if (step[0] && step[1])
        put_command(svg, 'l', step, 2);
    else
        put_command(svg, step[1] ? 'v' : 'h', step[1] ? step + 1 : step, 1);
}

static void on_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    svg_canvas *svg = (svg_canvas *)canvas;
    const mm_point from = {(double)svg->x / svg->scale, (double)svg->y / svg->scale};
    const int64_t radius = mm_nearest(mm_distance(center, to) * svg->scale);
    int64_t numbers[7] = {radius, radius, 0, 0,
                          mm_angle_between(center, from, to) > 0 ? (int64_t)svg->scale : 0};
    advance(svg, to, numbers + 5);
    put_command(svg, 'a', numbers, MM_COUNT(numbers));
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    svg_canvas *svg = (svg_canvas *)canvas;
    int64_t numbers[6];
    measure(svg, first, numbers);
    measure(svg, second, numbers + 2);
    advance(svg, to, numbers + 4);
    put_command(svg, 'c', numbers, MM_COUNT(numbers));
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    svg_canvas *svg = (svg_canvas *)canvas;
    end_path(svg);
    svg->pen = pen;
}

/* Pages find a group by its class; editors and plotters, as a layer with a label. */
static void on_group(mm_canvas *canvas, const char *name)
{
    svg_canvas *svg = (svg_canvas *)canvas;
    end_path(svg);
    if (name)
        mm_sink_format(svg->sink,
                       "<g class=\"maze-%s\" inkscape:label=\"%s\" inkscape:groupmode=\"layer\">\n",
                       name, name);
    else
        mm_sink_text(svg->sink, "</g>\n");
}

static void put_element(mm_sink *sink, const char *tag, const char *text)
{
    mm_sink_format(sink, "<%s>", tag);
    for (; *text; text++) {
        const char *entity = *text == '&'   ? "&amp;"
                             : *text == '<' ? "&lt;"
                             : *text == '>' ? "&gt;"
                                            : NULL;
        mm_sink_write(sink, entity ? entity : text, entity ? strlen(entity) : 1);
    }
    mm_sink_format(sink, "</%s>\n", tag);
}

/* The size is given in a physical unit where the user gave one. */
static mm_unit size_unit(const mm_look *look)
{
    const mm_unit unit = look->width.unit    ? look->width.unit
                         : look->height.unit ? look->height.unit
                                             : look->cell.unit;
    return unit == MM_MM || unit == MM_CM   ? MM_MM
           : unit == MM_IN || unit == MM_PT ? MM_IN
                                            : MM_UNSET;
}

static void put_head(const mm_subject *subject, const mm_layout *layout, mm_sink *sink)
{
    const mm_unit unit = size_unit(&subject->look);
    const double px = unit ? mm_length_in((mm_length){1, unit}, 96, 96) : 1;
    const mm_number width = mm_decimal(layout->width, 3);
    const mm_number height = mm_decimal(layout->height, 3);
    mm_sink_text(sink, "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                       "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\"");
    mm_sink_format(sink, " width=\"%s%s\" height=\"%s%s\" viewBox=\"0 0 %s %s\" role=\"img\">\n",
                   mm_decimal(layout->width / px, 3).text, mm_unit_name(unit),
                   mm_decimal(layout->height / px, 3).text, mm_unit_name(unit), width.text,
                   height.text);
    put_element(sink, "title",
                subject->title           ? subject->title
                : subject->look.solution ? "Maze with its solution"
                                         : "Maze");
    if (subject->caption.text && *subject->caption.text)
        put_element(sink, "desc", subject->caption.text);
    if (*subject->command)
        put_element(sink, "metadata", subject->command);
    if (subject->look.background.alpha) {
        mm_sink_format(sink, "<rect width=\"%s\" height=\"%s\"", width.text, height.text);
        put_color(sink, "fill", subject->look.background);
        mm_sink_text(sink, "/>\n");
    }
}

static const mm_medium screen = {.kind = MM_SCREEN};

static bool write_svg(const mm_subject *subject, mm_sink *sink)
{
    mm_scene scene;
    if (mm_scene_init(&scene, subject->maze, &subject->look, &screen, NULL, sink->task) &&
        mm_scene_add_caption(&scene, subject->caption, sink->task)) {
        const bool fine = scene.layout.cell < 2;
        svg_canvas svg = {.canvas = {.group = on_group,
                                     .pen = on_pen,
                                     .move = on_move,
                                     .contour = on_contour,
                                     .line = on_line,
                                     .arc = on_arc,
                                     .curve = on_curve},
                          .sink = sink,
                          .decimals = fine ? 4 : 2,
                          .scale = fine ? 1e4 : 1e2};
        put_head(subject, &scene.layout, sink);
        mm_scene_draw(&scene, &svg.canvas,
                      (mm_box){{0, 0}, {scene.layout.width, scene.layout.height}}, sink->task);
        mm_sink_text(sink, "</svg>\n");
    }
    mm_scene_free(&scene);
    return mm_ok(sink->task);
}

static bool check(const mm_forecast *forecast, mm_task *task)
{
    return mm_check_picture(forecast, &screen, task);
}

const mm_format mm_svg_format = {"svg", "svg",
                                 MM_PICTURE | MM_SHOWS_CAPTION | MM_SHOWS_ROUTE | MM_KEEPS_ENDS,
                                 .check = check, .write = write_svg};
