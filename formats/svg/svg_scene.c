#include "svg_scene.h"

#include "joining.h"

#include <stdlib.h>

enum {
    MOST_JOINED_CELLS = 250000, /* more than anyone plots, and joining is slower than streaming */
    LONGEST_WALL_STROKE = 500   /* steps, so that paths stay short enough for libxml2 */
};

void mm_put_xml_text(mm_sink *sink, const char *text)
{
    static const char special[] = "&<>\"\n\r\t";
    static const char *const entities[] = {"&amp;", "&lt;",  "&gt;", "&quot;",
                                           "&#10;", "&#13;", "&#9;"};
    for (; *text; text++) {
        const char *found = strchr(special, *text);
        if (found)
            mm_sink_text(sink, entities[found - special]);
        else
            mm_sink_write(sink, text, 1);
    }
}

void mm_put_xml_element(mm_sink *sink, const char *tag, const char *text)
{
    mm_sink_format(sink, "<%s>", tag);
    for (; *text; text++)
        if (strchr("&<>", *text))
            mm_put_xml_text(sink, (const char[]){*text, '\0'});
        else
            mm_sink_write(sink, text, 1);
    mm_sink_format(sink, "</%s>\n", tag);
}

static mm_pen main_pen(const mm_scene *scene, mm_layer layer)
{
    switch (layer) {
    case MM_HEAT_LAYER:
        return (mm_pen){scene->shade, MM_FILL, 0};
    case MM_MAZE_LAYER:
        return scene->look.photo ? (mm_pen){scene->look.ink, MM_FILL, 0}
                                 : mm_scene_pen(scene, scene->look.ink, scene->layout.thickness);
    case MM_ROUTE_LAYER:
        return mm_scene_pen(scene, scene->look.route, mm_scene_route_width(scene));
    default:
        return (mm_pen){scene->look.ink, MM_FILL, 0};
    }
}

static void draw_joined(const mm_scene *scene, mm_layer layer, mm_canvas *canvas, mm_box whole,
                        mm_task *task)
{
    const mm_maze *maze = scene->maze;
    mm_joining joining = mm_joining_begin(canvas, task);
    if (layer == MM_ROUTE_LAYER)
        joining.home = mm_in_picture(&scene->layout, mm_end_point(maze, maze->start));
    else
        joining.longest = LONGEST_WALL_STROKE;
    mm_scene_draw_layer(scene, layer, &joining.canvas, whole, task);
    free(joining.steps);
}

void mm_put_svg_background(const mm_scene *scene, mm_sink *sink)
{
    if (!scene->look.background.alpha)
        return;
    mm_sink_format(sink, "<rect class=\"maze-background\" width=\"%s\" height=\"%s\"",
                   mm_decimal(scene->layout.width, 3).text,
                   mm_decimal(scene->layout.height, 3).text);
    mm_svg_put_color(sink, "fill", scene->look.background, MM_BLACK);
    mm_sink_text(sink, "/>\n");
}

void mm_draw_svg_layer(const mm_scene *scene, mm_layer layer, mm_svg_canvas *svg, mm_canvas *canvas)
{
    const mm_box whole = {{0, 0}, {scene->layout.width, scene->layout.height}};
    svg->shared = main_pen(scene, layer);
    svg->seconds = layer == MM_ROUTE_LAYER && scene->look.animate
                       ? MM_CLAMP(sqrt(scene->route.length) / 2, 2, 20)
                       : 0;
    const mm_grid_kind *kind = scene->maze->grid.kind;
    if (!kind->has_boxes && (layer == MM_ROUTE_LAYER ||
                             (layer == MM_MAZE_LAYER && scene->maze->cells <= MOST_JOINED_CELLS &&
                              !kind->has_roads && !scene->look.photo)))
        draw_joined(scene, layer, canvas, whole, svg->sink->task);
    else
        mm_scene_draw_layer(scene, layer, canvas, whole, svg->sink->task);
}
