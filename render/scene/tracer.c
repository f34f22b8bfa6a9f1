#include "tracer.h"

#define NOTHING 1e-6

mm_tracer mm_tracer_begin(const mm_network *network, const mm_layout *layout, mm_canvas *canvas,
                          mm_pen pen, mm_box window)
{
    canvas->pen(canvas, pen);
    const mm_point zero = {0, 0};
    const mm_box in_cells = {
        mm_offset(zero, mm_minus(window.low, layout->origin), 1 / layout->cell),
        mm_offset(zero, mm_minus(window.high, layout->origin), 1 / layout->cell)};
    const double reach = network->longest_arm + 0.5 + (pen.width + 1) / layout->cell;
    return (mm_tracer){.network = network,
                       .layout = layout,
                       .canvas = canvas,
                       .pen_width = pen.width,
                       .window = mm_box_grow(in_cells, reach, reach),
                       /* A tile's maze goes on beyond its box. */
                       .sees_all = !network->maze->tile.cols && window.low.x <= layout->box.low.x &&
                                   window.low.y <= layout->box.low.y &&
                                   window.high.x >= layout->box.high.x &&
                                   window.high.y >= layout->box.high.y};
}

mm_point mm_to_picture(const mm_tracer *tracer, mm_point point)
{
    const mm_point at = mm_in_picture(tracer->layout, point);
    if (!tracer->layout->snapped)
        return at;
    /* Just under a half, so that exact halves go one way whatever the rounding before. */
    const double half = tracer->pen_width / 2;
    return (mm_point){floor(at.x - half + 0.499) + half, floor(at.y - half + 0.499) + half};
}

void mm_trace_move(const mm_tracer *tracer, mm_point to)
{
    tracer->canvas->move(tracer->canvas, mm_to_picture(tracer, to));
}

void mm_trace_way(const mm_tracer *tracer, unsigned way, mm_point from, mm_point to)
{
    mm_canvas *canvas = tracer->canvas;
    if (!mm_is_arc(tracer->network, way)) {
        canvas->line(canvas, mm_to_picture(tracer, to));
        return;
    }
    const mm_point center = mm_ring_center(&tracer->network->maze->grid);
    const double sign = way == 0 ? 1 : -1;
    double sweep = sign * mm_angle_between(center, from, to);
    if (sweep * mm_distance(center, from) < 0.02)
        sweep += 2 * MM_PI; /* callers draw nothing that short, so it is the long way round */
    const int pieces = (int)ceil(sweep / (MM_PI / 2));
    for (int piece = 1; piece <= pieces; piece++)
        canvas->arc(canvas, mm_to_picture(tracer, center),
                    mm_to_picture(
                        tracer, piece == pieces
                                    ? to
                                    : mm_turn_about(center, from, sign * sweep * piece / pieces)));
}

void mm_trace_turn(const mm_tracer *tracer, mm_ray in, mm_ray out)
{
    const double cosine = -(in.heading.x * out.heading.x + in.heading.y * out.heading.y);
    const double quarter = cos(acos(MM_CLAMP(cosine, -1, 1)) / 4);
    const double handle = mm_distance(in.point, out.point) / (3 * quarter * quarter);
    /* Handles follow their ends, so that snapping an end keeps the curve's direction there. */
    const double length = -handle * tracer->layout->cell;
    const mm_point to = mm_to_picture(tracer, out.point);
    tracer->canvas->curve(tracer->canvas,
                          mm_offset(mm_to_picture(tracer, in.point), in.heading, length),
                          mm_offset(to, out.heading, length), to);
}

mm_ray mm_along(const mm_network *network, mm_node node, mm_arm arm, double distance, double aside)
{
    const mm_point from = mm_network_place(network, node);
    if (!mm_is_arc(network, arm.way)) {
        const mm_point heading = mm_heading(from, mm_network_place(network, arm.to));
        return (mm_ray){mm_offset(mm_offset(from, heading, distance), mm_right_of(heading), aside),
                        heading};
    }
    const mm_point center = mm_ring_center(&network->maze->grid);
    const double sign = arm.way == 0 ? 1 : -1;
    const double radius = mm_distance(center, from);
    const mm_point outward =
        mm_heading(center, mm_turn_about(center, from, sign * distance / radius));
    return (mm_ray){mm_offset(center, outward, radius - sign * aside),
                    mm_offset((mm_point){0, 0}, mm_right_of(outward), sign)};
}

