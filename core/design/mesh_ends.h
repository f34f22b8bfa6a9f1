/* The usual ends of a maze with a true outline. */
#ifndef MM_MESH_ENDS_H
#define MM_MESH_ENDS_H

#include "mesh.h"

/* Two cells on the outer wall that are far apart, and have space outside for a picture if any have.
 * The first comes first in reading. */
void mm_far_gaps(const mm_mesh *mesh, mm_cell cells[2]);

/* Two, well apart if they can be, whose gaps are nearest to those places, which are in thousandths
 * of its bounds. */
void mm_gaps_near(const mm_mesh *mesh, const mm_position places[2], mm_cell cells[2]);

#endif
