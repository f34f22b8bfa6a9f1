/* A canvas that marks which samples of a band of pixels its shapes cover, one bit each. Shapes of
 * one pen thus add up as a true union, without seams. With 8 samples to a pixel each way, a byte is
 * one pixel's share of a line of samples; with 1, the lines are the rows of a 1-bit picture. */
#ifndef MM_COVERAGE_H
#define MM_COVERAGE_H

#include "filling.h"
#include "stamps.h"

typedef struct mm_coverage mm_coverage;

struct mm_coverage {
    mm_canvas canvas;
    mm_samples samples;
    int scale; /* samples to a pixel */

    /* Called when a pen is done with, if it has drawn: the owner paints and may clear the bits. */
    void (*spend)(mm_coverage *coverage);
    mm_pen pen;
    const mm_image *image; /* if not NULL, this is what to paint, in place of the pen's colour */
    mm_box image_box;

    mm_point at, contour_start; /* in samples */
    mm_filled_shape shape;
    mm_stamps stamps;

    uint8_t *outer_clip; /* the samples' clip before this group, or NULL */
    uint8_t *set_aside;  /* the real bits, while a clip's shape is drawn */
    mm_task *task;
};

/* For bands of up to that many pixels. Free it whether or not this succeeds. */
bool mm_coverage_init(mm_coverage *coverage, size_t width, size_t rows, int scale, mm_task *task);
/* Ends the drawing of a band, and its clips. */
void mm_coverage_finish(mm_coverage *coverage);
void mm_coverage_free(mm_coverage *coverage);

#endif
