/* The built-in pictures that have plain names. */
#ifndef MM_PICTURE_NAMES_H
#define MM_PICTURE_NAMES_H

#include "canvas.h"
#include "silhouette.h"

typedef enum { MM_FACES_FRONT, MM_FACES_LEFT, MM_FACES_RIGHT } mm_facing;

typedef struct {
    const char *name;
    uint32_t code; /* of its emoji */
    mm_facing facing;
    mm_filling filling; /* as a shape; MM_WITH_HOLES for one that does not make a good shape */
    const char *group;  /* a heading, on the first picture under it */
} mm_named_picture;

/* NULL past the last. */
const mm_named_picture *mm_named_picture_at(size_t index);
const char *mm_picture_name(size_t index);

/* NULL for one that has no name. */
const mm_named_picture *mm_picture_of_code(uint32_t code);

/* What it is filled with in colour: white for one that is white, or has no name. */
mm_color mm_picture_color(const mm_named_picture *picture);

static inline bool mm_makes_good_shape(const mm_named_picture *picture)
{
    return picture->filling != MM_WITH_HOLES;
}

#endif
