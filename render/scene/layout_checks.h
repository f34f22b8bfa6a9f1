/* Whether a maze can be used at the size that a layout gives it. */
#ifndef MM_LAYOUT_CHECKS_H
#define MM_LAYOUT_CHECKS_H

#include "layout.h"

/* Sets the widths of its built walls, corridors and openings, and refuses if its walls would meet.
 */
bool mm_measure_corridors(mm_layout *layout, const mm_look *look, const mm_footprint *footprint,
                          mm_task *task);

/* Refuses cells that are too small for their text or things. */
bool mm_check_clue_cells(const mm_layout *layout, const mm_look *look,
                         const mm_footprint *footprint, mm_task *task);

#endif
