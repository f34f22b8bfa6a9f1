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

/* The photograph covers a grid, and what is over is cut off evenly. `at` is in 64ths of a cell. */
static inline uint8_t mm_tone_on_grid(const mm_tones *tones, int64_t cols, int64_t rows,
                                      mm_position at)
{
    const bool is_wider = tones->width * rows > tones->height * cols;
    const int64_t pixels = is_wider ? tones->height : tones->width;
    const int64_t cells = 64 * (is_wider ? rows : cols);
    return mm_tone_at(tones, (tones->width * cells + (2 * at.x - 64 * cols) * pixels) / (2 * cells),
                      (tones->height * cells + (2 * at.y - 64 * rows) * pixels) / (2 * cells));
}

/* A copy, for the caller to free; its levels are NULL on failure. */
mm_tones mm_blurred_tones(const mm_tones *tones, int64_t radius, mm_task *task);

/* Walls have few tones to give, so this spends them on features and not on lighting: it raises
 * local contrast, and spreads the levels over the whole range. */
bool mm_enhance_tones(mm_tones *tones, mm_task *task);

#endif
