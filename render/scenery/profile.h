/* How far a thing reaches to the left and right at each height, so that it can be put close to a
 * road without touching. */
#ifndef MM_PROFILE_H
#define MM_PROFILE_H

#include "landscape.h"

enum { MM_PROFILE_ROWS = 36 };

/* About the middle of its box, and by its longer side. A row that is empty has `left` above
 * `right`. */
typedef struct {
    mm_point size;
    mm_box bounds;
    double left[MM_PROFILE_ROWS], right[MM_PROFILE_ROWS];
} mm_profile;

mm_profile mm_profile_of(const mm_landscape *landscape, const mm_thing *thing);

/* Whether the thing has so many free pixels all round it; and takes those that it covers. */
bool mm_profile_fits(const mm_profile *profile, const mm_placed_thing *placed, int64_t margin,
                     const mm_plot *plot);
void mm_profile_take(const mm_profile *profile, const mm_placed_thing *placed, mm_plot *plot);

/* For a picture in line art, about the middle of its box and by its longer side. */
bool mm_make_picture_mat(mm_mat *mat, const mm_picture *picture, mm_task *task);

/* The radius of a circle about the middle of its box that holds a picture, by its longer side. */
double mm_picture_radius(const mm_picture *picture, mm_art art);

#endif
