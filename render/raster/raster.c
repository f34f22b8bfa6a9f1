/* Smooth pictures with one or two inks still get a palette: each ink's coverage is one hex digit
 * of the index. */
#include "raster.h"

#include "image.h"

#include <stdlib.h>

enum { SAMPLES = 8, FULL = SAMPLES * SAMPLES, LEVELS = 16, SPARE_BYTES = 8, CELLS_IN_A_BAND = 32 };

/* `ink` over `under`, covering `share` out of `whole`. */
static mm_color over(mm_color under, mm_color ink, unsigned share, unsigned whole)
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

static void choose_palette(mm_raster *raster)
{
    const mm_color ground = raster->drawing->background;
    const mm_inks *inks = &raster->drawing->inks;
    if (!raster->smooth) {
        raster->kind = inks->count == 1 ? MM_BIT_ROWS : MM_INDEX_ROWS;
        raster->palette[0] = ground;
        memcpy(raster->palette + 1, inks->colors, inks->count * sizeof *inks->colors);
        raster->palette_size = 1 + inks->count;
    } else if (inks->count <= 2 && !inks->are_too_many) {
        raster->kind = MM_INDEX_ROWS;
        raster->palette_size = inks->count == 1 ? LEVELS : LEVELS * LEVELS;
        for (unsigned i = 0; i < raster->palette_size; i++)
            raster->palette[i] = over(over(ground, inks->colors[0], i % LEVELS, LEVELS - 1),
                                      inks->colors[1], i / LEVELS, LEVELS - 1);
    } else {
        raster->kind = MM_RGBA_ROWS;
    }
}

/* Returns eight bytes of coverage, and clears them. */
static inline uint64_t take_word(uint8_t *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    if (word)
        memset(bytes, 0, sizeof word);
    return word;
}

static void paint_crisp_row(mm_raster *raster, size_t y, uint8_t index)
{
    uint8_t *line = raster->coverage.bits + y * raster->coverage.stride;
    uint8_t *pixels = raster->pixels + y * raster->row_bytes;
    for (size_t byte = 0; byte < raster->coverage.stride; byte++)
        for (unsigned bits = line[byte]; bits; bits &= bits - 1)
            pixels[8 * byte + 7 - (unsigned)__builtin_ctz(bits)] = index;
    memset(line, 0, raster->coverage.stride);
}

static uint8_t paint_digits(uint8_t pixel, unsigned ink, unsigned covered)
{
    unsigned digits[] = {pixel % LEVELS, pixel / LEVELS};
    digits[ink] += ((LEVELS - 1 - digits[ink]) * covered + FULL / 2) / FULL;
    if (ink == 0) /* the palette has the second ink on top, so what is painted over it thins it */
        digits[1] = (digits[1] * (FULL - covered) + FULL / 2) / FULL;
    return (uint8_t)(digits[1] * LEVELS + digits[0]);
}

