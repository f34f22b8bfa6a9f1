/* What stands in the way where a road ends. */
#ifndef MM_DEAD_ENDS_H
#define MM_DEAD_ENDS_H

#include "profile.h"

/* Puts that thing at the one where it can be largest, if it fits at any. */
void mm_block_way(mm_landscape *landscape, const mm_thing *thing, const mm_profile *profile,
                  mm_plot *plot, mm_task *task);

/* All of its road's round end that is so far beyond the last cell, by the road's width. */
void mm_take_round_end(mm_dead_end end, double beyond, mm_plot *plot);

#endif
