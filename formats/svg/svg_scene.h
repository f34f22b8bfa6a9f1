/* A scene as the elements of an SVG. */
#ifndef MM_SVG_SCENE_H
#define MM_SVG_SCENE_H

#include "layers.h"
#include "svg_canvas.h"

/* As text between tags, or within double quotes. */
void mm_put_xml_text(mm_sink *sink, const char *text);
void mm_put_xml_element(mm_sink *sink, const char *tag, const char *text);

/* From `first` up to but not including `end`, with the background under the lowest; in coordinates
 * to that many decimals. */
void mm_put_svg_layers(const mm_scene *scene, mm_layer first, mm_layer end, unsigned decimals,
                       mm_sink *sink);

#endif
