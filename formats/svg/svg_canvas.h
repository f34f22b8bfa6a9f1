/* A canvas that writes the elements of an SVG. It uses presentation attributes only, so that they
 * survive editors and cutters. */
#ifndef MM_SVG_CANVAS_H
#define MM_SVG_CANVAS_H

#include "svg_path.h"

#define MM_SVG_NAMESPACES                                                                          \
    "xmlns=\"http://www.w3.org/2000/svg\" "                                                        \
    "xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\""

/* Past this many, a figure that comes again is written again. */
enum { MM_MOST_SVG_FIGURES = 128 };

typedef struct {
    mm_canvas canvas;
    mm_sink *sink;
    mm_pen pen;
    bool has_layers; /* for editors and plotters, whose namespace a web page cannot declare */
    /* Set these before a group begins. */
    mm_pen
        shared; /* stated on the group, unless transparent, so that a style sheet can change it */
    double seconds; /* in which its strokes draw themselves; or 0 */

    mm_svg_path path; /* which has no bytes while none is open */

    mm_sink *set_aside; /* the real sink, while a clip's shape goes into `clip` */
    mm_sink clip;
    unsigned clips, outer_clips; /* elements that are open now, and were before this group */

    uint64_t figures[MM_MOST_SVG_FIGURES]; /* the hashes of those that are written */
    size_t figure_count;
} mm_svg_canvas;

mm_svg_canvas mm_svg_canvas_begin(mm_sink *sink, unsigned decimals);
void mm_svg_canvas_end(mm_svg_canvas *svg);

/* For an id. A shape is named after itself, so that where two pictures on one page share a name, it
 * does not matter whose is found. */
uint64_t mm_svg_name(const char *shape);

void mm_svg_put_color(mm_sink *sink, const char *attribute, mm_color color, mm_color inherited);

#endif
