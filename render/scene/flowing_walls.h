/* Turns the zigzags of organic walls into long curves. */
#ifndef MM_FLOWING_WALLS_H
#define MM_FLOWING_WALLS_H

#include "mesh_view.h"

/* In cells: a wall comes no nearer than this to a centre, unless it began so. */
#define MM_FLOWING_ROOM 0.38

bool mm_make_walls_flow(mm_mesh_view *view, const mm_mesh *mesh, mm_task *task);

#endif
