/* The loops over a tile's bytes have fixed lengths and no branches, so compilers vectorise them. */
#include "painting.h"

#include "image.h"

#include <string.h>

enum {
    FULL = MM_SAMPLES_A_SIDE * MM_SAMPLES_A_SIDE,
    WORDS = MM_TILE_BYTES / 8,
    LEVELS = MM_INK_LEVELS
};

#define EACH_BYTE UINT64_C(0x0101010101010101)

mm_color mm_color_over(mm_color under, mm_color ink, unsigned share, unsigned whole)
{
    const unsigned top = share * 255;
    const unsigned bottom = (whole - share) * under.alpha;
    const unsigned both = top + bottom;
    if (both == 0)
        return under;
    return (mm_color){(uint8_t)((ink.red * top + under.red * bottom + both / 2) / both),
                      (uint8_t)((ink.green * top + under.green * bottom + both / 2) / both),
                      (uint8_t)((ink.blue * top + under.blue * bottom + both / 2) / both),
                      (uint8_t)((both + whole / 2) / whole)};
}

/* A tile's share of a row of pixels: how many samples of each are covered. */
typedef union {
    uint8_t bytes[MM_TILE_BYTES];
    uint64_t words[WORDS];
} counts;

/* In each half byte, how many of its bits are set. */
static inline uint8_t count_halves(uint8_t bits)
{
    bits = (uint8_t)(bits - (bits >> 1 & 0x55));
    return (uint8_t)((bits & 0x33) + (bits >> 2 & 0x33));
}

/* Clears the samples that it counts. False if there are none. */
static bool take_counts(uint8_t *lines, size_t stride, counts *covered)
{
    counts taken[MM_SAMPLES_A_SIDE];
    uint64_t any = 0;
    uint64_t all = UINT64_MAX;
    for (size_t line = 0; line < MM_SAMPLES_A_SIDE; line++) {
        memcpy(&taken[line], lines + line * stride, sizeof *taken);
        any |= taken[line].words[0] | taken[line].words[1];
        all &= taken[line].words[0] & taken[line].words[1];
    }
    if (!any)
        return false;
    for (size_t line = 0; line < MM_SAMPLES_A_SIDE; line++)
        memset(lines + line * stride, 0, sizeof *taken);
    memset(covered, all == UINT64_MAX ? FULL : 0, sizeof *covered);
    for (size_t line = 0; all != UINT64_MAX && line < MM_SAMPLES_A_SIDE; line += 2)
        for (size_t i = 0; i < MM_TILE_BYTES; i++) {
            const uint8_t halves = (uint8_t)(count_halves(taken[line].bytes[i]) +
                                             count_halves(taken[line + 1].bytes[i]));
            covered->bytes[i] = (uint8_t)(covered->bytes[i] + (halves & 15) + (halves >> 4));
        }
    return true;
}

static inline uint8_t share_of(uint8_t digit, uint8_t covered)
{
    return (uint8_t)((uint16_t)(digit * covered + FULL / 2) / FULL);
}

/* The palette has the second ink on top, so what the first paints over it thins it. */
static void paint_digits(uint8_t *restrict pixels, counts covered, uint8_t ink)
{
    for (size_t i = 0; i < MM_TILE_BYTES; i++) {
        const uint8_t first = pixels[i] % LEVELS;
        const uint8_t second = pixels[i] / LEVELS;
        const uint8_t share = covered.bytes[i];
        pixels[i] = (uint8_t)(ink == 0 ? share_of(second, FULL - share) * LEVELS + first +
                                             share_of(LEVELS - 1 - first, share)
                                       : pixels[i] + share_of(LEVELS - 1 - second, share) * LEVELS);
    }
}

/* As mm_color_over, for two opaque colours, with two channels in each half of a word. */
static inline uint32_t mix(uint32_t under, uint32_t ink, uint32_t share)
{
    const uint32_t channels = 0x00ff00ff;
    const uint32_t rounding = FULL / 2 * 0x00010001;
    const uint32_t even = (under & channels) * (FULL - share) + (ink & channels) * share + rounding;
    const uint32_t odd =
        (under >> 8 & channels) * (FULL - share) + (ink >> 8 & channels) * share + rounding;
    return (even / FULL & channels) | (odd / FULL & channels) << 8;
}

static void paint_opaque(uint8_t *pixels, counts covered, mm_color color)
{
    uint32_t ink;
    memcpy(&ink, &color, sizeof ink);
    for (size_t word = 0; word < WORDS; word++, pixels += 8 * sizeof ink) {
        uint32_t row[8];
        if (covered.words[word] == 0)
            continue;
        if (covered.words[word] == FULL * EACH_BYTE) {
            for (size_t i = 0; i < 8; i++)
                memcpy(pixels + i * sizeof ink, &ink, sizeof ink);
            continue;
        }
        memcpy(row, pixels, sizeof row);
        for (size_t i = 0; i < 8; i++)
            row[i] = mix(row[i], ink, covered.bytes[8 * word + i]);
        memcpy(pixels, row, sizeof row);
    }
}

static void paint_image(const mm_coverage *coverage, mm_color *pixel, size_t x, size_t y,
                        unsigned covered)
{
    const mm_box box = coverage->image_box;
    const mm_point step = {coverage->image->width / mm_box_width(box),
                           coverage->image->height / mm_box_height(box)};
    const mm_point low = {((double)x - box.low.x) * step.x, ((double)y - box.low.y) * step.y};
    const mm_color color = mm_image_sample(coverage->image, (mm_box){low, mm_offset(low, step, 1)});
    *pixel = mm_color_over(*pixel, color, (covered * color.alpha + FULL / 2) / FULL, 255);
}

