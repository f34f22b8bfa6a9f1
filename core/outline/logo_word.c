#include "logo_word.h"

#include "pieces.h"

#include <stdlib.h>

enum { FEWEST_LETTERS = 3, MOST_COMPARED = 200 };

typedef struct {
    uint32_t piece;
    int32_t left, top, foot;
} extent;

static bool stand_on_one_line(const mm_bitmap *small)
{
    mm_pieces pieces = mm_pieces_of(small);
    extent extents[MOST_COMPARED];
    size_t count = 0;
    for (size_t run = 0; run < pieces.count; run++) {
        if (pieces.piece[run] == run && count < MOST_COMPARED)
            extents[count++] =
                (extent){(uint32_t)run, pieces.runs[run].first, pieces.runs[run].y, 0};
        for (size_t i = 0; i < count; i++)
            extents[i].foot =
                extents[i].piece == pieces.piece[run] ? pieces.runs[run].y : extents[i].foot;
    }
    mm_pieces_free(&pieces);
    size_t most = 0;
    for (const extent *first = extents; first < extents + count; first++) {
        const int32_t height = first->foot - first->top + 1;
        size_t alike = 0;
        for (const extent *other = extents; other < extents + count; other++)
            alike += 16 * abs(other->foot - first->foot) <= height &&
                     2 * abs(other->top - first->top) <= height &&
                     abs(other->left - first->left) <= 2 * height;
        most = MM_MAX(most, alike);
    }
    return most >= FEWEST_LETTERS;
}

mm_bitmap mm_find_word(const mm_bitmap *body)
{
    mm_bitmap large = mm_bitmap_copy(body);
    mm_keep_large_pieces(&large, INT64_MAX, MM_LARGEST_LETTER);
    mm_bitmap small = mm_bitmap_copy(body);
    mm_bitmap_subtract(&small, &large);
    const bool is_word = !stand_on_one_line(&large) && stand_on_one_line(&small);
    free(large.bits);
    if (is_word)
        return small;
    free(small.bits);
    return (mm_bitmap){.task = body->task};
}
