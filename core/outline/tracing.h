/* From a bitmap's pixels back to the smooth outline that they stand for. */
#ifndef MM_TRACING_H
#define MM_TRACING_H

#include "bitmap.h"

typedef struct {
    int64_t span;       /* in pixels: a bend within this length, each way, is a corner */
    int64_t tolerance;  /* in subpixels: how far a line may stray from the curve; 0 for a tiny
                           picture, whose pixels would show */
    int64_t longest;    /* line, in pixels */
    mm_scaling scaling; /* from subpixels to the contours' own positions */
} mm_tracing;

/* Adds a contour for each piece and hole. The first is the outside of the topmost piece. */
bool mm_trace_bitmap(const mm_bitmap *bitmap, mm_tracing how, mm_contours *contours);

#endif
