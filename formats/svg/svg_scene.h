/* A scene as the elements of an SVG. */
#ifndef MM_SVG_SCENE_H
#define MM_SVG_SCENE_H

#include "layers.h"
#include "svg_canvas.h"

/* As text between tags, or within double quotes. */
void mm_put_xml_text(mm_sink *sink, const char *text);
void mm_put_xml_element(mm_sink *sink, const char *tag, const char *text);

static inline mm_svg_canvas mm_svg_canvas_for(const mm_scene *scene, mm_sink *sink)
{
    return mm_svg_canvas_begin(sink, scene->layout.cell < 2                         ? 4
                                     : scene->look.photo && scene->layout.cell >= 8 ? 1
                                                                                    : 2);
}

void mm_put_svg_background(const mm_scene *scene, mm_sink *sink);

/* `canvas` is the SVG's own, or one that leads to it. */
void mm_draw_svg_layer(const mm_scene *scene, mm_layer layer, mm_svg_canvas *svg,
                       mm_canvas *canvas);

#endif
