/* libpng's errors and allocations, routed to a task. Whoever calls libpng must have set its jump
 * buffer. */
#ifndef MM_LIBPNG_H
#define MM_LIBPNG_H

#include "sink.h"

#include <png.h>

png_structp mm_png_create(bool for_reading, mm_task *task);
void mm_png_read_from(png_structp png, mm_bytes *rest);
void mm_png_write_to(png_structp png, mm_sink *sink);

#endif
