/* The usual ends of a maze with a true outline. */
#ifndef MM_MESH_ENDS_H
#define MM_MESH_ENDS_H

#include "mesh.h"

/* Two cells on the outer wall that are far apart, and have space outside for a picture if any have.
 * The first comes first in reading. */
void mm_far_gaps(const mm_mesh *mesh, mm_cell cells[2]);

#endif
