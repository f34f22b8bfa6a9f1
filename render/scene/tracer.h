/* Carries a network's lines onto a canvas: the geometry that the styles share. */
#ifndef MM_TRACER_H
#define MM_TRACER_H

#include "layout.h"
#include "network.h"

#define MM_LARGEST_BEND 0.5 /* in cells, along each arm */

typedef struct {
    const mm_network *network;
    const mm_layout *layout;
    mm_canvas *canvas;
    double pen_width;
    mm_box window; /* in cells, and wide enough to hold each node whose arms may show */
    bool sees_all;
    bool rounded;
    const mm_network *track; /* if not NULL, a bend is rounded only where this network's is */
    bool shows_lone_cells;
} mm_tracer;

/* Sets the pen, for drawing what lies within `window` of the picture. */
mm_tracer mm_tracer_begin(const mm_network *network, const mm_layout *layout, mm_canvas *canvas,
                          mm_pen pen, mm_box window);

/* Every arm once, with those in line merged. */
bool mm_trace_lines(const mm_tracer *tracer, mm_task *task);

/* The outline of a corridor around every arm, each piece once. */
bool mm_trace_tubes(const mm_tracer *tracer, mm_task *task);

/* From each arm's middle to the node. */
void mm_trace_hub(const mm_tracer *tracer, mm_node node);

/* A place on a line, and the way that the line leads there, away from the node. */
typedef struct {
    mm_point point, heading;
} mm_ray;

/* `distance` along an arm, then `aside` to its right. */
mm_ray mm_along(const mm_network *network, mm_node node, mm_arm arm, double distance, double aside);

/* As much of an arm as its node may use for a corner. */
double mm_arm_share(const mm_network *network, mm_node node, mm_arm arm);

/* How far along both arms a node's curve begins; 0 where it has none. */
double mm_bend_size(const mm_tracer *tracer, mm_node node, const mm_hub *hub);

/* These take points in cells. */
mm_point mm_to_picture(const mm_tracer *tracer, mm_point point);
void mm_trace_move(const mm_tracer *tracer, mm_point to);
/* On from `from`, by a line or, as the way demands, an arc. */
void mm_trace_way(const mm_tracer *tracer, unsigned way, mm_point from, mm_point to);
/* On from `in`, against its heading, and out along `out`, on a curve that is all but circular. */
void mm_trace_turn(const mm_tracer *tracer, mm_ray in, mm_ray out);

static inline bool mm_tracer_sees(const mm_tracer *tracer, mm_node node)
{
    if (tracer->sees_all)
        return true;
    node.stub = 0;
    return mm_box_holds(tracer->window, mm_network_place(tracer->network, node));
}

/* A whole circle has no end to begin at, so arcs are always cut at the first node of a ring. */
static inline bool mm_is_seam(const mm_network *network, mm_node node, unsigned way)
{
    return node.col == 0 && mm_is_arc(network, way);
}

#endif
