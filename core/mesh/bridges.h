/* Joins the parts of a region that no wide way joins yet. */
#ifndef MM_BRIDGES_H
#define MM_BRIDGES_H

#include "bitmap.h"

/* Adds to `region` the shortest straight bridges that connect the pieces of `core`, its middle. */
void mm_build_bridges(mm_bitmap *region, const mm_bitmap *core, int64_t pixels_a_cell);

#endif
