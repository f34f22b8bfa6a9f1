/* A scene as the elements of an SVG. */
#ifndef MM_SVG_SCENE_H
#define MM_SVG_SCENE_H

#include "scene.h"
#include "svg_canvas.h"

/* As text between tags, or within double quotes. */
void mm_put_xml_text(mm_sink *sink, const char *text);
void mm_put_xml_element(mm_sink *sink, const char *tag, const char *text);

/* Its background and layers, with coordinates to that many decimals. */
void mm_put_svg_scene(const mm_scene *scene, unsigned decimals, mm_sink *sink);

#endif
