/* Smooth pictures with one or two inks still get a palette: each ink's coverage is one hex digit
 * of the index. */
#include "raster.h"

#include "painting.h"

#include <stdlib.h>
#include <string.h>

enum {
    LEVELS = MM_INK_LEVELS,
    CELLS_IN_A_BAND = 32,
    SMOOTH_ROWS = 96,
    SPARE_BYTES = 8 * MM_TILE_BYTES
};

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
            raster->palette[i] =
                mm_color_over(mm_color_over(ground, inks->colors[0], i % LEVELS, LEVELS - 1),
                              inks->colors[1], i / LEVELS, LEVELS - 1);
    } else {
        raster->kind = MM_RGBA_ROWS;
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
    if (raster->pixels)
        mm_paint(raster, ink);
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

    const size_t scale = raster->smooth ? MM_SAMPLES_A_SIDE : 1;
    const size_t row_cost = mm_samples_stride(width * scale) * scale +
                            (raster->kind == MM_BIT_ROWS ? 0 : raster->row_bytes);
    /* Short bands share out well among threads and touch less memory, but each traces a few rows of
     * cells beyond itself. */
    const size_t for_cells = (size_t)(CELLS_IN_A_BAND * drawing->cell);
    const size_t enough = MM_MAX(band_bytes / 64 / row_cost,
                                 raster->smooth ? MM_MIN(for_cells, SMOOTH_ROWS) : for_cells);
    const size_t rows = MM_MIN(enough, band_bytes / row_cost);
    raster->band_height = (uint32_t)MM_CLAMP(rows, 1, raster->height);
    mm_coverage_init(&raster->coverage, width, raster->band_height, (int)scale, task);
    raster->coverage.spend = spend;
    if (raster->kind != MM_BIT_ROWS)
        raster->pixels = mm_alloc(task, raster->band_height * raster->row_bytes + SPARE_BYTES, 1);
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
    if (raster->kind == MM_RGBA_ROWS) {
        for (size_t x = 0; x < raster->width; x++)
            ((mm_color *)raster->pixels)[x] = raster->drawing->background;
        for (size_t y = 1; y < rows; y++)
            memcpy(raster->pixels + y * raster->row_bytes, raster->pixels, raster->row_bytes);
    } else if (raster->kind == MM_INDEX_ROWS) {
        memset(raster->pixels, 0, rows * raster->row_bytes);
    } else {
        memset(raster->coverage.samples.bits, 0, rows * raster->coverage.samples.stride);
    }
}

static bool draw_band(mm_raster *raster, uint32_t top, mm_task *task)
{
    mm_coverage *coverage = &raster->coverage;
    coverage->task = task;
    raster->band_top = top;
    raster->band_bottom = MM_MIN(top + raster->band_height, raster->height);
    coverage->samples.top = (int64_t)top * coverage->scale;
    coverage->samples.lines = (int64_t)(raster->band_bottom - top) * coverage->scale;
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
    return mm_band_row(raster, y - raster->band_top);
}
