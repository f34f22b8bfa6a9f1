/* Fits cells to a true outline.
 *
 * The region that can hold a maze is found on a bitmap and traced. The sides of a lattice, or of
 * irregular cells spread evenly over the region, are cut to its border. Walls are then taken away
 * until no cell is a sliver and no way is narrow. All of it is in integers. */
#ifndef MM_FITTING_H
#define MM_FITTING_H

#include "mesh.h"
#include "random.h"
#include "silhouette.h"

static inline bool mm_can_be_fitted(const mm_grid_kind *kind)
{
    return kind == &mm_square || kind == &mm_hex || kind->is_mesh;
}

/* The kind that cells of that kind become. */
static inline const mm_grid_kind *mm_fitted_kind(const mm_grid_kind *kind)
{
    return kind->is_mesh ? kind : &mm_fitted;
}

/* Replaces a grid by a mesh with cells like its own, in the silhouette as large as fits the grid;
 * or with NULL, in a rectangle. */
bool mm_fit_mesh(mm_grid *grid, const mm_silhouette *silhouette, mm_random random, mm_task *task);

#endif