static void paint_any(mm_raster *raster, size_t x, size_t y, counts covered)
{
    const mm_color color = raster->coverage.pen.color;
    mm_color *pixel = (mm_color *)(raster->pixels + y * raster->row_bytes) + x;
    for (size_t i = 0; i < MM_TILE_BYTES; i++, pixel++) {
        const unsigned share = covered.bytes[i];
        if (share == 0)
            continue;
        if (raster->coverage.image)
            paint_image(&raster->coverage, pixel, x + i, raster->band_top + y, share);
        else if (color.alpha < 255)
            *pixel = mm_color_over(*pixel, color, (share * color.alpha + FULL / 2) / FULL, 255);
        else
            *pixel = share == FULL ? color : mm_color_over(*pixel, color, share, FULL);
    }
}

typedef struct {
    size_t first, last;
} tile_range;

static void paint_smooth_row(mm_raster *raster, size_t y, tile_range tiles, uint8_t ink)
{
    const mm_coverage *coverage = &raster->coverage;
    const size_t stride = coverage->samples.stride;
    const mm_color color = coverage->pen.color;
    const bool has_palette = raster->kind == MM_INDEX_ROWS;
    const bool is_opaque =
        !coverage->image && color.alpha == 255 && raster->drawing->background.alpha == 255;
    uint8_t *lines = coverage->samples.bits + y * MM_SAMPLES_A_SIDE * stride;
    uint8_t *row = raster->pixels + y * raster->row_bytes;
    for (size_t x = tiles.first * MM_TILE_BYTES; x < tiles.last * MM_TILE_BYTES;
         x += MM_TILE_BYTES) {
        counts covered;
        if (!take_counts(lines + x, stride, &covered))
            continue;
        if (has_palette)
            paint_digits(row + x, covered, ink);
        else if (is_opaque)
            paint_opaque(row + x * sizeof color, covered, color);
        else
            paint_any(raster, x, y, covered);
    }
}

/* For each value of a byte, eight bytes that are all ones where it has a bit, the highest first. */
#define BIT(n, bit) ((n) & (bit) ? 0xff : 0)
#define SPREAD(n)                                                                                  \
    {                                                                                              \
        BIT(n, 128), BIT(n, 64), BIT(n, 32), BIT(n, 16), BIT(n, 8), BIT(n, 4), BIT(n, 2),          \
            BIT(n, 1)                                                                              \
    }
#define SPREAD_4(n) SPREAD(n), SPREAD((n) + 1), SPREAD((n) + 2), SPREAD((n) + 3)
#define SPREAD_16(n) SPREAD_4(n), SPREAD_4((n) + 4), SPREAD_4((n) + 8), SPREAD_4((n) + 12)
#define SPREAD_64(n) SPREAD_16(n), SPREAD_16((n) + 16), SPREAD_16((n) + 32), SPREAD_16((n) + 48)
static const uint8_t spread[256][8] = {SPREAD_64(0), SPREAD_64(64), SPREAD_64(128), SPREAD_64(192)};

static void paint_crisp_word(uint8_t *restrict pixels, uint8_t *restrict bits, uint8_t index)
{
    for (size_t byte = 0; byte < 8; byte++, pixels += 8) {
        uint64_t mask;
        uint64_t row;
        memcpy(&mask, spread[bits[byte]], sizeof mask);
        memcpy(&row, pixels, sizeof row);
        row = (row & ~mask) | (index * EACH_BYTE & mask);
        memcpy(pixels, &row, sizeof row);
    }
    memset(bits, 0, 8);
}

static void paint_crisp_row(mm_raster *raster, size_t y, tile_range tiles, uint8_t index)
{
    uint8_t *bits = raster->coverage.samples.bits + y * raster->coverage.samples.stride;
    uint8_t *pixels = raster->pixels + y * raster->row_bytes;
    for (size_t byte = tiles.first * MM_TILE_BYTES; byte < tiles.last * MM_TILE_BYTES; byte += 8)
        if (memcmp(bits + byte, spread[0], 8) != 0)
            paint_crisp_word(pixels + 8 * byte, bits + byte, index);
}

/* Finds the next run of tiles that are drawn on, and clears their marks. */
static bool take_tiles(uint8_t *drawn, size_t across, tile_range *tiles)
{
    const uint8_t *first = memchr(drawn + tiles->last, true, across - tiles->last);
    if (!first)
        return false;
    tiles->first = (size_t)(first - drawn);
    for (tiles->last = tiles->first; tiles->last < across && drawn[tiles->last]; tiles->last++)
        drawn[tiles->last] = false;
    return true;
}

void mm_paint(mm_raster *raster, uint8_t ink)
{
    const mm_samples *samples = &raster->coverage.samples;
    const size_t across = samples->stride / MM_TILE_BYTES;
    const size_t lines = (size_t)samples->lines;
    const size_t scale = (size_t)raster->coverage.scale;
    for (size_t line = 0; line < lines; line += MM_TILE_LINES) {
        uint8_t *const drawn = samples->drawn + line / MM_TILE_LINES * across;
        const size_t bottom = MM_MIN(line + MM_TILE_LINES, lines) / scale;
        for (tile_range tiles = {0, 0}; take_tiles(drawn, across, &tiles);)
            for (size_t y = line / scale; y < bottom; y++)
                if (raster->smooth)
                    paint_smooth_row(raster, y, tiles, ink);
                else
                    paint_crisp_row(raster, y, tiles, ink + 1);
    }
}
