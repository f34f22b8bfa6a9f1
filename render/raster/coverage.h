/* A canvas that marks which samples of a band of pixels its shapes cover, one bit each. Shapes of
 * one pen thus add up as a true union, without seams. With 8 samples to a pixel each way, a byte is
 * one pixel's share of a line of samples; with 1, the lines are the rows of a 1-bit picture. */
#ifndef MM_COVERAGE_H
#define MM_COVERAGE_H

#include "canvas.h"

#include <string.h>

typedef struct {
    mm_point from, to;
} mm_shape_edge;

typedef struct {
    double x;
    int winding;
} mm_crossing;

typedef struct mm_coverage mm_coverage;

struct mm_coverage {
    mm_canvas canvas;
    uint8_t *bits; /* the leftmost sample is a byte's highest bit */
    size_t stride;
    int scale;
    int64_t width, top, lines; /* of the band, in samples */

    /* Called when a pen is done with, if it has drawn: the owner paints and may clear the bits. */
    void (*spend)(mm_coverage *coverage);
    mm_pen pen;
    const mm_image *image; /* if not NULL, this is what to paint, in place of the pen's colour */
    mm_box image_box;
    int64_t first_drawn, last_drawn; /* lines of the band; the last is exclusive */

    mm_point at;

    /* Planes like `bits`, or NULL: where drawing shows now, and where it did before this group. */
    uint8_t *clip, *outer_clip;
    uint8_t *set_aside; /* the real `bits`, while a clip's shape is drawn */

    /* The shape being filled, without its level edges and those outside the band. */
    mm_point contour_start;
    mm_shape_edge *edges;
    mm_crossing *crossings;
    size_t edge_count, edge_capacity, crossing_capacity;
    mm_task *task;
};

/* Sets the canvas's operations; the rest is the owner's to fill in. */
void mm_coverage_init(mm_coverage *coverage);
/* Ends the drawing of a band, and its clips. */
void mm_coverage_finish(mm_coverage *coverage);
void mm_coverage_free(mm_coverage *coverage);

/* Sets the bits from `first` up to but not including `last`, which is greater. */
static inline void mm_fill_bits(uint8_t *line, size_t first, size_t last)
{
    const size_t head = first / 8;
    const size_t tail = (last - 1) / 8;
    const uint8_t head_bits = (uint8_t)(0xff >> first % 8);
    const uint8_t tail_bits = (uint8_t)(0xff00 >> ((last - 1) % 8 + 1));
    if (head == tail) {
        line[head] |= head_bits & tail_bits;
        return;
    }
    line[head] |= head_bits;
    if (tail > head + 1)
        memset(line + head + 1, 0xff, tail - head - 1);
    line[tail] |= tail_bits;
}

#endif