double mm_arm_share(const mm_network *network, mm_node node, mm_arm arm)
{
    const double length =
        mm_distance(mm_network_place(network, node), mm_network_place(network, arm.to));
    return arm.to.stub ? length : length / 2;
}

/* A route stops, and a mark stands, at the very centre of an end that has no gap. */
static bool is_inner_end(const mm_network *network, mm_node node, mm_end end)
{
    return network->edges && end.gap == MM_NO_GAP &&
           mm_distance(mm_network_place(network, node),
                       mm_point_at(mm_grid_center(&network->maze->grid, end.cell))) < 0.05;
}

/* Whether a line that comes in by one arm and leaves by the other is straight. */
static bool are_in_line(mm_arm a, mm_arm b)
{
    return a.way < MM_FREE_WAY && b.way == mm_reverse(a.way);
}

double mm_bend_size(const mm_tracer *tracer, mm_node node, const mm_hub *hub)
{
    if (!tracer->rounded || hub->count != 2 || are_in_line(hub->arms[0], hub->arms[1]))
        return 0;
    const mm_maze *maze = tracer->network->maze;
    for (size_t i = 0; i < mm_end_count(maze); i++)
        if (is_inner_end(tracer->network, node, mm_end_at(maze, i)))
            return 0;
    if (tracer->track) {
        mm_hub track;
        mm_network_hub(tracer->track, node, &track);
        if (track.count != 2)
            return 0;
    }
    const mm_network *bent = tracer->track ? tracer->track : tracer->network;
    const double share =
        fmin(mm_arm_share(bent, node, hub->arms[0]), mm_arm_share(bent, node, hub->arms[1]));
    /* A mesh's tube runs further out of its gap than the route in it does, yet the two must bend
     * alike. */
    if (tracer->network->view && tracer->layout->style->draws_passages &&
        (hub->arms[0].to.stub || hub->arms[1].to.stub))
        return fmin(share, 0.15);
    if (tracer->network->edges && !tracer->layout->style->draws_passages) {
        /* A route keeps as far from the post that it rounds as from the walls. */
        const mm_spot cell = {node.row, node.col};
        return fmin(fmin(share, MM_LARGEST_BEND), maze->grid.kind->shape(&maze->grid, cell)->room);
    }
    /* A tube cannot follow a curve tighter than itself. */
    const bool too_tight = tracer->layout->style->is_outlined && mm_has_rings(maze->grid.kind) &&
                           share < mm_tube_radius(maze->grid.kind);
    return too_tight ? 0 : fmin(share, MM_LARGEST_BEND);
}

static const mm_arm *arm_by(const mm_hub *hub, unsigned way)
{
    for (unsigned i = 0; i < hub->count && way < MM_FREE_WAY; i++)
        if (hub->arms[i].way == way)
            return &hub->arms[i];
    return NULL;
}

static mm_point run_end(const mm_tracer *tracer, mm_node node, const mm_hub *hub, mm_arm into_run)
{
    const double bend = mm_bend_size(tracer, node, hub);
    return bend > 0 ? mm_along(tracer->network, node, into_run, bend, 0).point
                    : mm_network_place(tracer->network, node);
}

static void trace_run(const mm_tracer *tracer, mm_node first, const mm_hub *first_hub, mm_arm arm)
{
    const mm_point from = run_end(tracer, first, first_hub, arm);
    mm_node previous = first;
    mm_node last = arm.to;
    mm_hub hub;
    bool single = true;
    for (;; single = false) {
        mm_network_hub(tracer->network, last, &hub);
        const mm_arm *onward = arm_by(&hub, arm.way);
        if (!onward || mm_is_seam(tracer->network, last, arm.way) || !mm_tracer_sees(tracer, last))
            break;
        previous = last;
        last = onward->to;
    }
    const mm_point to = run_end(tracer, last, &hub, (mm_arm){previous, mm_reverse(arm.way)});
    if (tracer->rounded && single && mm_distance(from, to) < 0.03) {
        /* Two bends that all but meet. */
        if (mm_distance(from, to) > NOTHING)
            mm_draw_line(tracer->canvas, mm_to_picture(tracer, from), mm_to_picture(tracer, to));
        return;
    }
    mm_trace_move(tracer, from);
    mm_trace_way(tracer, arm.way, from, to);
}

