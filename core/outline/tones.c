#include "tones.h"

#include <stdlib.h>

/* Along the rows; the result is turned on its side. */
static void blur_rows(const mm_tones *from, int64_t radius, uint8_t *to)
{
    for (int64_t y = 0; y < from->height; y++) {
        int64_t sum = 0;
        for (int64_t x = -radius; x <= radius; x++)
            sum += mm_tone_at(from, x, y);
        for (int64_t x = 0; x < from->width; x++) {
            to[x * from->height + y] = (uint8_t)((sum + radius) / (2 * radius + 1));
            sum += mm_tone_at(from, x + radius + 1, y) - mm_tone_at(from, x - radius, y);
        }
    }
}

mm_tones mm_blurred_tones(const mm_tones *tones, int64_t radius, mm_task *task)
{
    const mm_tones turned = {tones->height, tones->width,
                             mm_alloc(task, tones->width, tones->height)};
    const mm_tones made = {tones->width, tones->height,
                           turned.levels ? mm_alloc(task, tones->width, tones->height) : NULL};
    for (int pass = 0; made.levels && pass < 2; pass++) {
        blur_rows(pass ? &made : tones, radius, turned.levels);
        blur_rows(&turned, radius, made.levels);
    }
    free(turned.levels);
    return made;
}

/* A third of the way from stretching them to giving each level as many pixels. */
static void spread(mm_tones *tones)
{
    enum { CLIPPED = 25 }; /* one in so many, at each end */
    const size_t count = (size_t)tones->width * tones->height;
    size_t below[257] = {0};
    for (size_t i = 0; i < count; i++)
        below[tones->levels[i] + 1]++;
    int darkest = 0;
    int lightest = 1;
    for (int level = 1; level <= 256; level++) {
        below[level] += below[level - 1];
        darkest = below[level] <= count / CLIPPED ? level : darkest;
        lightest = below[level - 1] < count - count / CLIPPED ? level - 1 : lightest;
    }
    for (size_t i = 0; lightest > darkest && i < count; i++) {
        const int level = tones->levels[i];
        const int stretched = MM_CLAMP(255 * (level - darkest) / (lightest - darkest), 0, 255);
        tones->levels[i] =
            (uint8_t)((2 * stretched +
                       (int)(255 * (below[level] + below[level + 1]) / (2 * count))) /
                      3);
    }
}

bool mm_enhance_tones(mm_tones *tones, mm_task *task)
{
    const int64_t side = MM_MAX(tones->width, tones->height);
    const mm_tones lighting = mm_blurred_tones(tones, side / 14 + 1, task);
    const mm_tones surround = mm_blurred_tones(tones, side / 70 + 1, task);
    const mm_tones fine = mm_blurred_tones(tones, side / 400, task);
    const bool is_blurred = lighting.levels && surround.levels && fine.levels;
    for (size_t i = 0; is_blurred && i < (size_t)tones->width * tones->height; i++)
        tones->levels[i] = (uint8_t)MM_CLAMP(38 + (7 * lighting.levels[i] +
                                                   11 * (surround.levels[i] - lighting.levels[i]) +
                                                   18 * (fine.levels[i] - surround.levels[i])) /
                                                      10,
                                             0, 255);
    if (mm_ok(task))
        spread(tones);
    free(lighting.levels);
    free(surround.levels);
    free(fine.levels);
    return mm_ok(task);
}
