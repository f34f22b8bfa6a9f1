/* A raster's rows as a PNG holds them: packed, and filtered. */
#ifndef MM_PNG_ROWS_H
#define MM_PNG_ROWS_H

#include "raster.h"

int mm_png_bit_depth(const mm_raster *raster);

/* A filter's byte, and a packed row. */
size_t mm_png_line_bytes(const mm_raster *raster);

/* Row `y` of the band that is drawn. Ask for them in order: `packed`, which has room for two lines,
 * keeps the one before. */
void mm_png_filter(const mm_raster *raster, size_t y, uint8_t *packed, uint8_t *line);

#endif
