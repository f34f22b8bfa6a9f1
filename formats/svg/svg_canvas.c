#include "svg_canvas.h"

#include "figure.h"
#include "png_encoder.h"
#include "random.h"

#include <inttypes.h>
#include <stdlib.h>

/* libxml2, and so librsvg, gives up on a file of many long attributes. */
enum { MOST_PATH_BYTES = 24000 };

/* Older readers know only the `href` of XLink. */
#define XLINK_HREF "xmlns:xlink=\"http://www.w3.org/1999/xlink\" xlink:href=\""

void mm_svg_put_color(mm_sink *sink, const char *attribute, mm_color color, mm_color inherited)
{
    if (mm_same_color(color, MM_CURRENT_PAPER))
        mm_sink_format(
            sink,
            " %s=\"#ffffff\" style=\"%s:oklch(from currentColor clamp(.2,(.6 - l)*99,1) 0 0)\"",
            attribute, attribute);
    else if (mm_is_current(color))
        mm_sink_format(sink, " %s=\"currentColor\"", attribute);
    else
        mm_sink_format(sink, " %s=\"#%02x%02x%02x\"", attribute, color.red, color.green,
                       color.blue);
    if (mm_is_translucent(color) || mm_is_translucent(inherited))
        mm_sink_format(sink, " %s-opacity=\"%s\"", attribute,
                       mm_decimal(mm_is_translucent(color) ? color.alpha / 255.0 : 1, 3).text);
}

static void close_contour(mm_svg_canvas *svg)
{
    if (svg->path.bytes && !mm_strokes(svg->pen.tip))
        mm_svg_path_close(&svg->path, svg->sink);
}

/* The dashes are only in the animation, so that a viewer without any shows the whole line. */
static void end_path(mm_svg_canvas *svg)
{
    close_contour(svg);
    if (svg->path.bytes && svg->seconds > 0 && mm_strokes(svg->pen.tip))
        mm_sink_format(
            svg->sink,
            "\" pathLength=\"100\"><animate attributeName=\"stroke-dasharray\" from=\"0 200\" "
            "to=\"101 200\" dur=\"%ss\" fill=\"freeze\"/></path>\n",
            mm_decimal(svg->seconds, 1).text);
    else if (svg->path.bytes)
        mm_sink_text(svg->sink, "\"/>\n");
    svg->path.bytes = 0;
}

static void put_stroke_style(const mm_svg_canvas *svg, mm_pen pen, mm_pen inherited)
{
    if (pen.width != inherited.width)
        mm_sink_format(svg->sink, " stroke-width=\"%s\"",
                       mm_decimal(pen.width, MM_MAX(svg->path.decimals + 1, 3)).text);
    if (pen.tip != inherited.tip)
        mm_sink_format(svg->sink, " stroke-linecap=\"%s\" stroke-linejoin=\"%s\"",
                       pen.tip == MM_SQUARE_TIP ? "square" : "round",
                       pen.tip == MM_SQUARE_TIP ? "miter" : "round");
}

static void begin_path(mm_svg_canvas *svg)
{
    const mm_pen pen = svg->pen;
    mm_sink_text(svg->sink, mm_strokes(pen.tip)       ? "<path fill=\"none\""
                            : svg->shared.color.alpha ? "<path stroke=\"none\""
                                                      : "<path");
    if (pen.tip != MM_CLIP && !mm_same_color(pen.color, svg->shared.color))
        mm_svg_put_color(svg->sink, pen.tip == MM_FILL ? "fill" : "stroke", pen.color,
                         svg->shared.color);
    if (mm_strokes(pen.tip))
        put_stroke_style(svg, pen, svg->shared);
    mm_sink_text(svg->sink, " d=\"");
}

static void on_contour(mm_canvas *canvas, mm_point to)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    (svg->path.bytes ? close_contour : begin_path)(svg);
    mm_svg_path_move(&svg->path, to, svg->sink);
}

static void on_move(mm_canvas *canvas, mm_point to)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    if (svg->path.bytes > MOST_PATH_BYTES)
        end_path(svg);
    on_contour(canvas, to);
}

static void on_line(mm_canvas *canvas, mm_point to)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    mm_svg_path_line(&svg->path, to, svg->sink);
}

static void on_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    mm_svg_path_arc(&svg->path, center, to, svg->sink);
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    mm_svg_path_curve(&svg->path, first, second, to, svg->sink);
}

uint64_t mm_svg_name(const char *shape)
{
    uint64_t hash = 0;
    for (const char *c = shape; *c; c++)
        hash = mm_hash(hash, (unsigned char)*c);
    return hash;
}

static void apply_clip(mm_svg_canvas *svg)
{
    svg->sink = svg->set_aside;
    svg->set_aside = NULL;
    char *shape = mm_sink_take(&svg->clip);
    if (!shape)
        return;
    const uint64_t hash = mm_svg_name(shape);
    mm_sink_format(svg->sink, "<clipPath id=\"maze-%" PRIx64 "\">\n", hash);
    mm_sink_text(svg->sink, shape);
    mm_sink_format(svg->sink, "</clipPath>\n<g clip-path=\"url(#maze-%" PRIx64 ")\">\n", hash);
    svg->clips++;
    free(shape);
}

static void finish_pen(mm_svg_canvas *svg)
{
    end_path(svg);
    if (svg->set_aside)
        apply_clip(svg);
}

