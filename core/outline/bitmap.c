#include "bitmap.h"

#include <stdlib.h>

mm_bitmap mm_bitmap_new(int64_t least_width, int64_t height, mm_task *task)
{
    const int64_t width = (least_width + 63) / 64 * 64;
    mm_bits *bits =
        mm_progress(task, "outlining", 0, 1) ? mm_bits_new(task, (size_t)(width * height)) : NULL;
    return bits ? (mm_bitmap){width, height, bits, task} : (mm_bitmap){.task = task};
}

mm_bitmap mm_bitmap_copy(const mm_bitmap *bitmap)
{
    mm_bitmap copy = mm_bitmap_blank(bitmap);
    mm_bitmap_add(&copy, bitmap);
    return copy;
}

int64_t mm_bitmap_area(const mm_bitmap *bitmap)
{
    int64_t area = 0;
    for (size_t i = 0, words = mm_bitmap_words(bitmap); i < words; i++)
        if (bitmap->bits[i])
            area += __builtin_popcountll(bitmap->bits[i]);
    return area;
}

/* The bits of the word that has `x`, from there up to but not including `last`. */
static mm_bits span_in_word(int64_t x, int64_t last)
{
    const uint64_t left = (uint64_t)(last - x);
    return (left < 64 ? ((mm_bits)1 << left % 64) - 1 : ~(mm_bits)0) << x % 64;
}

void mm_bitmap_fill_span(mm_bitmap *bitmap, int64_t y, int64_t first, int64_t last)
{
    if (y < 0 || y >= bitmap->height)
        return;
    mm_bits *row = bitmap->bits + y * (bitmap->width / 64);
    last = MM_MIN(last, bitmap->width);
    for (int64_t x = MM_MAX(first, 0); x < last; x = (x | 63) + 1)
        row[x / 64] |= span_in_word(x, last);
}

bool mm_bitmap_has_any(const mm_bitmap *bitmap, int64_t y, int64_t first, int64_t last)
{
    last = y < 0 || y >= bitmap->height ? 0 : MM_MIN(last, bitmap->width);
    for (int64_t x = MM_MAX(first, 0); x < last; x = (x | 63) + 1)
        if (bitmap->bits[(y * bitmap->width + x) / 64] & span_in_word(x, last))
            return true;
    return false;
}

static int64_t half_chord(int64_t radius, int64_t height)
{
    return (int64_t)mm_root((uint64_t)(radius * radius + radius / 2 - height * height));
}

void mm_bitmap_stroke(mm_bitmap *bitmap, mm_position from, mm_position to, int64_t radius)
{
    const int64_t steps = mm_whole_distance(from, to) + 1;
    for (int64_t dy = -radius; dy <= radius; dy++) {
        const int64_t half = half_chord(radius, dy);
        for (int64_t step = 0; step <= steps; step++) {
            const mm_position at = mm_advance(from, mm_step(from, to), step, steps);
            mm_bitmap_fill_span(bitmap, at.y + dy, at.x - half, at.x + half + 1);
        }
    }
}

/* Where contours cross the middles of rows. A key has the row, the first pixel past the crossing,
 * and in its lowest bit, whether the contour rises there. */
typedef struct {
    uint64_t *keys;
    size_t count, capacity;
} crossing_list;

static int64_t first_pixel_past(int64_t position, int64_t count)
{
    return MM_CLAMP(mm_divide_down(position + MM_SUBPIXELS / 2, MM_SUBPIXELS), 0, count);
}

static void add_crossings(crossing_list *list, const mm_bitmap *bitmap, mm_position from,
                          mm_position to)
{
    const int64_t first = first_pixel_past(MM_MIN(from.y, to.y), bitmap->height);
    const int64_t last = first_pixel_past(MM_MAX(from.y, to.y), bitmap->height);
    uint64_t *keys = first < last ? mm_grow(bitmap->task, list->keys, &list->capacity,
                                            list->count + (size_t)(last - first), sizeof *keys)
                                  : NULL;
    if (!keys)
        return;
    list->keys = keys;
    for (int64_t y = first; y < last; y++) {
        const int64_t middle = y * MM_SUBPIXELS + MM_SUBPIXELS / 2;
        const int64_t x = from.x + (to.x - from.x) * (middle - from.y) / (to.y - from.y);
        keys[list->count++] =
            (uint64_t)y << 32 | (uint64_t)first_pixel_past(x, bitmap->width) << 1 | (to.y < from.y);
    }
}

static int compare_keys(const void *a, const void *b)
{
    return (*(const uint64_t *)a > *(const uint64_t *)b) -
           (*(const uint64_t *)a < *(const uint64_t *)b);
}

