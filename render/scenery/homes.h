/* The building that a road leads to, which stands behind its forecourt. */
#ifndef MM_HOMES_H
#define MM_HOMES_H

#include "profile.h"

/* As large as the plot and any river allow, up to the thing's own size, with the middle of its foot
 * at about that point. Its `thing` is NULL if it does not fit. */
mm_placed_thing mm_fit_home(const mm_landscape *landscape, const mm_thing *thing,
                            const mm_profile *profile, mm_point door, const mm_plot *plot);

/* One of the scenery's landmarks, if any fits there. */
void mm_add_home(mm_landscape *landscape, mm_point door, mm_plot *plot, mm_task *task);

#endif
