/* A second look at a picture, for the subjects that "all but the background's colour" gets wrong:
 * one with a shadow, one on a gradient, and an emblem on a badge. Each rule acts only where it
 * changes much, so that a plain picture keeps exactly its outline, and its seeds their mazes. */
#ifndef MM_SUBJECT_H
#define MM_SUBJECT_H

#include "bitmap.h"
#include "image.h"

/* These return a bitmap for the caller to free, which has no bits where the rule finds nothing. It
 * has a margin round the image. */

bool mm_subject_has(const mm_bitmap *found, const mm_image *image, size_t pixel);

mm_bitmap mm_find_dark(const mm_image *image, mm_task *task);

/* The picture less its shadow, or a background that changes by degrees. `background` is transparent
 * where the picture's is. Fails if it has no plain background at all. */
mm_bitmap mm_find_subject(const mm_image *image, mm_color background, mm_task *task);

/* What stands out in the middle of a plain disc or the like, to which it then sets `*badge`. */
mm_bitmap mm_find_emblem(const mm_image *image, mm_color background, mm_bitmap *badge,
                         mm_task *task);

#endif
