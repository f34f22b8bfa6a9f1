/* A picture's rows as the zlib stream of a PNG. Threads draw and filter bands of it at once, which
 * libpng's own row writer could not use, and the bytes do not depend on how many do. A small
 * picture of several colours is then compressed whole by libdeflate, which packs most tightly but
 * cannot stop on a byte; any other, band by band. */
#ifndef MM_PNG_BANDS_H
#define MM_PNG_BANDS_H

#include "png_rows.h"

/* Records a failure in the task. */
typedef void (*mm_png_data_fn)(void *context, const uint8_t *bytes, size_t size);

/* Passes the stream to `emit` in order, on this thread. */
bool mm_png_compress(mm_raster *raster, mm_png_data_fn emit, void *context, mm_task *task);

#endif
