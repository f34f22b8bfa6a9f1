/* A camera stores its pictures as its sensor lay, and says in Exif which way is up. */
#ifndef MM_ORIENTATION_H
#define MM_ORIENTATION_H

#include "pixel_reader.h"

typedef struct {
    size_t code;            /* Exif's, from 1 to 8 */
    uint32_t width, height; /* as stored */
} mm_orientation;

/* From an Exif block, which may be empty. */
size_t mm_orientation_code(mm_bytes tiff);

/* These call the reader with the picture upright. */
bool mm_begin_upright(mm_pixel_reader to, mm_orientation stored);
void mm_take_upright(mm_pixel_reader to, mm_orientation stored, mm_pixel_run run);

#endif
