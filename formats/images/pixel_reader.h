/* Where a decoder sends RGBA pixels. Every pixel comes once, in no particular order. */
#ifndef MM_PIXEL_READER_H
#define MM_PIXEL_READER_H

#include "font.h"

/* Some pixels of one row: `count` of them, from `x`, each `step` after the last. */
typedef struct {
    const mm_color *pixels;
    size_t x, y, step, count;
} mm_pixel_run;

typedef struct {
    /* Returns false, having recorded why, to stop. May be NULL. */
    bool (*begin)(void *context, uint32_t width, uint32_t height);
    void (*take)(void *context, mm_pixel_run run);
    void *context;
    mm_color ink; /* an SVG's currentColor */
} mm_pixel_reader;

#endif
