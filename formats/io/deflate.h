/* Bytes in memory as a zlib stream. */
#ifndef MM_DEFLATE_H
#define MM_DEFLATE_H

#include "sink.h"

/* For their holder to free. */
typedef struct {
    uint8_t *data;
    size_t size;
} mm_deflated;

/* Ends a sink to memory. Gives no data on failure. */
mm_deflated mm_deflate(mm_sink *sink, int level);

#endif
