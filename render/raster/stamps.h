/* A regular maze draws the same few short strokes again and again, at the same places within a
 * pixel. So a short stroke is drawn on a stamp, which is kept, and copied from there. Its bits
 * depend only on its key, and so not on what a thread drew before. */
#ifndef MM_STAMPS_H
#define MM_STAMPS_H

#include "samples.h"

enum { MM_STAMPS = 256, MM_STAMP_WORDS = 224 };

/* From the corner of a pixel, in small parts of a sample. */
typedef struct {
    int32_t from_x, from_y, to_x, to_y, half_width;
    uint16_t words, lines;
} mm_stamp_key;

/* It begins as zeros. */
typedef struct {
    mm_stamp_key keys[MM_STAMPS];
    uint64_t (
        *words)[MM_STAMP_WORDS + 2]; /* by stamp, each with some to spare; for the owner to free */
} mm_stamps;

/* As mm_stroke_capsule. */
void mm_stamp_capsule(mm_stamps *stamps, mm_samples *samples, mm_point from, mm_point to,
                      double half_width, mm_task *task);

#endif
