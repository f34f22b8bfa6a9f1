/* Bytes in memory as a zlib stream. */
#ifndef MM_DEFLATE_H
#define MM_DEFLATE_H

#include "sink.h"

/* For their holder to free. */
typedef struct {
    uint8_t *data;
    size_t size;
} mm_deflated;

/* These give no data on failure. The second ends a sink to memory. */
mm_deflated mm_deflate_bytes(const void *plain, size_t size, int level, mm_task *task);
mm_deflated mm_deflate(mm_sink *sink, int level);

#endif
