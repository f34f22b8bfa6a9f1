#include "heatmap.h"

#include "mesh_tiles.h"

#include <stdlib.h>

/* Lightness falls steadily, so the ramp reads in gray too. In colour, light walls get a dark ramp.
 */
mm_color mm_heat_color(const mm_scene *scene, unsigned tint)
{
    enum { STOPS = 4, GRAY_RANGE = 42 };
    static const mm_color ramps[][STOPS] = {
        {{255, 250, 205, 255}, {184, 232, 188, 255}, {120, 200, 224, 255}, {160, 150, 232, 255}},
        {{16, 132, 128, 255}, {36, 88, 160, 255}, {96, 44, 136, 255}, {72, 16, 56, 255}},
    };
    if (scene->look.floor && !scene->shade.alpha)
        return scene->tints[tint - 1];
    if (scene->shade.alpha)
        return tint == MM_BARRED_TINT ? mm_barred_color(scene) : scene->shade;
    if (scene->layout.medium.gray) {
        const uint8_t light = scene->layout.medium.lightest_tint;
        const uint8_t dark = (uint8_t)(light - GRAY_RANGE);
        return mm_blend((mm_color){light, light, light, 255}, (mm_color){dark, dark, dark, 255},
                        (tint - 1.0) / (MM_HEAT_TINTS - 1));
    }
    const mm_color ink = scene->look.ink;
    const bool is_own = scene->look.ramp.count > 0;
    const int stops = is_own ? (int)scene->look.ramp.count : STOPS;
    const mm_color *ramp =
        is_own ? scene->look.ramp.colors : ramps[ink.red + ink.green + ink.blue > 450];
    const double along = (tint - 1.0) / (MM_HEAT_TINTS - 1) * (stops - 1);
    const int stop = MM_MIN((int)along, stops - 2);
    return mm_blend(ramp[stop], ramp[stop + 1], along - stop);
}

typedef struct {
    const mm_scene *scene;
    mm_tracer tracer;
    /* In cells. Tiles overlap by this much, or smoothed edges would let the ground show between. */
    double overlap;
} painter;

static bool is_outer_wall(const mm_maze *maze, mm_spot spot, mm_side side)
{
    return mm_maze_link(maze, spot, side.number).cell == MM_NONE &&
           mm_maze_has_outer_wall(maze, spot, side.number);
}

static mm_ray leave_corner(mm_point corner, mm_point towards, double bend)
{
    const mm_point heading = mm_heading(corner, towards);
    return (mm_ray){mm_offset(corner, heading, bend), heading};
}

/* A tile follows the outer wall round its curves, or it would stick out. */
static void fill_cell(const painter *paint, mm_spot spot)
{
    const mm_tracer *tracer = &paint->tracer;
    const mm_maze *maze = paint->scene->maze;
    const mm_cell_shape *shape = maze->grid.kind->shape(&maze->grid, spot);
    const unsigned count = shape->side_count;
    mm_corner corners[MM_MAX_SIDES];
    maze->grid.kind->corners(&maze->grid, spot, paint->overlap, corners);
    for (unsigned i = 0, last = count - 1; i < count; last = i++) {
        const mm_point corner = corners[i].point;
        const mm_point next = corners[(i + 1) % count].point;
        const bool curved = tracer->rounded && is_outer_wall(maze, spot, shape->sides[last]) &&
                            is_outer_wall(maze, spot, shape->sides[i]);
        const double bend = curved ? fmin(MM_LARGEST_BEND, mm_distance(corner, next) / 2) : 0;
        const mm_ray in =
            curved ? leave_corner(corner, corners[last].point, bend) : (mm_ray){.point = corner};
        if (i == 0)
            mm_trace_move(tracer, in.point);
        else if (!corners[last].begins_arc)
            tracer->canvas->line(tracer->canvas, mm_to_picture(tracer, in.point));
        if (curved)
            mm_trace_turn(tracer, in, leave_corner(corner, next, bend));
        if (corners[i].begins_arc)
            mm_trace_way(tracer, corners[i].clockwise ? 0 : mm_reverse(0), corner, next);
    }
}

