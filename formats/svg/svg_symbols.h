/* A canvas in front of an SVG's, which defines each opaque, filled shape once and then refers to
 * it. It is for text, whose few shapes come again and again. */
#ifndef MM_SVG_SYMBOLS_H
#define MM_SVG_SYMBOLS_H

#include "svg_canvas.h"

enum { MM_MOST_SYMBOLS = 256 /* any further shape is defined each time */ };

typedef struct {
    mm_canvas canvas;
    mm_svg_canvas *svg;

    /* The shape that is being drawn, from its own first point. */
    mm_point origin;
    mm_svg_path path;
    mm_sink shape;

    uint64_t defined[MM_MOST_SYMBOLS];
    size_t count;
} mm_svg_symbols;

/* All is written, and nothing is left to free, by the time that a group ends. */
mm_svg_symbols mm_svg_symbols_begin(mm_svg_canvas *svg);

#endif
