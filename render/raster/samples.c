#include "samples.h"

#include <stdlib.h>
#include <string.h>

enum { TILE_SAMPLES = 8 * MM_TILE_BYTES, WIDEST_IN_A_WORD = 56 };

bool mm_samples_init(mm_samples *samples, size_t width, size_t lines, mm_task *task)
{
    const size_t stride = mm_samples_stride(width);
    *samples =
        (mm_samples){mm_alloc(task, lines, stride),
                     stride,
                     (int64_t)width,
                     0,
                     (int64_t)lines,
                     .drawn = mm_alloc(task, lines / MM_TILE_LINES + 1, stride / MM_TILE_BYTES)};
    return samples->bits && samples->drawn;
}

void mm_samples_free(mm_samples *samples)
{
    free(samples->bits);
    free(samples->drawn);
}

mm_lines mm_claim_box(mm_samples *samples, mm_box box)
{
    const int64_t top = samples->top;
    const mm_lines lines = {mm_sample_at(box.low.y, top, top + samples->lines),
                            mm_sample_at(box.high.y, top, top + samples->lines)};
    if (lines.first >= lines.last)
        return lines;
    /* With a sample to spare each side, for rounding. */
    const size_t left = (size_t)mm_sample_at(box.low.x - 1, 0, samples->width) / TILE_SAMPLES;
    const size_t right = (size_t)mm_sample_at(box.high.x + 1, 0, samples->width) / TILE_SAMPLES;
    const size_t across = samples->stride / MM_TILE_BYTES;
    uint8_t *const drawn = samples->drawn;
    for (size_t col = left; col <= right; col++)
        for (size_t row = (size_t)(lines.first - top) / MM_TILE_LINES;
             row <= (size_t)(lines.last - 1 - top) / MM_TILE_LINES; row++)
            drawn[row * across + col] = true;
    samples->is_drawn = true;
    return lines;
}

/* The word whose bytes in memory are those of `bits`, the highest first. */
static inline uint64_t highest_first(uint64_t bits)
{
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? bits : __builtin_bswap64(bits);
}

static inline uint64_t word_at(const uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static inline uint64_t span_word(size_t first, size_t count)
{
    return highest_first(~(UINT64_MAX >> count) >> first % 8);
}

static void fill_wide(uint8_t *line, size_t first, size_t last)
{
    const size_t head = first / 8;
    const size_t tail = last / 8;
    line[head] |= (uint8_t)(0xff >> first % 8);
    memset(line + head + 1, 0xff, tail - head - 1);
    line[tail] |= (uint8_t)(0xff00 >> last % 8);
}

static void fill_clipped(uint8_t *line, const uint8_t *clip, size_t first, size_t last)
{
    for (; first < last; first += WIDEST_IN_A_WORD)
        mm_add_samples(line + first / 8, span_word(first, MM_MIN(last - first, WIDEST_IN_A_WORD)) &
                                             word_at(clip + first / 8));
}

/* `samples` is a copy, which the compiler knows that writing a line cannot change. */
static inline void fill_span(mm_samples samples, uint8_t *line, int64_t first, int64_t last)
{
    const size_t count = (size_t)MM_MAX(last - first, 0);
    if (samples.clip)
        fill_clipped(line, samples.clip + (line - samples.bits), (size_t)first, (size_t)last);
    else if (count > WIDEST_IN_A_WORD)
        fill_wide(line, (size_t)first, (size_t)last);
    else
        mm_add_samples(line + (size_t)first / 8, span_word((size_t)first, count));
}

void mm_fill_spans(mm_samples *samples, mm_lines lines, const int32_t *firsts, const int32_t *lasts)
{
    const mm_samples band = *samples;
    uint8_t *line = mm_sample_line(&band, lines.first);
    for (int64_t i = 0; i < lines.last - lines.first; i++, line += band.stride)
        fill_span(band, line, firsts[i], lasts[i]);
}

static void fill_upright(mm_samples band, mm_lines lines, int64_t first, int64_t last)
{
    uint8_t *line = mm_sample_line(&band, lines.first);
    const uint8_t *const end = mm_sample_line(&band, lines.last);
    if (!band.clip && last > first && last - first <= WIDEST_IN_A_WORD) {
        const uint64_t word = span_word((size_t)first, (size_t)(last - first));
        for (; line < end; line += band.stride)
            mm_add_samples(line + first / 8, word);
    }
    for (; line < end; line += band.stride)
        fill_span(band, line, first, last);
}

void mm_fill_between(mm_samples *samples, mm_lines lines, mm_slant left, mm_slant right)
{
    const mm_samples band = *samples;
    if (lines.first >= lines.last)
        return;
    if (left.slope == 0 && right.slope == 0) {
        fill_upright(band, lines, mm_sample_at(left.x, 0, band.width),
                     mm_sample_at(right.x, 0, band.width));
        return;
    }
    for (int64_t line = lines.first; line < lines.last; line++) {
        const double y = (double)line + 0.5;
        fill_span(band, mm_sample_line(&band, line),
                  mm_sample_at(mm_slant_at(left, y), 0, band.width),
                  mm_sample_at(mm_slant_at(right, y), 0, band.width));
    }
}