static bool continues_a_run(const mm_tracer *tracer, mm_node node, const mm_hub *hub, unsigned way)
{
    const mm_arm *back = arm_by(hub, mm_reverse(way));
    return back && !mm_is_seam(tracer->network, node, way) && mm_tracer_sees(tracer, back->to);
}

static void trace_node(void *context, mm_node node)
{
    const mm_tracer *tracer = context;
    const mm_network *network = tracer->network;
    if (!mm_tracer_sees(tracer, node))
        return;
    mm_hub hub;
    mm_network_hub(network, node, &hub);
    for (const mm_arm *arm = hub.arms; arm < hub.arms + hub.count; arm++) {
        if (mm_is_forward(arm->way)) {
            if (!continues_a_run(tracer, node, &hub, arm->way))
                trace_run(tracer, node, &hub, *arm);
        } else if (arm->to.stub) { /* no scan comes to a stub */
            mm_hub stub;
            mm_network_hub(network, arm->to, &stub);
            trace_run(tracer, arm->to, &stub, stub.arms[0]);
        }
    }
    const double bend = mm_bend_size(tracer, node, &hub);
    if (bend > 0) {
        const mm_ray in = mm_along(network, node, hub.arms[0], bend, 0);
        mm_trace_move(tracer, in.point);
        mm_trace_turn(tracer, in, mm_along(network, node, hub.arms[1], bend, 0));
    }
    if (hub.count == 0 && tracer->shows_lone_cells &&
        mm_maze_has(network->maze,
                    mm_grid_cell(&network->maze->grid, (mm_spot){node.row, node.col}))) {
        /* Not quite a point, which some readers drop. */
        const mm_point at = mm_to_picture(tracer, mm_network_place(network, node));
        mm_draw_line(tracer->canvas, at, (mm_point){at.x + 0.02, at.y});
    }
}

/* Where no two arms are in line and none bends, each is a line of its own. */
static void trace_arms(void *context, mm_node node)
{
    const mm_tracer *tracer = context;
    const mm_network *network = tracer->network;
    const mm_point at = mm_network_place(network, node);
    if (!mm_box_holds(tracer->window, at))
        return;
    mm_hub hub;
    mm_network_hub(network, node, &hub);
    for (const mm_arm *arm = hub.arms; arm < hub.arms + hub.count && mm_is_forward(arm->way);
         arm++) {
        mm_trace_move(tracer, at);
        tracer->canvas->line(tracer->canvas,
                             mm_to_picture(tracer, mm_network_place(network, arm->to)));
    }
}

bool mm_trace_lines(const mm_tracer *tracer, mm_task *task)
{
    mm_tracer context = *tracer;
    return mm_network_scan(tracer->network, tracer->window,
                           tracer->network->always_turns && !tracer->rounded ? trace_arms
                                                                             : trace_node,
                           &context, task);
}

void mm_trace_hub(const mm_tracer *tracer, mm_node node)
{
    const mm_network *network = tracer->network;
    mm_hub hub;
    mm_network_hub(network, node, &hub);
    const double bend = mm_bend_size(tracer, node, &hub);
    for (unsigned i = 0; i < hub.count; i++) {
        const double share = mm_arm_share(network, node, hub.arms[i]);
        const mm_ray near = mm_along(network, node, hub.arms[i], bend, 0);
        if (share - bend > 0.03) {
            mm_trace_move(tracer, near.point);
            mm_trace_way(tracer, hub.arms[i].way, near.point,
                         mm_along(network, node, hub.arms[i], share, 0).point);
        }
        if (bend > 0 && i == 0) {
            mm_trace_move(tracer, near.point);
            mm_trace_turn(tracer, near, mm_along(network, node, hub.arms[1], bend, 0));
        }
    }
}
