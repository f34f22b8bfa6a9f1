/* The outlines that are computed. */
#ifndef MM_SHAPES_H
#define MM_SHAPES_H

#include "position.h"

/* Shapes are drawn in a box this wide and high, which is then stretched to their proportions. */
enum { MM_SHAPE_BOX = 100000 };

typedef struct {
    const char *name;
    int64_t width, height;             /* proportions */
    bool (*covers)(mm_position point); /* NULL for the whole grid */
} mm_shape;

/* NULL past the end of the table. The first is the rectangle. */
const mm_shape *mm_shape_at(size_t index);

#endif
