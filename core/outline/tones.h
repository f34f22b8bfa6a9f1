/* A photograph's light and dark. */
#ifndef MM_TONES_H
#define MM_TONES_H

#include "position.h"
#include "task.h"

/* Row by row, from 0 for black to 255. */
typedef struct {
    uint32_t width, height;
    uint8_t *levels;
} mm_tones;

/* The nearest, for a place beyond the edge. */
static inline uint8_t mm_tone_at(const mm_tones *tones, int64_t x, int64_t y)
{
    return tones->levels[MM_CLAMP(y, 0, (int64_t)tones->height - 1) * tones->width +
                         MM_CLAMP(x, 0, (int64_t)tones->width - 1)];
}

/* A copy, for the caller to free; its levels are NULL on failure. */
mm_tones mm_blurred_tones(const mm_tones *tones, int64_t radius, mm_task *task);

/* Walls have few tones to give, so this spends them on features and not on lighting: it raises
 * local contrast, and spreads the levels over the whole range. */
bool mm_enhance_tones(mm_tones *tones, mm_task *task);

#endif
