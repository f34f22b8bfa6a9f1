/* SVG: a scene with its size, title and recipe. */
#include "clues.h"
#include "format.h"
#include "layers.h"
#include "svg_canvas.h"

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
        mm_svg_put_color(sink, "fill", subject->look.background);
        mm_sink_text(sink, "/>\n");
    }
}

static const mm_medium screen = {.kind = MM_SCREEN};

static bool write_svg(const mm_subject *subject, mm_sink *sink)
{
    mm_scene scene;
    if (mm_scene_init(&scene, subject->maze, &subject->look, &screen, NULL, sink->task) &&
        mm_scene_add_text(&scene, subject->caption, sink->task)) {
        mm_svg_canvas svg = mm_svg_canvas_begin(sink, scene.layout.cell < 2 ? 4 : 2);
        put_head(subject, &scene.layout, sink);
        mm_scene_draw(&scene, &svg.canvas,
                      (mm_box){{0, 0}, {scene.layout.width, scene.layout.height}}, sink->task);
        mm_svg_canvas_end(&svg);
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
