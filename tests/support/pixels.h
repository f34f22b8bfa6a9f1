/* Reads mazes back from pictures, knowing nothing of how they were drawn. */
#ifndef TEST_PIXELS_H
#define TEST_PIXELS_H

#include "support.h"

typedef struct {
    int width, height;
    uint8_t *rgba;
} picture;

typedef struct {
    int left, top, right, bottom; /* the last two exclusive */
} frame;

picture decode_png(blob png); /* frees it */

/* A PNG as it is, an SVG through librsvg, or a page of a PDF through poppler. */
picture load_picture(const char *path, int page, int dpi);

const uint8_t *pixel(const picture *image, int x, int y);

/* Dark in every channel, which a route is not. Outside the picture there is none. */
bool is_ink(const picture *image, int x, int y);
bool is_route(const picture *image, int x, int y);

/* Around all that is not white. */
frame marked_frame(const picture *image);

/* The large pieces of ink, merged where they overlap, in reading order. Returns how many. */
size_t find_mazes(const picture *image, frame *mazes, size_t most);

/* The wall list of a square maze; and a byte a cell, 1 where its route passes. */
blob read_walls(const picture *image, frame box, int rows, int cols);
blob read_route(const picture *image, frame box, int rows, int cols);

/* Specks of a few pixels are not counted. */
int count_wall_pieces(const picture *image);
int count_sealed_regions(const picture *image);

#endif
