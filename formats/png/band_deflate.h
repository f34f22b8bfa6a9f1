/* Compresses one band of a PNG's filtered rows, as deflate blocks that end on a byte, so that
 * bands can be joined. */
#ifndef MM_BAND_DEFLATE_H
#define MM_BAND_DEFLATE_H

#include "raster.h"

typedef struct mm_band_deflater mm_band_deflater;

typedef struct {
    uint8_t *bytes; /* not changed, but ISA-L does not say so */
    size_t size;
    bool is_last;
} mm_plain_band;

static inline bool mm_is_small_png(const mm_raster *raster)
{
    return (double)raster->width * raster->height <= (raster->smooth ? 4e6 : 1e6);
}

/* The room that the result may need. */
size_t mm_band_bound(size_t plain_size);

/* Returns the result's size. `*kept` is one thread's memory: NULL at first, and then to be
 * freed with free. */
size_t mm_deflate_band(mm_band_deflater **kept, const mm_raster *raster, mm_plain_band plain,
                       uint8_t *result, mm_task *task);

#endif
