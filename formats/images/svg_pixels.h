/* What can be told of an SVG without drawing it. */
#ifndef MM_SVG_PIXELS_H
#define MM_SVG_PIXELS_H

#include "task.h"

bool mm_is_svg(mm_bytes file);

/* Fails for an SVG that has colours which librsvg would draw black. */
bool mm_check_svg_colors(mm_bytes file, mm_task *task);

#endif
