/* A JPEG as pixels, turned the way that its camera was held. */
#ifndef MM_JPEG_PIXELS_H
#define MM_JPEG_PIXELS_H

#include "pixel_reader.h"

bool mm_is_jpeg(mm_bytes file);
bool mm_read_jpeg_pixels(mm_bytes file, mm_pixel_reader to, mm_task *task);

#endif
