#include "png_rows.h"

#include <string.h>

enum { FILTER_NONE = 0, FILTER_UP = 2 };

int mm_png_bit_depth(const mm_raster *raster)
{
    const size_t colors = raster->palette_size;
    return raster->kind == MM_RGBA_ROWS || colors > 16 ? 8 : colors > 4 ? 4 : colors > 2 ? 2 : 1;
}

static size_t packed_bytes(const mm_raster *raster)
{
    if (raster->kind == MM_RGBA_ROWS)
        return (size_t)raster->width * (raster->drawing->background.alpha == 255 ? 3 : 4);
    return ((size_t)raster->width * (size_t)mm_png_bit_depth(raster) + 7) / 8;
}

size_t mm_png_line_bytes(const mm_raster *raster)
{
    return 1 + packed_bytes(raster);
}

static inline void pack_indexes(uint8_t *restrict packed, const uint8_t *restrict row, size_t width,
                                unsigned depth)
{
    const size_t in_a_byte = 8 / depth;
    const size_t whole = width / in_a_byte;
    for (size_t byte = 0; byte < whole; byte++) {
        uint8_t bits = 0;
        for (size_t i = 0; i < in_a_byte; i++)
            bits = (uint8_t)(bits << depth | row[byte * in_a_byte + i]);
        packed[byte] = bits;
    }
    unsigned rest = 0;
    for (size_t i = 0; i < width % in_a_byte; i++)
        rest |= (unsigned)row[whole * in_a_byte + i] << (8 - depth * (i + 1));
    packed[whole] = (uint8_t)rest;
}

/* It may write one byte past the row. */
static void pack(const mm_raster *raster, const uint8_t *restrict row, uint8_t *restrict packed,
                 size_t size)
{
    const size_t width = raster->width;
    if (size == raster->row_bytes &&
        (raster->kind != MM_INDEX_ROWS || mm_png_bit_depth(raster) == 8))
        memcpy(packed, row, size);
    else if (raster->kind == MM_RGBA_ROWS)
#pragma GCC unroll 8
        for (size_t x = 0; x < width; x++)
            memcpy(packed + 3 * x, row + 4 * x, 4);
    else if (mm_png_bit_depth(raster) == 4)
        pack_indexes(packed, row, width, 4);
    else
        pack_indexes(packed, row, width, 2);
}

static void subtract(uint8_t *restrict result, const uint8_t *from, const uint8_t *taken,
                     size_t size)
{
    for (size_t i = 0; i < size; i++)
        result[i] = (uint8_t)(from[i] - taken[i]);
}

/* How many bytes break a run of equal pixels. They are counted in bytes, a stretch at a time, which
 * compilers vectorise well. */
static size_t count_changes(const uint8_t *bytes, size_t size, size_t pixel_bytes)
{
    enum { STRETCH = 240 };
    size_t changes = 0;
    for (size_t first = pixel_bytes; first < size; first += STRETCH) {
        uint8_t in_stretch = 0;
        for (size_t i = first; i < MM_MIN(first + STRETCH, size); i++)
            in_stretch = (uint8_t)(in_stretch + (bytes[i] != bytes[i - pixel_bytes]));
        changes += in_stretch;
    }
    return changes;
}

/* Patterns recur more in rows as they are, so a smoothed row takes the Up filter only if that makes
 * its runs twice as long. */
static void filter_smooth(const mm_raster *raster, size_t y, uint8_t *packed, uint8_t *line)
{
    const size_t size = packed_bytes(raster);
    const size_t pixel_bytes = MM_MAX(size / raster->width, 1);
    uint8_t *own = packed + y % 2 * (size + 1);
    pack(raster, mm_band_row(raster, y), own, size);
    subtract(line + 1, own, packed + (1 - y % 2) * (size + 1), size);
    const bool is_up = y > 0 && 2 * count_changes(line + 1, size, pixel_bytes) <
                                    count_changes(own, size, pixel_bytes);
    line[0] = is_up ? FILTER_UP : FILTER_NONE;
    if (!is_up)
        memcpy(line + 1, own, size);
}

/* Rows of boxes mostly repeat, and so become zeros through the Up filter. No filter helps the
 * others. */
static void filter_crisp(const mm_raster *raster, size_t y, uint8_t *packed, uint8_t *line)
{
    const size_t size = packed_bytes(raster);
    const uint8_t *row = mm_band_row(raster, y);
    if (y > 0 && memcmp(row, mm_band_row(raster, y - 1), raster->row_bytes) == 0) {
        line[0] = FILTER_UP;
        memset(line + 1, 0, size);
    } else {
        line[0] = FILTER_NONE;
        pack(raster, row, packed, size);
        memcpy(line + 1, packed, size);
    }
}

void mm_png_filter(const mm_raster *raster, size_t y, uint8_t *packed, uint8_t *line)
{
    (raster->smooth ? filter_smooth : filter_crisp)(raster, y, packed, line);
}
