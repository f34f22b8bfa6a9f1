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
mm_profile mm_profile_of_picture(const mm_picture *picture, double size, mm_brush brush);

mm_placed_thing mm_placed_at(const mm_thing *thing, const mm_profile *profile, mm_point middle,
                             double size, bool is_mirrored);

/* Whether the thing has so many free pixels all round it; and takes those that it covers. */
bool mm_profile_fits(const mm_profile *profile, const mm_placed_thing *placed, int64_t margin,
                     const mm_plot *plot);
void mm_profile_take(const mm_profile *profile, const mm_placed_thing *placed, mm_plot *plot);

/* Before it is measured or added: in line art, makes its mat if it needs one. */
bool mm_prepare_thing(mm_landscape *landscape, const mm_thing *thing, mm_task *task);

/* The radius of a circle about the middle of its box that holds a picture, by its longer side. */
double mm_picture_radius(const mm_picture *picture, mm_art art);

#endif
