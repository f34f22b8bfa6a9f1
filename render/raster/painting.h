/* Turns the samples that a pen has covered into pixels. */
#ifndef MM_PAINTING_H
#define MM_PAINTING_H

#include "raster.h"

enum { MM_SAMPLES_A_SIDE = 8, MM_INK_LEVELS = 16 };

/* `ink` over `under`, covering `share` out of `whole`. */
mm_color mm_color_over(mm_color under, mm_color ink, unsigned share, unsigned whole);

/* Paints with the coverage's pen or image, and clears its samples. `ink` is the pen's place among
 * the drawing's inks. Rows are painted in whole tiles, so the last needs a tile to spare. */
void mm_paint(mm_raster *raster, uint8_t ink);

#endif
