/* Outlined corridors, as true outlines: nothing is painted over, so they work on a transparent
 * ground and on a plotter.
 *
 * An outline comes in along one arm of a node, turns a corner, and leaves by the next arm
 * clockwise. Each corner draws itself and the straight stretch after it. */
#include "tracer.h"

/* How much further back than a sharp one a rounded inside corner begins. */
#define FILLET 0.18

typedef enum { STRAIGHT, SHARP, CURVED, BOXED, OPEN } corner_kind;

typedef struct {
    corner_kind kind;
    mm_ray in, out;
} corner;

static const mm_arm *arm_after(const mm_hub *hub, const mm_arm *arm)
{
    return arm + 1 < hub->arms + hub->count ? arm + 1 : hub->arms;
}

static bool is_straight(const mm_hub *hub, const mm_arm *in)
{
    return arm_after(hub, in)->way == mm_reverse(in->way);
}

/* Clockwise from one arm to the other: more than 0, up to a whole turn. */
static double opening(const mm_network *network, mm_node node, mm_arm in, mm_arm out)
{
    const double angle =
        mm_angle_between((mm_point){0, 0}, mm_along(network, node, in, 0, 0).heading,
                         mm_along(network, node, out, 0, 0).heading);
    return angle > 0.01 ? angle : angle + 2 * MM_PI;
}

/* Finds how the corner is turned, and how far from the node along both arms. */
static corner_kind shape_corner(const mm_tracer *tracer, mm_node node, const mm_hub *hub,
                                const mm_arm *in, double *distance)
{
    const mm_network *network = tracer->network;
    const mm_grid_kind *grid = network->maze->grid.kind;
    const mm_arm *out = arm_after(hub, in);
    *distance = 0;
    if (node.stub)
        return OPEN;
    if (is_straight(hub, in))
        return STRAIGHT;
    if (hub->count == 1)
        return tracer->rounded || grid->cells_at_corner != 4 ? CURVED : BOXED;
    const double angle = opening(network, node, *in, *out);
    const double miter = mm_tube_radius(grid) / tan(angle / 2);
    if (!tracer->rounded && angle < 1.6 * MM_PI) {
        *distance = miter;
        return SHARP;
    }
    *distance = mm_bend_size(tracer, node, hub);
    if (angle < MM_PI) {
        const double share =
            fmin(mm_arm_share(network, node, *in), mm_arm_share(network, node, *out));
        *distance = fmax(miter, *distance > 0 ? *distance : fmin(miter + FILLET, share));
        if (*distance < miter + 0.01)
            return SHARP;
    }
    return CURVED;
}

static corner find_corner(const mm_tracer *tracer, mm_node node, const mm_hub *hub,
                          const mm_arm *in)
{
    const mm_network *network = tracer->network;
    const double radius = mm_tube_radius(network->maze->grid.kind);
    const mm_arm *out = arm_after(hub, in);
    double distance;
    corner found = {.kind = shape_corner(tracer, node, hub, in, &distance)};
    if (found.kind == BOXED)
        distance = -radius;
    found.in = mm_along(network, node, *in, distance, radius);
    found.out = mm_along(network, node, *out, distance, -radius);
    if (found.kind == SHARP && mm_has_rings(network->maze->grid.kind) && node.row > 0) {
        /* An arc's offset meets a radius's not quite where two lines' would. */
        const bool arc_first = mm_is_arc(network, in->way);
        const mm_ray line = arc_first ? found.out : found.in;
        const mm_point center = mm_ring_center(&network->maze->grid);
        const double ring = mm_distance(center, (arc_first ? found.in : found.out).point);
        const double inward = (arc_first ? out : in)->way < MM_FORWARD_WAYS ? 1 : -1;
        found.in.point = found.out.point =
            mm_offset(line.point, line.heading, inward * (mm_distance(center, line.point) - ring));
    }
    return found;
}

static void turn_corner(const mm_tracer *tracer, const corner *turn)
{
    mm_trace_move(tracer,
                  turn->kind == CURVED || turn->kind == BOXED ? turn->in.point : turn->out.point);
    if (turn->kind == CURVED)
        mm_trace_turn(tracer, turn->in, turn->out);
    else if (turn->kind == BOXED)
        tracer->canvas->line(tracer->canvas, mm_to_picture(tracer, turn->out.point));
}

static const mm_arm *arm_back_to(const mm_hub *hub, mm_node node)
{
    const mm_arm *arm = hub->arms;
    while (arm + 1 < hub->arms + hub->count &&
           (arm->to.row != node.row || arm->to.col != node.col || arm->to.stub != node.stub))
        arm++;
    return arm;
}

static void trace_piece(const mm_tracer *tracer, mm_node node, const mm_hub *hub, const mm_arm *in)
{
    const corner first = find_corner(tracer, node, hub, in);
    turn_corner(tracer, &first);
    mm_arm out = *arm_after(hub, in);
    mm_hub next;
    bool single = true;
    for (;; single = false) {
        mm_network_hub(tracer->network, out.to, &next);
        in = arm_back_to(&next, node);
        node = out.to;
        if (!is_straight(&next, in) || mm_is_seam(tracer->network, node, out.way) ||
            !mm_tracer_sees(tracer, node))
            break;
        out = *arm_after(&next, in);
    }
    const mm_point to = find_corner(tracer, node, &next, in).in.point;
    const mm_point step = mm_minus(to, first.out.point);
    /* Two corners may meet on one arm, or overlap by a hair. */
    if (single && step.x * first.out.heading.x + step.y * first.out.heading.y < 0.03)
        tracer->canvas->line(tracer->canvas, mm_to_picture(tracer, to));
    else
        mm_trace_way(tracer, out.way, first.out.point, to);
}

static void trace_lone_cell(const mm_tracer *tracer, mm_node node)
{
    const mm_maze *maze = tracer->network->maze;
    if (!mm_maze_has(maze, mm_grid_cell(&maze->grid, (mm_spot){node.row, node.col})))
        return;
    const mm_point center = mm_network_place(tracer->network, node);
    const double radius = mm_tube_radius(maze->grid.kind);
    mm_point spoke = {radius, radius};
    mm_trace_move(tracer, mm_offset(center, spoke, 1));
    for (int side = 0; side < 4; side++) {
        spoke = mm_right_of(spoke);
        tracer->canvas->line(tracer->canvas, mm_to_picture(tracer, mm_offset(center, spoke, 1)));
    }
}

static void trace_node(void *context, mm_node node)
{
    const mm_tracer *tracer = context;
    if (!mm_tracer_sees(tracer, node))
        return;
    mm_hub hub;
    mm_network_hub(tracer->network, node, &hub);
    if (hub.count == 0 && tracer->shows_lone_cells)
        trace_lone_cell(tracer, node);
    for (const mm_arm *in = hub.arms; in < hub.arms + hub.count; in++) {
        if (!is_straight(&hub, in) || mm_is_seam(tracer->network, node, in->way) ||
            !mm_tracer_sees(tracer, in->to))
            trace_piece(tracer, node, &hub, in);
        if (in->to.stub) { /* no scan comes to a stub */
            mm_hub stub;
            mm_network_hub(tracer->network, in->to, &stub);
            trace_piece(tracer, in->to, &stub, stub.arms);
        }
    }
}

bool mm_trace_tubes(const mm_tracer *tracer, mm_task *task)
{
    mm_tracer context = *tracer;
    return mm_network_scan(tracer->network, tracer->window, trace_node, &context, task);
}
