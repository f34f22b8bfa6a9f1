/* An SVG, WebP, GIF, BMP or TIFF as pixels, by way of the program mazemake-decode. One that takes
 * too long or too much memory is stopped, and harms nothing else. */
#ifndef MM_DECODED_PIXELS_H
#define MM_DECODED_PIXELS_H

#include "pixel_reader.h"

/* Those other than SVG. */
bool mm_is_decoded_kind(mm_bytes file);

bool mm_read_decoded_pixels(mm_bytes file, mm_pixel_reader to, mm_task *task);

#endif
