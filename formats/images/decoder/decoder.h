/* What mazemake-decode writes: this head, and then the pixels as RGBA, row by row. */
#ifndef MM_DECODER_H
#define MM_DECODER_H

#include <stdbool.h>
#include <stdint.h>

enum { MM_MOST_DECODING_SECONDS = 5 };

typedef struct {
    uint32_t width, height; /* 0 if there is a problem */
    char problem[248];
} mm_decoded_head;

#endif
