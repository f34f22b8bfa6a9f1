#ifndef MM_COLOR_NAMES_H
#define MM_COLOR_NAMES_H

#include <stddef.h>
#include <stdint.h>

/* NULL past the last. */
const char *mm_color_name(size_t index);
uint32_t mm_named_rgb(size_t index);

#endif
