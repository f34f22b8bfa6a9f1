#include "pieces.h"

#include "sets.h"

#include <stdlib.h>

/* The first pixel from `x` on that is set, or is not; or `limit`, if none comes before that. */
static int64_t find_pixel(const mm_bitmap *bitmap, int64_t y, int64_t x, int64_t limit, bool set)
{
    const mm_bits *row = bitmap->bits + y * (bitmap->width / 64);
    for (; x < limit; x = (x | 63) + 1) {
        const mm_bits found = (set ? row[x / 64] : ~row[x / 64]) >> x % 64;
        if (found)
            return MM_MIN(x + __builtin_ctzll(found), limit);
    }
    return limit;
}

static void list_runs(mm_pieces *pieces, const mm_bitmap *bitmap)
{
    const int64_t width = bitmap->width;
    for (int64_t y = 0; y < bitmap->height && mm_ok(bitmap->task); y++) {
        for (int64_t x = 0; (x = find_pixel(bitmap, y, x, width, true)) < width;) {
            mm_run *runs = mm_grow(bitmap->task, pieces->runs, &pieces->capacity, pieces->count + 1,
                                   sizeof *runs);
            if (!runs)
                return;
            const int64_t last = find_pixel(bitmap, y, x, width, false);
            pieces->runs = runs;
            runs[pieces->count++] = (mm_run){(int32_t)y, (int32_t)x, (int32_t)last};
            x = last;
        }
    }
}

static void join_runs(const mm_pieces *pieces)
{
    const mm_run *runs = pieces->runs;
    for (uint32_t upper = 0, lower = 0; lower < pieces->count;) {
        const mm_run a = runs[upper];
        const mm_run b = runs[lower];
        if (a.y + 1 == b.y && a.first < b.last && b.first < a.last)
            mm_sets_merge(pieces->piece, upper, lower);
        if (a.y + 1 < b.y || (a.y + 1 == b.y && a.last < b.last))
            upper++;
        else
            lower++;
    }
}

mm_pieces mm_pieces_of(const mm_bitmap *bitmap)
{
    mm_pieces pieces = {0};
    list_runs(&pieces, bitmap);
    pieces.piece = mm_sets_new(bitmap->task, (uint32_t)pieces.count);
    pieces.area = mm_alloc(bitmap->task, pieces.count, sizeof *pieces.area);
    if (!pieces.piece || !pieces.area || !mm_ok(bitmap->task))
        pieces.count = 0;
    join_runs(&pieces);
    for (uint32_t i = 0; i < pieces.count; i++) {
        const uint32_t piece = pieces.piece[i] = mm_sets_find(pieces.piece, i);
        pieces.area[piece] += pieces.runs[i].last - pieces.runs[i].first;
        pieces.largest_area = MM_MAX(pieces.largest_area, pieces.area[piece]);
    }
    return pieces;
}

void mm_pieces_free(mm_pieces *pieces)
{
    free(pieces->runs);
    free(pieces->piece);
    free(pieces->area);
}

/* Draws again only the pieces of at least that area, and frees them all. */
static void redraw(mm_bitmap *bitmap, mm_pieces *pieces, int64_t least_area)
{
    if (pieces->count > 0)
        mm_bits_reset(bitmap->bits, 64 * mm_bitmap_words(bitmap));
    for (size_t i = 0; i < pieces->count; i++)
        if (pieces->area[pieces->piece[i]] >= least_area)
            mm_bitmap_fill_span(bitmap, pieces->runs[i].y, pieces->runs[i].first,
                                pieces->runs[i].last);
    mm_pieces_free(pieces);
}

void mm_keep_large_pieces(mm_bitmap *bitmap, int64_t area, int64_t share)
{
    mm_pieces pieces = mm_pieces_of(bitmap);
    redraw(bitmap, &pieces, MM_MIN(area, pieces.largest_area * share / 100));
}

void mm_keep_compact_pieces(mm_bitmap *bitmap)
{
    mm_pieces pieces = mm_pieces_of(bitmap);
    mm_bounds *boxes = mm_alloc(bitmap->task, pieces.count, sizeof *boxes);
    for (size_t i = 0; boxes && i < pieces.count; i++) {
        const mm_run run = pieces.runs[i];
        mm_bounds *box = &boxes[pieces.piece[i]];
        *box = mm_bounds_with(pieces.piece[i] == i ? MM_EMPTY_BOUNDS : *box,
                              (mm_position){run.first, run.y});
        *box = mm_bounds_with(*box, (mm_position){run.last, run.y + 1});
    }
    for (size_t i = 0; boxes && i < pieces.count; i++) {
        const int64_t side =
            MM_MAX(boxes[i].high.x - boxes[i].low.x, boxes[i].high.y - boxes[i].low.y);
        pieces.area[i] = 3 * pieces.area[i] >= side * side;
    }
    free(boxes);
    redraw(bitmap, &pieces, 1);
}

static void sort_by_marks(mm_bitmap *bitmap, const mm_bitmap *marks, bool keeps_marked)
{
    mm_pieces pieces = mm_pieces_of(bitmap);
    for (size_t i = 0; i < pieces.count; i++)
        pieces.area[i] = !keeps_marked;
    for (size_t i = 0; i < pieces.count; i++) {
        const mm_run run = pieces.runs[i];
        if (find_pixel(marks, run.y, run.first, run.last, true) < run.last)
            pieces.area[pieces.piece[i]] = keeps_marked;
    }
    redraw(bitmap, &pieces, 1);
}

void mm_keep_marked_pieces(mm_bitmap *bitmap, const mm_bitmap *marks)
{
    sort_by_marks(bitmap, marks, true);
}

void mm_drop_marked_pieces(mm_bitmap *bitmap, const mm_bitmap *marks)
{
    sort_by_marks(bitmap, marks, false);
}

void mm_fill_holes(mm_bitmap *bitmap)
{
    mm_bitmap_invert(bitmap);
    mm_pieces pieces = mm_pieces_of(bitmap);
    for (size_t i = 0; i < pieces.count; i++)
        pieces.area[i] = i == 0;
    redraw(bitmap, &pieces, 1);
    mm_bitmap_invert(bitmap);
}
