/* The outlines of a mesh's tubes. Its passages meet at angles too sharp, and bend too soon, for
 * each corner to be mitred alone; so they are painted on a bitmap, and that is traced. */
#ifndef MM_MESH_TUBES_H
#define MM_MESH_TUBES_H

#include "mesh_view.h"

/* In cells: a tube runs this far out of its gap, where its end is to be cut off. */
#define MM_TUBE_OVERRUN 0.5

bool mm_outline_mesh_tubes(mm_contours *outlines, const mm_maze *maze, const mm_mesh_view *view,
                           bool rounded, mm_task *task);

#endif