static void end_clips(mm_svg_canvas *svg, unsigned kept)
{
    for (; svg->clips > kept; svg->clips--)
        mm_sink_text(svg->sink, "</g>\n");
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    finish_pen(svg);
    svg->pen = pen;
    if (pen.tip == MM_CLIP) {
        svg->clip = (mm_sink){.task = svg->sink->task};
        svg->set_aside = svg->sink;
        svg->sink = &svg->clip;
    }
}

static void put_base64(mm_sink *sink, const uint8_t *bytes, size_t size)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        const size_t count = MM_MIN(size - at, 3);
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)bytes[at + i] << (16 - 8 * i);
        char group[] = "====";
        for (size_t i = 0; i <= count; i++)
            group[i] = digits[bits >> (18 - 6 * i) & 63];
        mm_sink_write(sink, group, 4);
    }
}

static void on_image(mm_canvas *canvas, const mm_image *image, mm_box box)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    finish_pen(svg);
    mm_sink png = {.task = svg->sink->task};
    if (mm_encode_png(image, &png)) {
        mm_sink_format(svg->sink, "<image x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\"",
                       mm_decimal(box.low.x, svg->path.decimals).text,
                       mm_decimal(box.low.y, svg->path.decimals).text,
                       mm_decimal(mm_box_width(box), svg->path.decimals).text,
                       mm_decimal(mm_box_height(box), svg->path.decimals).text);
        mm_sink_text(svg->sink,
                     " preserveAspectRatio=\"none\" " XLINK_HREF "data:image/png;base64,");
        put_base64(svg->sink, (const uint8_t *)png.bytes, png.used);
        mm_sink_text(svg->sink, "\"/>\n");
    }
    free(png.bytes);
}

/* Its paths take their fill from the elements round them, unless it has pens. */
static void put_figure(mm_svg_canvas *svg, const mm_figure *figure)
{
    mm_svg_canvas paths = mm_svg_canvas_begin(svg->sink, 0);
    mm_sink_format(svg->sink, "<g id=\"maze-%" PRIx64 "\">\n", figure->hash);
    mm_recording_draw(&figure->paths, (mm_transform){{1, 1}, {0, 0}}, &paths.canvas);
    mm_svg_canvas_end(&paths);
    mm_sink_text(svg->sink, "</g>");
    if (svg->figure_count < MM_MOST_SVG_FIGURES)
        svg->figures[svg->figure_count++] = figure->hash;
}

/* It is written where it is first drawn, since some cutters know no <use>. */
static void on_figure(mm_canvas *canvas, const mm_figure *figure, mm_transform transform)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    finish_pen(svg);
    mm_sink_text(svg->sink, "<g stroke=\"none\"");
    if (!mm_same_color(svg->pen.color, svg->shared.color))
        mm_svg_put_color(svg->sink, "fill", svg->pen.color, svg->shared.color);
    mm_sink_format(svg->sink, " transform=\"matrix(%s 0 0 %s %s %s)\">",
                   mm_decimal(transform.scale.x, 6).text, mm_decimal(transform.scale.y, 6).text,
                   mm_decimal(transform.shift.x, svg->path.decimals).text,
                   mm_decimal(transform.shift.y, svg->path.decimals).text);
    size_t known = 0;
    while (known < svg->figure_count && svg->figures[known] != figure->hash)
        known++;
    if (known < svg->figure_count)
        mm_sink_format(svg->sink, "<use " XLINK_HREF "#maze-%" PRIx64 "\"/>", figure->hash);
    else
        put_figure(svg, figure);
    mm_sink_text(svg->sink, "</g>\n");
}

/* Pages find a group by its class; editors and plotters, as a layer with a label. */
static void on_group(mm_canvas *canvas, const char *name)
{
    mm_svg_canvas *svg = (mm_svg_canvas *)canvas;
    finish_pen(svg);
    if (name) {
        svg->outer_clips = svg->clips;
        mm_sink_format(svg->sink, "<g class=\"maze-%s\"", name);
        if (svg->has_layers)
            mm_sink_format(svg->sink, " inkscape:label=\"%s\" inkscape:groupmode=\"layer\"", name);
        if (svg->shared.color.alpha) {
            mm_svg_put_color(svg->sink, "fill", svg->shared.color, MM_BLACK);
            mm_svg_put_color(svg->sink, "stroke", svg->shared.color, MM_BLACK);
        }
        put_stroke_style(svg, svg->shared, (mm_pen){.tip = MM_FILL});
        mm_sink_text(svg->sink, ">\n");
    } else {
        end_clips(svg, svg->outer_clips);
        mm_sink_text(svg->sink, "</g>\n");
    }
}

void mm_svg_canvas_end(mm_svg_canvas *svg)
{
    finish_pen(svg);
    end_clips(svg, 0);
}

mm_svg_canvas mm_svg_canvas_begin(mm_sink *sink, unsigned decimals)
{
    return (mm_svg_canvas){.canvas = {.group = on_group,
                                      .pen = on_pen,
                                      .move = on_move,
                                      .contour = on_contour,
                                      .line = on_line,
                                      .arc = on_arc,
                                      .curve = on_curve,
                                      .image = on_image,
                                      .figure = on_figure},
                           .sink = sink,
                           .has_layers = true,
                           .path = mm_svg_path_begin(decimals)};
}
