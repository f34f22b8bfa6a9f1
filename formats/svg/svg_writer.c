/* SVG: a scene with its size, title and recipe. */
#include "clues.h"
#include "format.h"
#include "svg_notes.h"
#include "svg_scene.h"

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
    mm_sink_text(sink, "<svg " MM_SVG_NAMESPACES);
    mm_sink_format(sink, " width=\"%s%s\" height=\"%s%s\" viewBox=\"0 0 %s %s\" role=\"img\"",
                   mm_decimal(layout->width / px, 3).text, mm_unit_name(unit),
                   mm_decimal(layout->height / px, 3).text, mm_unit_name(unit), width.text,
                   height.text);
    if (*subject->look_command) {
        mm_sink_text(sink, " " MM_SVG_LOOK_ATTRIBUTE "=\"");
        mm_put_xml_text(sink, subject->look_command);
        mm_sink_text(sink, "\"");
    }
    mm_sink_text(sink, ">\n");
    mm_put_xml_element(sink, "title",
                       subject->title           ? subject->title
                       : subject->look.solution ? "Maze with its solution"
                                                : "Maze");
    if (subject->caption.text && *subject->caption.text)
        mm_put_xml_element(sink, "desc", subject->caption.text);
    if (*subject->command)
        mm_put_xml_element(sink, "metadata", subject->command);
}

static void put_layers(const mm_scene *scene, mm_sink *sink)
{
    mm_svg_canvas svg = mm_svg_canvas_for(scene, sink);
    for (mm_layer layer = 0; layer < MM_LAYERS && mm_ok(sink->task); layer++)
        mm_draw_svg_layer(scene, layer, &svg, &svg.canvas);
    mm_svg_canvas_end(&svg);
}

static const mm_medium screen = {.kind = MM_SCREEN};

static bool write_svg(const mm_subject *subject, mm_sink *sink)
{
    mm_scene scene;
    if (mm_scene_init(&scene, subject->maze, &subject->look, &screen, NULL, sink->task) &&
        mm_scene_complete(&scene, subject->caption, sink->task)) {
        put_head(subject, &scene.layout, sink);
        mm_put_svg_background(&scene, sink);
        put_layers(&scene, sink);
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
                                 MM_PICTURE | MM_IS_VECTOR | MM_ANIMATES | MM_SHOWS_CAPTION |
                                     MM_SHOWS_ROUTE | MM_KEEPS_ENDS,
                                 .check = check, .write = write_svg};
