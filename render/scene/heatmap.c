#include "heatmap.h"

#include "tracer.h"

static uint8_t between(uint8_t from, uint8_t to, double share)
{
    return (uint8_t)lround(from + (to - from) * share);
}

/* Lightness falls steadily, so the ramp reads in gray too. Light walls get a dark ramp. */
mm_color mm_heat_color(const mm_scene *scene, unsigned band)
{
    enum { STOPS = 4 };
    static const mm_color ramps[][STOPS] = {
        {{255, 250, 205, 255}, {184, 232, 188, 255}, {120, 200, 224, 255}, {160, 150, 232, 255}},
        {{16, 132, 128, 255}, {36, 88, 160, 255}, {96, 44, 136, 255}, {72, 16, 56, 255}},
        {{MM_LIGHTEST_TINT, MM_LIGHTEST_TINT, MM_LIGHTEST_TINT, 255},
         {215, 215, 215, 255},
         {201, 201, 201, 255},
         {187, 187, 187, 255}},
    };
    const mm_color ink = scene->look.ink;
    const mm_color *ramp =
        ramps[scene->layout.medium.gray ? 2 : ink.red + ink.green + ink.blue > 450];
    const double along = (band - 1.0) / (MM_HEAT_BANDS - 1) * (STOPS - 1);
    const int stop = MM_MIN((int)along, STOPS - 2);
    return (mm_color){between(ramp[stop].red, ramp[stop + 1].red, along - stop),
                      between(ramp[stop].green, ramp[stop + 1].green, along - stop),
                      between(ramp[stop].blue, ramp[stop + 1].blue, along - stop), 255};
}

typedef struct {
    const mm_scene *scene;
    mm_tracer tracer;
    unsigned band;
    /* In cells. Tiles overlap by this much, or smoothed edges would let the ground show between. */
    double bleed;
} painter;

/* Whether the outer wall runs along the side of `spot` that lies towards `middle`. */
static bool is_outer_wall(const mm_maze *maze, mm_spot spot, mm_point middle)
{
    const mm_grid *grid = &maze->grid;
    for (unsigned side = 0; side < grid->kind->sides; side++) {
        const mm_link link = mm_maze_link(maze, spot, side);
        if (link.cell == MM_NONE &&
            mm_distance(mm_point_at(grid->kind->center(grid, link.to)), middle) < 0.6)
            return !mm_maze_is_gap(maze, mm_grid_cell(grid, spot), side);
    }
    return false;
}

/* A tile follows the outer wall round its curves, or it would stick out. */
static void fill_polygon(const painter *paint, mm_spot spot)
{
    const mm_tracer *tracer = &paint->tracer;
    const mm_maze *maze = paint->scene->maze;
    const mm_grid *grid = &maze->grid;
    const mm_point center = mm_point_at(grid->kind->center(grid, spot));
    const mm_point beyond = mm_point_at(grid->kind->center(grid, mm_grid_link(grid, spot, 0).to));
    const double half_angle = MM_PI / grid->kind->sides;
    const mm_point first_middle = mm_offset(center, mm_heading(center, beyond), 0.5 + paint->bleed);
    for (unsigned side = 0; side < grid->kind->sides; side++) {
        const mm_point from = mm_turn_about(center, first_middle, 2 * side * half_angle);
        const mm_point to = mm_turn_about(center, from, 2 * half_angle);
        const mm_point corner = mm_offset(
            center, mm_minus(mm_turn_about(center, from, half_angle), center), 1 / cos(half_angle));
        const bool curved =
            tracer->rounded && is_outer_wall(maze, spot, from) && is_outer_wall(maze, spot, to);
        const double bend = curved ? fmin(MM_LARGEST_BEND, mm_distance(corner, from)) : 0;
        const mm_ray in = {mm_offset(corner, mm_heading(corner, from), bend),
                           mm_heading(corner, from)};
        (side ? tracer->canvas->line : tracer->canvas->move)(tracer->canvas,
                                                             mm_to_picture(tracer, in.point));
        if (curved)
            mm_trace_turn(
                tracer, in,
                (mm_ray){mm_offset(corner, mm_heading(corner, to), bend), mm_heading(corner, to)});
    }
}

static void fill_sector(const painter *paint, mm_spot spot)
{
    const mm_tracer *tracer = &paint->tracer;
    const mm_grid *grid = &paint->scene->maze->grid;
    const double outer = spot.row + 1 + paint->bleed;
    if (spot.row == 0) {
        mm_draw_circle(tracer->canvas, mm_to_picture(tracer, mm_ring_center(grid)),
                       outer * tracer->layout->cell);
        return;
    }
    const double inner = spot.row - paint->bleed;
    const double length = mm_grid_row_length(grid, (uint32_t)spot.row);
    const double from = (spot.col - paint->bleed) / length;
    const double to = (spot.col + 1 + paint->bleed) / length;
    mm_trace_move(tracer, mm_ring_point(grid, outer, from));
    mm_trace_way(tracer, 0, mm_ring_point(grid, outer, from), mm_ring_point(grid, outer, to));
    tracer->canvas->line(tracer->canvas, mm_to_picture(tracer, mm_ring_point(grid, inner, to)));
    mm_trace_way(tracer, mm_reverse(0), mm_ring_point(grid, inner, to),
                 mm_ring_point(grid, inner, from));
}

static void paint_node(void *context, mm_node node)
{
    const painter *paint = context;
    const mm_network *network = paint->tracer.network;
    const mm_grid *grid = &network->maze->grid;
    const int32_t nodes = mm_has_rings(grid->kind)
                              ? network->kind->ring_nodes(network, node.row) /
                                    (int32_t)mm_grid_row_length(grid, (uint32_t)node.row)
                              : 1;
    const mm_spot spot = {node.row, node.col / nodes};
    if (paint->scene->heat[mm_grid_cell(grid, spot)] != paint->band)
        return;
    if (paint->scene->layout.style == MM_TUBES)
        mm_trace_hub(&paint->tracer, node);
    else if (node.col % nodes == nodes / 2)
        (mm_has_rings(grid->kind) ? fill_sector : fill_polygon)(paint, spot);
}

/* Tubes are tinted only inside, by ribbons that reach to the middle of their outlines. */
static double ribbon_width(const mm_layout *layout)
{
    return layout->corridor +
           (layout->snapped ? 2 * floor(layout->thickness / 2) : layout->thickness);
}

bool mm_draw_heatmap(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    const mm_layout *layout = &scene->layout;
    const bool ribbons = layout->style == MM_TUBES;
    const double width = ribbons ? ribbon_width(layout) : 0;
    const double tip = width / 2 / layout->cell;
    const mm_network network =
        mm_passage_network(scene->maze, scene->maze->open, fmax(0.5 - tip, 0.04),
                           1 - mm_tube_radius(scene->maze->grid.kind) - tip);
    painter paint = {.scene = scene,
                     .bleed =
                         layout->snapped ? 0 : fmin(0.5, layout->thickness / 2) / layout->cell};
    for (paint.band = 1; paint.band <= MM_HEAT_BANDS; paint.band++) {
        mm_pen pen = mm_scene_pen(scene, mm_heat_color(scene, paint.band), width);
        pen.tip = ribbons ? pen.tip : MM_FILL;
        paint.tracer = mm_tracer_begin(&network, layout, canvas, pen, window);
        paint.tracer.rounded = scene->look.rounded;
        if (!mm_network_scan(&network, paint.tracer.window, paint_node, &paint, task))
            return false;
    }
    return true;
}
