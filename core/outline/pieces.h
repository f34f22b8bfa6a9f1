/* A bitmap's pieces: the sets of pixels that are joined by their sides. */
#ifndef MM_PIECES_H
#define MM_PIECES_H

#include "bitmap.h"

/* Pixels of one row, from `first` up to but not including `last`. */
typedef struct {
    int32_t y, first, last;
} mm_run;

/* A piece goes by the index of its first run. */
typedef struct {
    mm_run *runs; /* in reading order */
    size_t count, capacity;
    uint32_t *piece; /* by run */
    int64_t *area;   /* by piece */
    int64_t largest_area;
} mm_pieces;

/* On failure there are no runs. */
mm_pieces mm_pieces_of(const mm_bitmap *bitmap);
void mm_pieces_free(mm_pieces *pieces);

/* Leaves the pieces that have at least that area, or that share of the largest's (in hundredths).
 */
enum { MM_NO_SHARE = 100000000 };
void mm_keep_large_pieces(mm_bitmap *bitmap, int64_t area, int64_t share);

/* Leaves the pieces that fill at least a third of the square on their longer side. */
void mm_keep_compact_pieces(mm_bitmap *bitmap);

/* Leaves the pieces that overlap `marks`, or those that do not. */
void mm_keep_marked_pieces(mm_bitmap *bitmap, const mm_bitmap *marks);
void mm_drop_marked_pieces(mm_bitmap *bitmap, const mm_bitmap *marks);

/* Sets all that is cut off from the margin. */
void mm_fill_holes(mm_bitmap *bitmap);

#endif
