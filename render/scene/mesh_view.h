/* A maze on a mesh, made ready for drawing: which walls show, where their corners lie, and the
 * nodes of both its networks in order of height. */
#ifndef MM_MESH_VIEW_H
#define MM_MESH_VIEW_H

#include "mesh.h"
#include "network.h"

/* A node's row is 0 for a corner or a cell, and its column says which. The bends of the passage
 * through wall w are in column w, from row 1.
 *
 * Where three flowing walls meet, the first two are one curve, and the third is a branch of it,
 * which ends at a node in row 1. It begins as zeros. */
struct mm_mesh_view {
    mm_point *points;
    mm_point *branch_ends;        /* by point; NULL unless the walls flow */
    uint32_t first_corner;        /* the points before it are on the border */
    uint32_t *starts, *neighbors; /* by point: the other ends of the walls that show there */
    mm_node_list corners, junctions;
};

/* Free it whether or not this succeeds. */
bool mm_mesh_view_init(mm_mesh_view *view, const mm_maze *maze, mm_task *task);
void mm_mesh_view_free(mm_mesh_view *view);

static inline uint32_t mm_walls_at(const mm_mesh_view *view, uint32_t point)
{
    return view->starts[point + 1] - view->starts[point];
}

static inline bool mm_has_branch(const mm_mesh_view *view, uint32_t point)
{
    return view->branch_ends && mm_walls_at(view, point) == 3 && point >= view->first_corner;
}

/* The node at which the wall from a point to its neighbour arrives. */
static inline mm_node mm_wall_arrival(const mm_mesh_view *view, uint32_t from, uint32_t to)
{
    return (mm_node){mm_has_branch(view, to) && view->neighbors[view->starts[to] + 2] == from,
                     (int32_t)to, 0};
}

static inline mm_point mm_corner_place(const mm_mesh_view *view, mm_node node)
{
    return (node.row ? view->branch_ends : view->points)[node.col];
}

/* mesh_networks.c: as mm_wall_network, without the border, and mm_passage_network. */
mm_network mm_mesh_wall_network(const mm_maze *maze, const mm_mesh_view *view);
mm_network mm_mesh_passage_network(const mm_maze *maze, const mm_mesh_view *view,
                                   const mm_bits *edges, double mouth);

#endif
