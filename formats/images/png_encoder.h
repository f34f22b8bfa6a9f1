/* An image as a PNG, for formats that hold one inside. */
#ifndef MM_PNG_ENCODER_H
#define MM_PNG_ENCODER_H

#include "image.h"
#include "sink.h"

bool mm_encode_png(const mm_image *image, mm_sink *sink);

#endif
