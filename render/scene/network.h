/* A maze as lines to be drawn. Its walls form one network, whose nodes are the cells' corners; its
 * passages, or its route, form another, whose nodes are the cells' centres. Styles draw networks
 * and so know no grid. Nothing is stored: every question goes to the maze. Lengths are in cells. */
#ifndef MM_NETWORK_H
#define MM_NETWORK_H

#include "canvas.h"
#include "maze.h"

/* An arm leaves its node by one of six ways, numbered clockwise. Ways 0 to 2 lead forward, and
 * w + 3 is the reverse of w. Arms with the same way, end to end, are one line or one arc. */
enum { MM_WAYS = 6, MM_FORWARD_WAYS = 3 };

typedef struct {
    int32_t row, col;
    /* If not 0, this is the loose end of the arm that leaves row, col by way `stub` - 1: the mouth
     * of a gap, or the portal of a tunnel. */
    unsigned stub;
} mm_node;

typedef struct {
    mm_node to;
    unsigned way;
} mm_arm;

typedef struct {
    unsigned count;
    mm_arm arms[MM_WAYS]; /* clockwise */
} mm_hub;

typedef struct mm_network mm_network;

typedef struct {
    void (*hub)(const mm_network *network, mm_node node, mm_hub *hub);
    mm_point (*place)(const mm_network *network, mm_node node);
    /* For rings: how many nodes a row has, and its radius. There way 0 is a clockwise arc. */
    int32_t (*ring_nodes)(const mm_network *network, int32_t row);
    double ring_radius_offset;
} mm_network_kind;

struct mm_network {
    const mm_network_kind *kind;
    const mm_maze *maze;
    int32_t rows, cols; /* of nodes */
    mm_point pitch;     /* between columns and between rows, near enough to find a window */
    double longest_arm;

    /* For passages: */
    const mm_bits *edges;
    double mouth, portal; /* the lengths of the two kinds of stub */
};

mm_network mm_wall_network(const mm_maze *maze);
mm_network mm_passage_network(const mm_maze *maze, const mm_bits *edges, double mouth,
                              double portal);

static inline unsigned mm_reverse(unsigned way)
{
    return way < MM_FORWARD_WAYS ? way + MM_FORWARD_WAYS : way - MM_FORWARD_WAYS;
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
    return network->kind->ring_nodes && way % MM_FORWARD_WAYS == 0;
}

static inline mm_point mm_point_at(mm_position position)
{
    return (mm_point){(double)position.x / MM_UNIT, (double)position.y / MM_UNIT};
}

/* The point at a radius and a clockwise share of a turn from the first cell's edge. */
mm_point mm_ring_point(const mm_grid *grid, double radius, double turn);
mm_point mm_ring_center(const mm_grid *grid);

/* The unit vector out through an end's gap. */
mm_point mm_gap_heading(const mm_maze *maze, mm_end end);

/* Calls `visit` for every node within `window`, and perhaps a few more. False if cancelled. */
bool mm_network_scan(const mm_network *network, mm_box window,
                     void (*visit)(void *context, mm_node node), void *context, mm_task *task);

#endif
