/* Black and white pixels, worked on 64 at a time.
 *
 * A bitmap needs an empty margin wider than anything that it is grown by. Every call does nothing
 * once the task has failed, so a run of them need be checked only at its end. */
#ifndef MM_BITMAP_H
#define MM_BITMAP_H

#include "bits.h"
#include "contours.h"

/* Contours on a bitmap have this many positions to a pixel. */
enum { MM_SUBPIXELS = 256 };

typedef struct {
    int64_t width, height; /* the width is a multiple of 64 */
    mm_bits *bits;
    mm_task *task;
} mm_bitmap;

/* These return a new bitmap, whose `bits` are the caller's to free. */
mm_bitmap mm_bitmap_new(int64_t least_width, int64_t height, mm_task *task);
mm_bitmap mm_bitmap_copy(const mm_bitmap *bitmap);

static inline mm_bitmap mm_bitmap_blank(const mm_bitmap *like)
{
    return mm_bitmap_new(like->width, like->height, like->task);
}

static inline size_t mm_bitmap_words(const mm_bitmap *bitmap)
{
    return mm_ok(bitmap->task) ? (size_t)(bitmap->width / 64 * bitmap->height) : 0;
}

/* False beyond its edges. */
static inline bool mm_bitmap_has(const mm_bitmap *bitmap, int64_t x, int64_t y)
{
    return x >= 0 && x < bitmap->width && y >= 0 && y < bitmap->height &&
           mm_bit(bitmap->bits, (size_t)(y * bitmap->width + x));
}

int64_t mm_bitmap_area(const mm_bitmap *bitmap);

/* Sets a row's pixels from `first` up to but not including `last`, as far as the bitmap goes. */
void mm_bitmap_fill_span(mm_bitmap *bitmap, int64_t y, int64_t first, int64_t last);

/* Whether any of those pixels is set. */
bool mm_bitmap_has_any(const mm_bitmap *bitmap, int64_t y, int64_t first, int64_t last);

/* A line with round ends, in pixels. */
void mm_bitmap_stroke(mm_bitmap *bitmap, mm_position from, mm_position to, int64_t radius);

/* Sets each pixel whose centre the contours wind round, once they are scaled to subpixels. */
void mm_bitmap_fill(mm_bitmap *bitmap, const mm_contours *contours, mm_scaling scaling);

void mm_bitmap_invert(mm_bitmap *bitmap);
void mm_bitmap_add(mm_bitmap *bitmap, const mm_bitmap *other);
void mm_bitmap_subtract(mm_bitmap *bitmap, const mm_bitmap *other);
void mm_bitmap_intersect(mm_bitmap *bitmap, const mm_bitmap *other);

/* By a disc. Shrinking and growing again takes away what is thinner than the disc; the reverse
 * fills what is narrower. */
void mm_bitmap_grow(mm_bitmap *bitmap, int64_t radius);
void mm_bitmap_shrink(mm_bitmap *bitmap, int64_t radius);

#endif
