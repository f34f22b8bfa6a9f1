/* What stands in the way where a road ends. */
#ifndef MM_DEAD_ENDS_H
#define MM_DEAD_ENDS_H

#include "profile.h"

/* Puts that thing at the one where it can be largest, if it fits at any. */
void mm_block_way(mm_landscape *landscape, const mm_thing *thing, const mm_profile *profile,
                  mm_plot *plot, mm_task *task);

#endif
