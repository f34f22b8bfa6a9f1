/* The samples of a band of pixels, one bit each. Lines are counted from the top of the picture, so
 * that a shape covers the same samples whichever band it is drawn into. A sample is covered if its
 * centre is. */
#ifndef MM_SAMPLES_H
#define MM_SAMPLES_H

#include "canvas.h"

#include <string.h>

/* What has been drawn on is recorded by tiles, so that painting skips the rest. */
enum { MM_TILE_BYTES = 16, MM_TILE_LINES = 32 };

typedef struct {
    uint8_t *bits; /* the leftmost sample is a byte's highest bit */
    size_t stride; /* whole tiles, with at least 8 bytes to spare */
    int64_t width, top, lines;
    uint8_t *clip;  /* a plane like `bits` of where drawing shows, or NULL */
    uint8_t *drawn; /* by tile, in rows of stride / MM_TILE_BYTES */
    bool is_drawn;
} mm_samples;

/* From `first` up to but not including `last`. */
typedef struct {
    int64_t first, last;
} mm_lines;

/* The line x = `x` + (y - `y`) * `slope`. */
typedef struct {
    double x, y, slope;
} mm_slant;

static inline size_t mm_samples_stride(size_t width)
{
    return ((width + 7) / 8 + 8 + MM_TILE_BYTES - 1) / MM_TILE_BYTES * MM_TILE_BYTES;
}

/* Free it whether or not this succeeds. */
bool mm_samples_init(mm_samples *samples, size_t width, size_t lines, mm_task *task);
void mm_samples_free(mm_samples *samples);

/* Records that a shape is drawn within the box, and returns its lines in the band. */
mm_lines mm_claim_box(mm_samples *samples, mm_box box);

/* These two take only lines in the band. Spans lie within the width, and may be empty. */
void mm_fill_spans(mm_samples *samples, mm_lines lines, const int32_t *firsts,
                   const int32_t *lasts);
void mm_fill_between(mm_samples *samples, mm_lines lines, mm_slant left, mm_slant right);

/* The first sample whose centre is at or past `position`, kept within `low` to `high`. */
static inline int64_t mm_sample_at(double position, int64_t low, int64_t high)
{
    return (int64_t)(MM_CLAMP(position, (double)low, (double)high) + 0.4999999);
}

static inline double mm_slant_at(mm_slant slant, double y)
{
    return slant.x + (y - slant.y) * slant.slope;
}

static inline uint8_t *mm_sample_line(const mm_samples *samples, int64_t line)
{
    return samples->bits + (size_t)(line - samples->top) * samples->stride;
}

/* Sets the bits of eight bytes. */
static inline void mm_add_samples(uint8_t *bytes, uint64_t bits)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    word |= bits;
    memcpy(bytes, &word, sizeof word);
}

#endif