void mm_bitmap_fill(mm_bitmap *bitmap, const mm_contours *contours, mm_scaling scaling)
{
    crossing_list list = {0};
    for (size_t contour = 0; contour < contours->count && mm_ok(bitmap->task); contour++)
        for (uint32_t i = mm_contour_first(contours, contour); i < contours->ends[contour]; i++)
            add_crossings(
                &list, bitmap, mm_scaled(contours->points[i], scaling),
                mm_scaled(contours->points[mm_contour_next(contours, contour, i)], scaling));
    if (list.count > 0 && mm_ok(bitmap->task)) {
        qsort(list.keys, list.count, sizeof *list.keys, compare_keys);
        int64_t winding = 0;
        for (const uint64_t *key = list.keys; key + 1 < list.keys + list.count; key++) {
            winding += key[0] & 1 ? 1 : -1;
            if (winding)
                mm_bitmap_fill_span(bitmap, (int64_t)(key[0] >> 32), (uint32_t)key[0] >> 1,
                                    (uint32_t)key[1] >> 1);
        }
    }
    free(list.keys);
}

void mm_bitmap_invert(mm_bitmap *bitmap)
{
    for (size_t i = 0, words = mm_bitmap_words(bitmap); i < words; i++)
        bitmap->bits[i] = ~bitmap->bits[i];
}

static void merge_words(mm_bits *restrict to, const mm_bits *restrict from, size_t words)
{
    for (size_t i = 0; i < words; i++)
        to[i] |= from[i];
}

void mm_bitmap_add(mm_bitmap *bitmap, const mm_bitmap *other)
{
    merge_words(bitmap->bits, other->bits, mm_bitmap_words(bitmap));
}

void mm_bitmap_subtract(mm_bitmap *bitmap, const mm_bitmap *other)
{
    for (size_t i = 0, words = mm_bitmap_words(bitmap); i < words; i++)
        bitmap->bits[i] &= ~other->bits[i];
}

void mm_bitmap_intersect(mm_bitmap *bitmap, const mm_bitmap *other)
{
    for (size_t i = 0, words = mm_bitmap_words(bitmap); i < words; i++)
        bitmap->bits[i] &= other->bits[i];
}

/* By one pixel each way. The margin makes it harmless that rows run on into each other. */
static void widen(mm_bits *restrict to, const mm_bits *restrict from, size_t words)
{
    to[0] = from[0] | from[0] << 1 | from[0] >> 1 | from[1] << 63;
    for (size_t i = 1; i < words; i++)
        to[i] = from[i] | from[i] << 1 | from[i] >> 1 | from[i - 1] >> 63 | from[i + 1] << 63;
}

/* A disc is a stack of chords: the rows are widened to each in turn, and laid above and below. */
static void grow_rows(mm_bitmap *bitmap, int64_t radius)
{
    mm_bitmap rows[] = {mm_bitmap_copy(bitmap), mm_bitmap_blank(bitmap)};
    const size_t words = mm_bitmap_words(bitmap);
    int64_t half = 0;
    for (int64_t dy = radius; dy >= 0 && words > 0; dy--) {
        for (; half < half_chord(radius, dy); half++)
            widen(rows[~half & 1].bits, rows[half & 1].bits, words);
        const size_t shift = MM_MIN((size_t)(dy * (bitmap->width / 64)), words);
        merge_words(bitmap->bits + shift, rows[half & 1].bits, words - shift);
        merge_words(bitmap->bits, rows[half & 1].bits + shift, words - shift);
    }
    free(rows[0].bits);
    free(rows[1].bits);
}

/* The rows that have any pixel set, and `spare` more each way, as a bitmap that shares their bits.
 */
static mm_bitmap rows_in_use(const mm_bitmap *bitmap, int64_t spare)
{
    const int64_t stride = bitmap->width / 64;
    int64_t first = 0;
    int64_t last = (int64_t)mm_bitmap_words(bitmap);
    while (first < last && !bitmap->bits[first])
        first++;
    while (first < last && !bitmap->bits[last - 1])
        last--;
    if (first == last)
        return (mm_bitmap){.task = bitmap->task};
    const int64_t top = MM_MAX(first / stride - spare, 0);
    return (mm_bitmap){bitmap->width, MM_MIN((last - 1) / stride + spare + 1, bitmap->height) - top,
                       bitmap->bits + top * stride, bitmap->task};
}

void mm_bitmap_grow(mm_bitmap *bitmap, int64_t radius)
{
    mm_bitmap part = rows_in_use(bitmap, radius);
    grow_rows(&part, radius);
}

void mm_bitmap_shrink(mm_bitmap *bitmap, int64_t radius)
{
    mm_bitmap part = rows_in_use(bitmap, 1);
    mm_bitmap_invert(&part);
    grow_rows(&part, radius);
    mm_bitmap_invert(&part);
}