/* A bend of a passage has the tint of the door's first cell. */
static void tint_mesh_cell(const painter *paint, mm_cell cell)
{
    const mm_mesh *mesh = mm_mesh_of(&paint->scene->maze->grid);
    if (!paint->scene->layout.style->is_outlined) {
        mm_fill_mesh_cell(paint->scene, &paint->tracer, cell, paint->overlap);
        return;
    }
    mm_trace_hub(&paint->tracer, (mm_node){0, (int32_t)cell, 0});
    for (const uint32_t *wall = mesh->cells[cell].doors;
         wall < mesh->cells[cell].doors + MM_MAX_SIDES; wall++)
        for (uint32_t bend = 1; *wall != MM_NONE && mesh->walls[*wall].cells[0] == cell &&
                                bend <= mesh->walls[*wall].bend_count;
             bend++)
            mm_trace_hub(&paint->tracer, (mm_node){(int32_t)bend, (int32_t)*wall, 0});
}

static void tint_cell(const painter *paint, mm_cell cell)
{
    const mm_grid *grid = &paint->scene->maze->grid;
    const mm_spot spot = mm_grid_locate(grid, cell);
    if (!paint->scene->layout.style->is_outlined) {
        fill_cell(paint, spot);
        return;
    }
    const int32_t junctions = (int32_t)grid->kind->shape(grid, spot)->junctions;
    for (int32_t i = 0; i < junctions; i++)
        mm_trace_hub(&paint->tracer, (mm_node){spot.row, spot.col * junctions + i, 0});
}

/* The cells in a window, sorted by tint: a canvas takes all of one colour together. */
typedef struct {
    const mm_scene *scene;
    const mm_tracer *tracer;
    /* A counting sort: first the count of the tint before, then where each tint begins, and at last
     * where it ends. */
    size_t ends[MM_HEAT_TINTS + 2];
    mm_cell *cells; /* NULL while they are counted */
} tint_list;

static void list_node(void *context, mm_node node)
{
    tint_list *list = context;
    const mm_grid *grid = &list->scene->maze->grid;
    const int32_t junctions =
        (int32_t)grid->kind->shape(grid, (mm_spot){node.row, node.col})->junctions;
    const mm_cell cell = mm_grid_cell(grid, (mm_spot){node.row, node.col / junctions});
    const unsigned tint = cell == MM_NONE ? 0 : list->scene->heat[cell];
    if (tint == 0 || node.col % junctions != junctions / 2 ||
        (mm_has_rings(grid->kind) && !mm_tracer_sees(list->tracer, node)))
        return;
    if (list->cells)
        list->cells[list->ends[tint]++] = cell;
    else
        list->ends[tint + 1]++;
}

static bool list_tints(tint_list *list, mm_task *task)
{
    const mm_tracer *tracer = list->tracer;
    if (!mm_network_scan(tracer->network, tracer->window, list_node, list, task))
        return false;
    for (size_t tint = 1; tint < MM_COUNT(list->ends); tint++)
        list->ends[tint] += list->ends[tint - 1];
    list->cells = mm_alloc(task, list->ends[MM_HEAT_TINTS + 1], sizeof *list->cells);
    return list->cells && mm_network_scan(tracer->network, tracer->window, list_node, list, task);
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
    const bool ribbons = layout->style->is_outlined;
    const double width = ribbons ? ribbon_width(layout) : 0;
    const double tip = width / 2 / layout->cell;
    const mm_network network = mm_scene_passages(scene, scene->maze->open, tip,
                                                 1 - mm_tube_radius(scene->maze->grid.kind) - tip);
    mm_pen pen = mm_scene_pen(scene, mm_heat_color(scene, 1), width);
    pen.tip = ribbons ? pen.tip : MM_FILL;
    painter paint = {scene, mm_tracer_begin(&network, layout, canvas, pen, window),
                     layout->snapped ? 0 : fmin(0.5, layout->thickness / 2) / layout->cell};
    paint.tracer.rounded = scene->look.rounded;
    tint_list list = {.scene = scene, .tracer = &paint.tracer};
    const bool listed = list_tints(&list, task);
    for (unsigned tint = 1;
         listed && tint <= MM_HEAT_TINTS &&
         mm_progress(task, "drawing", list.ends[tint - 1], list.ends[MM_HEAT_TINTS]);
         tint++) {
        pen.color = mm_heat_color(scene, tint);
        canvas->pen(canvas, pen);
        for (size_t i = list.ends[tint - 1];
             i < list.ends[tint] && mm_tick(task, "drawing", i, list.ends[MM_HEAT_TINTS]); i++)
            (scene->mesh ? tint_mesh_cell : tint_cell)(&paint, list.cells[i]);
    }
    free(list.cells);
    return mm_ok(task);
}
