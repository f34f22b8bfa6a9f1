/* Where two stretches of border all but meet, a solver cannot tell whether there is a way between.
 */
#ifndef MM_PINCHES_H
#define MM_PINCHES_H

#include "region.h"

/* Cuts the region at each such place, so that they do meet. False if there is none, or on failure.
 */
bool mm_close_pinches(mm_region *region, const mm_contours *border);

#endif
