/* An SVG as pixels, through librsvg. It is given no place of its own, so it can read no other file.
 */
#ifndef MM_SVG_PIXELS_H
#define MM_SVG_PIXELS_H

#include "pixel_reader.h"

bool mm_is_svg(mm_bytes file);
bool mm_read_svg_pixels(mm_bytes file, mm_pixel_reader to, mm_task *task);

#endif
