/* The land that subjects leave is packed with plants, rocks or houses, so that a road seems to find
 * its way between those. A lake is strewn in the same way, but thinly. */
#ifndef MM_THICKETS_H
#define MM_THICKETS_H

#include "landscape.h"

/* With all the scenery's things of that habitat, which then take their room on the plot. */
void mm_pack_thickets(mm_landscape *landscape, mm_habitat habitat, mm_plot *plot, mm_task *task);

#endif
