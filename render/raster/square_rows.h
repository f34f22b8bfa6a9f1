/* The fast path for the commonest picture, plain square walls on whole pixels: a row of cells has
 * only two different rows of pixels, and each is a string of two patterns, chosen by the maze's
 * bits. The result equals what the scene draws, bit for bit. */
#ifndef MM_SQUARE_ROWS_H
#define MM_SQUARE_ROWS_H

#include "samples.h"
#include "scene.h"

bool mm_square_rows_fit(const mm_scene *scene);

/* Draws the maze layer on clear samples, one to a pixel. */
void mm_square_rows_draw(const mm_scene *scene, mm_samples *samples);

#endif
