/* A maze as lines to be drawn. Its walls form one network, whose nodes are the cells' corners; its
 * passages, or its route, form another, whose nodes are the cells' centres. Styles draw networks
 * and so know no grid. But for a mesh, nothing is stored: every question goes to the maze. Lengths
 * are in cells. */
#ifndef MM_NETWORK_H
#define MM_NETWORK_H

#include "canvas.h"
#include "maze.h"

#define MM_SHORTEST_STUB 0.04 /* one of no length would have no direction */

typedef struct {
    int32_t row, col;
    /* If not 0, this is the loose end of the arm that leaves row, col by way `stub` - 1: the mouth
     * of a gap, or the portal of a tunnel. */
    unsigned stub;
} mm_node;

/* A line out of a node, by one of the ways in grid.h. */
typedef struct {
    mm_node to;
    unsigned way;
} mm_arm;

typedef struct {
    unsigned count;
    mm_arm arms[MM_WAYS]; /* clockwise */
} mm_hub;

/* Nodes that lie in no rows, in order of height. */
typedef struct {
    int32_t y; /* a position, true to within half a cell */
    int32_t row, col;
} mm_listed_node;

typedef struct {
    mm_listed_node *nodes;
    size_t count;
    double longest_arm;
} mm_node_list;

typedef struct mm_network mm_network;
typedef struct mm_mesh_view mm_mesh_view;

typedef struct {
    void (*hub)(const mm_network *network, mm_node node, mm_hub *hub);
    mm_point (*place)(const mm_network *network, mm_node node);
    /* With rings: how many nodes a row has, and its radius. */
    int32_t (*ring_nodes)(const mm_network *network, int32_t row);
    double ring_radius_offset;
} mm_network_kind;

struct mm_network {
    const mm_network_kind *kind;
    const mm_maze *maze;
    int32_t rows, cols; /* of nodes */
    mm_point pitch;     /* between columns and between rows, near enough to find a window */
    double longest_arm;
    bool always_turns; /* no two arms of a node are in line */

    /* On a mesh, in place of rows and columns: */
    const mm_mesh_view *view;
    const mm_node_list *list;

    /* For passages: */
    const mm_bits *edges;
    double mouth;  /* how far short of the outer wall a gap's stub stops */
    double portal; /* the length of a tunnel's stub */
};

mm_network mm_wall_network(const mm_maze *maze);
mm_network mm_passage_network(const mm_maze *maze, const mm_bits *edges, double mouth,
                              double portal);

/* A route leaves by no wrong start. */
static inline bool mm_network_has_gap(const mm_network *network, mm_cell cell, unsigned side)
{
    const mm_maze *maze = network->maze;
    return mm_maze_is_gap(maze, cell, side) &&
           (network->edges == maze->open || cell == maze->start.cell || cell == maze->finish.cell);
}

static inline void mm_hub_add(mm_hub *hub, mm_node to, unsigned way)
{
    hub->arms[hub->count++] = (mm_arm){to, way};
}

static inline void mm_network_hub(const mm_network *network, mm_node node, mm_hub *hub)
{
    hub->count = 0;
    if (node.stub)
        mm_hub_add(hub, (mm_node){node.row, node.col, 0}, mm_reverse(node.stub - 1));
    else
        network->kind->hub(network, node, hub);
}

static inline mm_point mm_network_place(const mm_network *network, mm_node node)
{
    return network->kind->place(network, node);
}

static inline bool mm_is_arc(const mm_network *network, unsigned way)
{
    return mm_has_rings(network->maze->grid.kind) && way % MM_FORWARD_WAYS == 0;
}

/* The middle of an end's gap, and the unit vector out through it. */
mm_point mm_gap_mouth(const mm_maze *maze, mm_end end);
mm_point mm_gap_heading(const mm_maze *maze, mm_end end);

/* Where a route begins or stops. */
static inline mm_point mm_end_point(const mm_maze *maze, mm_end end)
{
    return end.gap == MM_NO_GAP ? mm_point_at(mm_grid_center(&maze->grid, end.cell))
                                : mm_gap_mouth(maze, end);
}

/* Calls `visit` for every node within `window`, and perhaps a few more. False if cancelled. */
bool mm_network_scan(const mm_network *network, mm_box window,
                     void (*visit)(void *context, mm_node node), void *context, mm_task *task);

#endif
