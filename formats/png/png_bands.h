/* A picture's rows as the zlib stream of a PNG. Each band is drawn, filtered and compressed on its
 * own and ends on a byte, so threads can make bands at once, and the bytes do not depend on how
 * many do. libpng's own row writer could use only one. */
#ifndef MM_PNG_BANDS_H
#define MM_PNG_BANDS_H

#include "raster.h"

/* Records a failure in the task. */
typedef void (*mm_png_data_fn)(void *context, const uint8_t *bytes, size_t size);

int mm_png_bit_depth(const mm_raster *raster);

/* Passes the stream to `emit` in order, on this thread. */
bool mm_png_compress(mm_raster *raster, mm_png_data_fn emit, void *context, mm_task *task);

#endif
