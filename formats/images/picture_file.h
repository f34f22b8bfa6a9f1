/* A user's picture, of whichever kind its first bytes say. */
#ifndef MM_PICTURE_FILE_H
#define MM_PICTURE_FILE_H

#include "image.h"
#include "pixel_reader.h"

bool mm_is_picture_file(mm_bytes file);
bool mm_read_pixels(mm_bytes file, mm_pixel_reader to, mm_task *task);

/* Free the pixels whether or not these succeed. `ink` is an SVG's currentColor. The second gives
 * the picture without its empty margins, and no larger than print needs. */
bool mm_read_reduced(mm_image *image, mm_bytes file, uint32_t longest_side, mm_color ink,
                     mm_task *task);
bool mm_read_image(mm_image *image, mm_bytes file, mm_color ink, mm_task *task);

static inline bool mm_is_dark(mm_color color)
{
    return color.alpha >= 128 && 299 * color.red + 587 * color.green + 114 * color.blue < 128000;
}

/* Whether a colour is so near the background's that it counts as that. */
bool mm_is_like_background(mm_color color, mm_color background);

#endif
