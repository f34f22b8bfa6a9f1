#include "pdf_content.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Readers slow down badly on one enormous path. */
enum { MOST_SUBPATHS = 1000 };

static void put_operator(mm_pdf_content *pdf, const mm_point *points, size_t count, char name)
{
    const unsigned places = pdf->is_coarse ? 1 : 2;
    const double steps = pdf->is_coarse ? 10 : 100;
    char *out = mm_sink_reserve(&pdf->sink);
    if (!out)
        return;
    for (size_t i = 0; i < count; i++) {
        out = mm_put_fixed(out, mm_nearest(points[i].x * steps), places);
        *out++ = ' ';
        out = mm_put_fixed(out, mm_nearest((pdf->page_height - points[i].y) * steps), places);
        *out++ = ' ';
    }
    *out++ = name;
    *out++ = '\n';
    mm_sink_advance(&pdf->sink, out);
    pdf->at = points[count - 1];
}

/* A tint is deepened, in its own hue, until its strongest ink is enough for the press. */
static mm_color deepened(mm_color color, uint8_t least_ink)
{
    const int ink = 255 - MM_MIN(MM_MIN(color.red, color.green), color.blue);
    if (ink == 0 || ink >= least_ink)
        return color;
    return (mm_color){(uint8_t)(255 - (255 - color.red) * least_ink / ink),
                      (uint8_t)(255 - (255 - color.green) * least_ink / ink),
                      (uint8_t)(255 - (255 - color.blue) * least_ink / ink), color.alpha};
}

/* Grays are DeviceGray, which is what a black-and-white press wants. */
static void put_color(mm_pdf_content *pdf, mm_color color, bool for_strokes)
{
    static const char *const operators[][2] = {
        [1] = {"g\n", "G\n"}, [3] = {"rg\n", "RG\n"}, [4] = {"k\n", "K\n"}};
    color = deepened(color, pdf->least_ink);
    const size_t count = mm_is_gray(color) ? 1 : pdf->is_cmyk ? 4 : 3;
    uint8_t levels[4] = {color.red, color.green, color.blue};
    if (count == 4)
        mm_separate(color, levels);
    for (size_t i = 0; i < count; i++)
        mm_sink_format(&pdf->sink, "%s ", mm_decimal(levels[i] / 255.0, 3).text);
    mm_sink_text(&pdf->sink, operators[count][for_strokes]);
}

static void paint(mm_pdf_content *pdf)
{
    if (pdf->unpainted)
        mm_sink_text(&pdf->sink, pdf->pen.tip == MM_FILL   ? "f\n"
                                 : pdf->pen.tip == MM_CLIP ? "W n\n"
                                                           : "S\n");
    else if (pdf->pen.tip == MM_CLIP) /* a clip with no shape hides everything */
        mm_sink_text(&pdf->sink, "0 0 0 0 re W n\n");
    pdf->unpainted = 0;
    pdf->pen.tip = pdf->pen.tip == MM_CLIP ? MM_FILL : pdf->pen.tip;
}

static void on_group(mm_canvas *canvas, const char *name)
{
    mm_pdf_content *pdf = (mm_pdf_content *)canvas;
    paint(pdf);
    if (pdf->group_is_clipped)
        mm_sink_text(&pdf->sink, "Q\n");
    pdf->group_is_clipped = false;
    pdf->in_group = name != NULL;
    pdf->is_coarse = name && strcmp(name, MM_GROUND_GROUP) == 0;
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    mm_pdf_content *pdf = (mm_pdf_content *)canvas;
    paint(pdf);
    pdf->pen = pen;
    pdf->pen_is_set = pen.tip == MM_CLIP;
    if (pen.tip == MM_CLIP && pdf->in_group && !pdf->group_is_clipped) {
        mm_sink_text(&pdf->sink, "q\n");
        pdf->group_is_clipped = true;
    }
}

static void on_move(mm_canvas *canvas, mm_point to)
{
    mm_pdf_content *pdf = (mm_pdf_content *)canvas;
    if (pdf->unpainted == MOST_SUBPATHS)
        paint(pdf);
    if (!pdf->pen_is_set) {
        put_color(pdf, pdf->pen.color, mm_strokes(pdf->pen.tip));
        if (mm_strokes(pdf->pen.tip))
            mm_sink_format(&pdf->sink, "%s w %s\n",
                           mm_decimal(fmax(pdf->pen.width, pdf->least_line), 3).text,
                           pdf->pen.tip == MM_ROUND_TIP ? "1 J 1 j" : "2 J 0 j");
        pdf->pen_is_set = true;
    }
    pdf->unpainted++;
    put_operator(pdf, &to, 1, 'm');
}

static void on_contour(mm_canvas *canvas, mm_point to)
{
    put_operator((mm_pdf_content *)canvas, &to, 1, 'm');
}

