/* A user's PNG, JPEG or SVG, told apart by what it holds. */
#ifndef MM_PICTURE_FILE_H
#define MM_PICTURE_FILE_H

#include "image.h"
#include "pixel_reader.h"

bool mm_is_picture_file(mm_bytes file);
bool mm_read_pixels(mm_bytes file, mm_pixel_reader to, mm_task *task);

/* The picture without its empty margins, and no larger than print needs. Free the pixels whether or
 * not this succeeds. */
bool mm_read_image(mm_image *image, mm_bytes file, mm_task *task);

/* Whether a colour is so near the background's that it counts as that. */
bool mm_is_like_background(mm_color color, mm_color background);

#endif
