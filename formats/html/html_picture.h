/* A scene as the elements of an SVG in a page, in as few bytes as look the same. */
#ifndef MM_HTML_PICTURE_H
#define MM_HTML_PICTURE_H

#include "svg_scene.h"

/* From `first` up to but not including `end`. */
void mm_put_html_layers(const mm_scene *scene, mm_layer first, mm_layer end, mm_sink *sink);

#endif