/* In each byte, how many of its bits are set. */
static inline uint64_t count_by_byte(uint64_t bits)
{
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return (bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f;
}

static void paint_image(const mm_coverage *coverage, mm_color *pixel, size_t x, size_t y,
                        unsigned covered)
{
    const mm_box box = coverage->image_box;
    const mm_point step = {coverage->image->width / mm_box_width(box),
                           coverage->image->height / mm_box_height(box)};
    const mm_point low = {((double)x - box.low.x) * step.x, ((double)y - box.low.y) * step.y};
    const mm_color color = mm_image_sample(coverage->image, (mm_box){low, mm_offset(low, step, 1)});
    *pixel = over(*pixel, color, (covered * color.alpha + FULL / 2) / FULL, 255);
}

static void paint_smooth_row(mm_raster *raster, size_t y, uint8_t ink)
{
    const size_t stride = raster->coverage.stride;
    const mm_color color = raster->coverage.pen.color;
    uint8_t *lines = raster->coverage.bits + y * SAMPLES * stride;
    uint8_t *pixels = raster->pixels + y * raster->row_bytes;
    for (size_t x = 0; x < raster->width; x += 8) {
        uint64_t sums = 0;
        for (size_t line = 0; line < SAMPLES; line++)
            sums += count_by_byte(take_word(lines + line * stride + x));
        uint8_t covered[8];
        memcpy(covered, &sums, sizeof covered);
        for (size_t i = 0; sums && i < 8 && x + i < raster->width; i++) {
            if (raster->kind == MM_INDEX_ROWS) {
                pixels[x + i] = paint_digits(pixels[x + i], ink, covered[i]);
            } else if (covered[i]) {
                mm_color *pixel = (mm_color *)pixels + x + i;
                if (raster->coverage.image)
                    paint_image(&raster->coverage, pixel, x + i, raster->band_top + y, covered[i]);
                else
                    *pixel = color.alpha < 255
                                 ? over(*pixel, color,
                                        (covered[i] * color.alpha + FULL / 2U) / FULL, 255)
                             : covered[i] == FULL ? color
                                                  : over(*pixel, color, covered[i], FULL);
            }
        }
    }
}

static void spend(mm_coverage *coverage)
{
    mm_raster *raster = (mm_raster *)coverage;
    const mm_inks *inks = &raster->drawing->inks;
    const uint8_t ink = (uint8_t)mm_inks_find(inks, coverage->pen.color);
    if (raster->kind != MM_RGBA_ROWS && (ink == inks->count || coverage->image)) {
        (void)mm_fail(coverage->task, "the drawing uses a colour that its palette lacks");
        return;
    }
    for (int64_t y = coverage->first_drawn / coverage->scale;
         raster->pixels && y * coverage->scale < coverage->last_drawn; y++)
        if (raster->smooth)
            paint_smooth_row(raster, (size_t)y, ink);
        else
            paint_crisp_row(raster, (size_t)y, ink + 1);
}

bool mm_raster_init(mm_raster *raster, const mm_drawing *drawing, size_t band_bytes, mm_task *task)
{
    *raster = (mm_raster){.drawing = drawing,
                          .width = drawing->width,
                          .height = drawing->height,
                          .smooth = !drawing->is_boxy || drawing->inks.are_too_many};
    choose_palette(raster);
    const size_t width = raster->width;
    raster->row_bytes = raster->kind == MM_BIT_ROWS     ? (width + 7) / 8
                        : raster->kind == MM_INDEX_ROWS ? width
                                                        : 4 * width;

    mm_coverage *coverage = &raster->coverage;
    mm_coverage_init(coverage);
    coverage->spend = spend;
    coverage->task = task;
    const size_t scale = raster->smooth ? SAMPLES : 1;
    coverage->scale = (int)scale;
    coverage->width = (int64_t)(width * scale);
    coverage->stride = (width * scale + 63) / 64 * 8 + SPARE_BYTES;
    const size_t row_cost =
        coverage->stride * scale + (raster->kind == MM_BIT_ROWS ? 0 : raster->row_bytes);
    /* Short bands share out well among threads, but each traces a few rows of cells beyond itself.
     */
    const size_t enough =
        MM_MAX(band_bytes / 16 / row_cost, (size_t)(CELLS_IN_A_BAND * drawing->cell));
    const size_t rows = MM_MIN(enough, band_bytes / row_cost);
    raster->band_height = (uint32_t)MM_CLAMP(rows, 1, raster->height);
    coverage->bits = mm_alloc(task, raster->band_height * scale, coverage->stride);
    if (raster->kind != MM_BIT_ROWS)
        raster->pixels = mm_alloc(task, raster->band_height, raster->row_bytes);
    return mm_ok(task);
}

void mm_raster_free(mm_raster *raster)
{
    mm_coverage_free(&raster->coverage);
    free(raster->pixels);
}

static void clear_band(mm_raster *raster)
{
    const size_t rows = raster->band_height;
    if (raster->kind == MM_RGBA_ROWS)
        for (size_t i = 0; i < rows * raster->width; i++)
            ((mm_color *)raster->pixels)[i] = raster->drawing->background;
    else if (raster->kind == MM_INDEX_ROWS)
        memset(raster->pixels, 0, rows * raster->row_bytes);
    else
        memset(raster->coverage.bits, 0, rows * raster->coverage.stride);
}

static bool draw_band(mm_raster *raster, uint32_t top, mm_task *task)
{
    mm_coverage *coverage = &raster->coverage;
    coverage->task = task;
    raster->band_top = top;
    raster->band_bottom = MM_MIN(top + raster->band_height, raster->height);
    coverage->top = (int64_t)top * coverage->scale;
    coverage->lines = (int64_t)(raster->band_bottom - top) * coverage->scale;
    clear_band(raster);
    raster->drawing->draw(raster->drawing->subject, coverage,
                          (mm_box){{0, top}, {raster->width, raster->band_bottom}}, task);
    mm_coverage_finish(coverage);
    return mm_ok(task);
}

const uint8_t *mm_raster_row(mm_raster *raster, uint32_t y, mm_task *task)
{
    if (y >= raster->band_bottom &&
        !(mm_progress(task, "drawing", y, raster->height) && draw_band(raster, y, task)))
        return NULL;
    const size_t row = y - raster->band_top;
    return raster->pixels ? raster->pixels + row * raster->row_bytes
                          : raster->coverage.bits + row * raster->coverage.stride;
}
