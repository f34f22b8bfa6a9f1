/* A regular maze draws the same few short strokes again and again, at the same places within a
 * pixel. One that comes a second time is kept as bits, and from then on copied. */
#ifndef MM_STAMPS_H
#define MM_STAMPS_H

#include "samples.h"

enum { MM_STAMPS = 256, MM_STAMP_WORDS = 224 };

/* From the corner of a pixel, in small parts of a sample. */
typedef struct {
    int32_t from_x, from_y, to_x, to_y, half_width;
    uint16_t words, lines;
} mm_stamp_key;

typedef struct {
    mm_stamp_key key;
    bool is_made;
} mm_stamp;

/* It begins as zeros. */
typedef struct {
    mm_stamp stamps[MM_STAMPS];
    uint64_t (
        *words)[MM_STAMP_WORDS + 2]; /* by stamp, each with some to spare; for the owner to free */
} mm_stamps;

/* As mm_stroke_capsule. */
void mm_stamp_capsule(mm_stamps *stamps, mm_samples *samples, mm_point from, mm_point to,
                      double half_width, mm_task *task);

/* So that a band's bits do not depend on which bands its thread drew before. */
void mm_stamps_forget(mm_stamps *stamps);

#endif
