/* How large a smooth maze must be to have so many cells. */
#ifndef MM_SIZING_H
#define MM_SIZING_H

#include "grid.h"
#include "silhouette.h"

/* The columns and rows of that kind, in a square, in which the silhouette has about that many. */
mm_size mm_size_for_cells(const mm_silhouette *silhouette, const mm_grid_kind *kind, uint32_t cells,
                          mm_task *task);

#endif
