/* What --photo and --tint take from a picture. Free what they give whether or not they succeed. */
#ifndef MM_FLOOR_PICTURES_H
#define MM_FLOOR_PICTURES_H

#include "picture.h"
#include "tones.h"

/* `floor` is its colours, as light as they need to be between walls that give the darkness. */
bool mm_read_photo(mm_tones *tones, mm_image *floor, mm_bytes file, mm_task *task);

/* Its subject from edge to edge, with those colours spread over the background. */
bool mm_read_subject_colors(mm_image *image, mm_bytes file, mm_task *task);
bool mm_colors_of_picture(mm_image *image, const mm_picture *picture, mm_task *task);

#endif
