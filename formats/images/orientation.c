#include "orientation.h"

#include <string.h>

/* 0 past the end. */
static size_t tiff_number(mm_bytes tiff, size_t at, size_t size)
{
    size_t number = 0;
    for (size_t i = 0; i < size && at <= tiff.size - size; i++)
        number = number << 8 | tiff.data[tiff.data[0] == 'M' ? at + i : at + size - 1 - i];
    return number;
}

size_t mm_orientation_code(mm_bytes tiff)
{
    enum { ENTRY = 12, ORIENTATION_TAG = 0x112 };
    if (tiff.size < ENTRY)
        return 1;
    const size_t table = tiff_number(tiff, 4, 4);
    for (size_t i = 0; i < tiff_number(tiff, table, 2); i++) {
        const size_t value = tiff_number(tiff, table + 2 + i * ENTRY + 8, 2);
        if (tiff_number(tiff, table + 2 + i * ENTRY, 2) == ORIENTATION_TAG && value >= 1 &&
            value <= 8)
            return value;
    }
    return 1;
}

bool mm_begin_upright(mm_pixel_reader to, mm_orientation stored)
{
    return !to.begin || (stored.code > 4 ? to.begin(to.context, stored.height, stored.width)
                                         : to.begin(to.context, stored.width, stored.height));
}

void mm_take_upright(mm_pixel_reader to, mm_orientation stored, mm_pixel_run run)
{
    if (stored.code == 1) {
        to.take(to.context, run);
        return;
    }
    const bool mirrors_x = strchr("2378", (int)('0' + stored.code));
    const size_t row = strchr("3467", (int)('0' + stored.code)) ? stored.height - 1 - run.y : run.y;
    for (size_t i = 0, x = run.x; i < run.count; i++, x += run.step) {
        const size_t col = mirrors_x ? stored.width - 1 - x : x;
        to.take(to.context, stored.code > 4 ? (mm_pixel_run){&run.pixels[i], row, col, 1, 1}
                                            : (mm_pixel_run){&run.pixels[i], col, row, 1, 1});
    }
}
