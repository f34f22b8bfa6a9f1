#include "stencil.h"

#include <stdlib.h>

bool mm_stencil_init(mm_stencil *stencil, uint32_t width, uint32_t height, mm_task *task)
{
    *stencil = (mm_stencil){
        .width = width, .height = height, .dots = mm_bits_new(task, (size_t)width * height)};
    return stencil->dots != NULL;
}

void mm_stencil_invert(mm_stencil *stencil)
{
    const size_t count = (size_t)stencil->width * stencil->height;
    for (size_t word = 0; word < count / 64; word++)
        stencil->dots[word] = ~stencil->dots[word];
    stencil->dots[count / 64] ^= ((mm_bits)1 << count % 64) - 1;
}

bool mm_stencil_has_corners(const mm_stencil *stencil)
{
    const size_t last = (size_t)stencil->width * stencil->height - 1;
    return stencil->width > 0 && mm_bit(stencil->dots, 0) &&
           mm_bit(stencil->dots, stencil->width - 1) &&
           mm_bit(stencil->dots, last + 1 - stencil->width) && mm_bit(stencil->dots, last);
}

mm_bounds mm_stencil_bounds(const mm_stencil *stencil)
{
    mm_bounds bounds = {{INT64_MAX, INT64_MAX}, {-1, -1}};
    size_t dot = 0;
    for (int64_t y = 0; y < stencil->height; y++)
        for (int64_t x = 0; x < stencil->width; x++)
            if (mm_bit(stencil->dots, dot++))
                bounds = (mm_bounds){{MM_MIN(bounds.low.x, x), MM_MIN(bounds.low.y, y)},
                                     {MM_MAX(bounds.high.x, x), y}};
    return bounds;
}

bool mm_stencil_trim(mm_stencil *stencil, uint32_t border, mm_task *task)
{
    const mm_bounds bounds = mm_stencil_bounds(stencil);
    if (bounds.high.x < 0)
        return mm_fail(task, "the mask is empty: nothing in it marks where the maze goes");
    mm_stencil trimmed;
    if (!mm_stencil_init(&trimmed, (uint32_t)(bounds.high.x - bounds.low.x + 1) + 2 * border,
                         (uint32_t)(bounds.high.y - bounds.low.y + 1) + 2 * border, task))
        return false;
    for (int64_t y = bounds.low.y; y <= bounds.high.y; y++)
        for (int64_t x = bounds.low.x; x <= bounds.high.x; x++)
            if (mm_bit(stencil->dots, (size_t)(y * stencil->width + x)))
                mm_bit_set(trimmed.dots, (size_t)((y - bounds.low.y + border) * trimmed.width + x -
                                                  bounds.low.x + border));
    free(stencil->dots);
    stencil->dots = trimmed.dots;
    stencil->width = trimmed.width;
    stencil->height = trimmed.height;
    return true;
}
