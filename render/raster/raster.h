/* A drawing as rows of pixels, drawn a band at a time, in the fewest colours that show it well. */
#ifndef MM_RASTER_H
#define MM_RASTER_H

#include "coverage.h"
#include "inks.h"

typedef enum {
    MM_BIT_ROWS,   /* a palette index in each bit, the leftmost highest */
    MM_INDEX_ROWS, /* a palette index in each byte */
    MM_RGBA_ROWS
} mm_row_kind;

typedef struct {
    uint32_t width, height;
    mm_color background;
    mm_inks inks;
    bool is_boxy; /* its edges fall on whole pixels, so that it needs no smoothing */
    double cell;  /* the size of its usual detail */
    void (*draw)(const void *subject, mm_coverage *coverage, mm_box window, mm_task *task);
    const void *subject;
} mm_drawing;

typedef struct {
    mm_coverage coverage;
    const mm_drawing *drawing;
    uint32_t width, height;
    mm_row_kind kind;
    size_t row_bytes;
    mm_color palette[256];
    size_t palette_size;

    bool smooth;
    uint8_t *pixels; /* the band; NULL where the coverage itself is the picture */
    uint32_t band_height, band_top, band_bottom;
} mm_raster;

/* A band takes at most this much memory, or one row's worth if that is more. */
enum { MM_BAND_BYTES = 1 << 22 };

/* Free it whether or not this succeeds. */
bool mm_raster_init(mm_raster *raster, const mm_drawing *drawing, size_t band_bytes, mm_task *task);
void mm_raster_free(mm_raster *raster);

/* Ask for rows in rising order. A band begins at the first that is not yet drawn, and its rows last
 * until the next does. NULL on failure. */
const uint8_t *mm_raster_row(mm_raster *raster, uint32_t y, mm_task *task);

static inline const uint8_t *mm_band_row(const mm_raster *raster, size_t row)
{
    const mm_samples *samples = &raster->coverage.samples;
    return raster->pixels ? raster->pixels + row * raster->row_bytes
                          : samples->bits + row * samples->stride;
}

#endif
