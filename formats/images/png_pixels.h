/* A PNG of any kind as RGBA pixels, a row at a time. */
#ifndef MM_PNG_PIXELS_H
#define MM_PNG_PIXELS_H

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
} mm_pixel_reader;

bool mm_is_png(mm_bytes file);

/* Every pixel comes once, in no particular order. */
bool mm_read_png_pixels(mm_bytes file, mm_pixel_reader to, mm_task *task);

#endif
