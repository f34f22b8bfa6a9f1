/* A mesh's cells as filled shapes. */
#ifndef MM_MESH_TILES_H
#define MM_MESH_TILES_H

#include "scene.h"
#include "tracer.h"

/* A cell as one filled shape, which follows its walls round their curves, and reaches `overlap`
 * beyond. */
void mm_fill_mesh_cell(const mm_scene *scene, const mm_tracer *tracer, mm_cell cell,
                       double overlap);

#endif
