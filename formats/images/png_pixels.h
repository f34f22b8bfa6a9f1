/* A PNG of any kind as RGBA pixels, a row at a time. */
#ifndef MM_PNG_PIXELS_H
#define MM_PNG_PIXELS_H

#include "pixel_reader.h"

bool mm_is_png(mm_bytes file);

bool mm_read_png_pixels(mm_bytes file, mm_pixel_reader to, mm_task *task);

#endif
