/* Where a plate lies, in the cells of the maze on its floor. */
#ifndef MM_PLATE_FIT_H
#define MM_PLATE_FIT_H

#include "footprint.h"
#include "motifs.h"

mm_box mm_floor_in_cells(const mm_maze *maze);

/* Of a box in the plate's own units. */
mm_box mm_plate_in_cells(const mm_maze *maze, const mm_motif *plate, mm_box box);

/* Whether the plate's place for that end's picture will do. It will not for a gap that has been put
 * elsewhere, nor for three starts. */
bool mm_has_stand(const mm_maze *maze, const mm_motif *plate, size_t index);

#endif
