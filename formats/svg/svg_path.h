/* The `d` of an SVG's path, in steps from each point to the next. */
#ifndef MM_SVG_PATH_H
#define MM_SVG_PATH_H

#include "canvas.h"
#include "sink.h"

typedef struct {
    unsigned decimals;
    double scale; /* 10^decimals */
    size_t bytes; /* written so far; set it to 0, and the next move begins another path */
    int64_t x, y; /* scaled; steps are taken between rounded points, so no error builds up */
    int64_t first_x, first_y; /* of the contour that is open */
} mm_svg_path;

mm_svg_path mm_svg_path_begin(unsigned decimals);

/* As a canvas's steps. */
void mm_svg_path_move(mm_svg_path *path, mm_point to, mm_sink *sink);
void mm_svg_path_line(mm_svg_path *path, mm_point to, mm_sink *sink);
void mm_svg_path_arc(mm_svg_path *path, mm_point center, mm_point to, mm_sink *sink);
void mm_svg_path_curve(mm_svg_path *path, mm_point first, mm_point second, mm_point to,
                       mm_sink *sink);
void mm_svg_path_close(mm_svg_path *path, mm_sink *sink);

#endif
