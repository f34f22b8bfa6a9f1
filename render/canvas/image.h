/* Pixels to be drawn on a canvas. */
#ifndef MM_IMAGE_H
#define MM_IMAGE_H

#include "canvas.h"
#include "position.h"

/* Row by row, with any alpha. It must last until all that it was drawn on is finished. */
struct mm_image {
    uint32_t width, height;
    mm_color *pixels;
    uint64_t hash; /* from mm_image_hash: what a file that holds it only once knows it by */
};

uint64_t mm_image_hash(const mm_image *image);

/* Cyan, magenta, yellow and black, by a plain formula with no profile, and at most 240% in all. */
void mm_separate(mm_color color, uint8_t inks[4]);

/* Cuts it down to those pixels, the high corner among them; and gives any that is not opaque the
 * colour of one nearby that is. */
void mm_spread_colors(mm_image *image, mm_bounds kept);

bool mm_image_is_opaque(const mm_image *image);
bool mm_image_is_gray(const mm_image *image);

/* The mean of the pixels in `area`, which is first widened to one pixel at least. */
mm_color mm_image_sample(const mm_image *image, mm_box area);

#endif