static void on_line(mm_canvas *canvas, mm_point to)
{
    put_operator((mm_pdf_content *)canvas, &to, 1, 'l');
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    put_operator((mm_pdf_content *)canvas, (mm_point[]){first, second, to}, 3, 'c');
}

/* PDF has no arcs. A cubic for each eighth of a turn is true to 4 parts in a million. */
static void on_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    mm_point from = ((mm_pdf_content *)canvas)->at;
    const double sweep = mm_angle_between(center, from, to);
    const int pieces = fabs(sweep) > MM_PI / 4 ? 2 : 1;
    const double handle = tan(sweep / pieces / 4) * 4 / 3;
    for (int piece = 1; piece <= pieces; piece++) {
        const mm_point end = piece == pieces ? to : mm_turn_about(center, from, sweep / 2);
        on_curve(canvas, mm_offset(from, mm_right_of(mm_minus(from, center)), handle),
                 mm_offset(end, mm_right_of(mm_minus(end, center)), -handle), end);
        from = end;
    }
}

static void on_image(mm_canvas *canvas, const mm_image *image, mm_box box)
{
    mm_pdf_content *pdf = (mm_pdf_content *)canvas;
    mm_pdf_stream *stream = &pdf->stream;
    paint(pdf);
    const mm_image **images = mm_grow(pdf->sink.task, stream->images, &stream->image_capacity,
                                      stream->image_count + 1, sizeof(const mm_image *));
    if (!images)
        return;
    stream->images = images;
    images[stream->image_count++] = image;
    mm_sink_format(&pdf->sink, "q %s 0 0 %s %s %s cm /I%" PRIX64 " Do Q\n",
                   mm_decimal(mm_box_width(box), 2).text, mm_decimal(mm_box_height(box), 2).text,
                   mm_decimal(box.low.x, 2).text, mm_decimal(pdf->page_height - box.high.y, 2).text,
                   image->hash);
}

static void on_figure(mm_canvas *canvas, const mm_figure *figure, mm_transform transform)
{
    mm_pdf_content *pdf = (mm_pdf_content *)canvas;
    mm_pdf_stream *stream = &pdf->stream;
    paint(pdf);
    const mm_figure **figures = mm_grow(pdf->sink.task, stream->figures, &stream->figure_capacity,
                                        stream->figure_count + 1, sizeof(const mm_figure *));
    if (!figures)
        return;
    stream->figures = figures;
    figures[stream->figure_count++] = figure;
    put_color(pdf, pdf->pen.color, false);
    mm_sink_format(&pdf->sink, "q %s 0 0 %s %s %s cm /P%" PRIX64 " Do Q\n",
                   mm_decimal(transform.scale.x, 6).text, mm_decimal(transform.scale.y, 6).text,
                   mm_decimal(transform.shift.x, 2).text,
                   mm_decimal(pdf->page_height - transform.shift.y, 2).text, figure->hash);
}

static void on_text(mm_canvas *canvas, const mm_glyph *glyphs, size_t count, mm_point baseline,
                    double size, mm_color color)
{
    mm_pdf_content *pdf = (mm_pdf_content *)canvas;
    paint(pdf);
    pdf->pen_is_set = false;
    put_color(pdf, color, false);
    mm_pdf_put_line(&pdf->sink, glyphs, count,
                    (mm_point){baseline.x, pdf->page_height - baseline.y}, size);
    for (size_t i = 0; i < count; i++)
        mm_glyph_list_add(&pdf->stream.glyphs, glyphs[i], pdf->sink.task);
}

void mm_pdf_content_begin(mm_pdf_content *content, mm_page_box box, mm_task *task)
{
    *content = (mm_pdf_content){.canvas = {on_group, on_pen, on_move, on_contour, on_line, on_arc,
                                           on_curve, on_image, on_text, on_figure},
                                .sink = {.task = task},
                                .page_height = box.trim.y};
    /* This also keeps a blank page's stream from being empty, of which readers complain. */
    mm_sink_text(&content->sink, "q\n");
    if (box.sheet.low.y < 0)
        mm_sink_format(&content->sink, "1 0 0 1 %s %s cm\n", mm_decimal(-box.sheet.low.x, 3).text,
                       mm_decimal(-box.sheet.low.y, 3).text);
}

void mm_pdf_content_draw_form(mm_pdf_content *content, const mm_figure *figure)
{
    content->pen_is_set = true;
    mm_recording_draw(&figure->paths, (mm_transform){{1, 1}, {0, 0}}, &content->canvas);
}

mm_pdf_stream mm_pdf_content_end(mm_pdf_content *content, uint32_t page)
{
    on_group(&content->canvas, NULL);
    mm_sink_text(&content->sink, "Q\n");
    content->stream.content = mm_deflate(&content->sink, 1);
    content->stream.page = page;
    return content->stream;
}

void mm_pdf_stream_free(mm_pdf_stream *stream)
{
    free(stream->content.data);
    free(stream->images);
    free(stream->figures);
    free(stream->glyphs.items);
}
