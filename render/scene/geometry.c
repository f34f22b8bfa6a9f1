#include "geometry.h"

#include "layers.h"

#include <stdlib.h>

#define DRAWN_CELL 1024.0 /* px: a power of two, so that dividing by it loses nothing */

static const mm_cell_shape *shape_of(const mm_maze *maze, mm_cell cell)
{
    return maze->grid.kind->shape(&maze->grid, mm_grid_locate(&maze->grid, cell));
}

size_t mm_corner_count(const mm_maze *maze, mm_cell cell)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    return mesh ? mesh->cells[cell].point_count : shape_of(maze, cell)->side_count;
}

mm_point mm_cell_corner(const mm_maze *maze, mm_cell cell, size_t index)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    if (mesh)
        return mm_point_at(
            mm_mesh_point(mesh, mesh->polygons[mesh->cells[cell].first_point + index]));
    mm_corner corners[MM_MAX_SIDES];
    maze->grid.kind->corners(&maze->grid, mm_grid_locate(&maze->grid, cell), 0, corners);
    return corners[index].point;
}

mm_segment mm_gap_segment(const mm_maze *maze, mm_end end)
{
    const mm_mesh *mesh = mm_mesh_of(&maze->grid);
    if (mesh) {
        const mm_point along = mm_right_of(mm_gap_heading(maze, end));
        const double half = (double)mesh->cells[end.cell].gap.half_width / MM_UNIT;
        return (mm_segment){mm_offset(mm_gap_mouth(maze, end), along, -half),
                            mm_offset(mm_gap_mouth(maze, end), along, half)};
    }
    const mm_cell_shape *shape = shape_of(maze, end.cell);
    size_t side = 0;
    while (shape->sides[side].number != end.gap)
        side++;
    return (mm_segment){mm_cell_corner(maze, end.cell, side),
                        mm_cell_corner(maze, end.cell, (side + 1) % shape->side_count)};
}

/* A canvas that keeps what is stroked on it. */
typedef struct {
    mm_canvas canvas;
    mm_task *task;
    mm_point origin, pen;
    bool is_stroking;
    mm_segment *segments;
    size_t count, capacity;
} collector;

static mm_point in_cells(const collector *self, mm_point point)
{
    return mm_offset((mm_point){0, 0}, mm_minus(point, self->origin), 1 / DRAWN_CELL);
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    ((collector *)canvas)->is_stroking = mm_strokes(pen.tip);
}

static void on_move(mm_canvas *canvas, mm_point to)
{
    ((collector *)canvas)->pen = to;
}

static void on_line(mm_canvas *canvas, mm_point to)
{
    collector *self = (collector *)canvas;
    mm_segment *segments = self->is_stroking ? mm_grow(self->task, self->segments, &self->capacity,
                                                       self->count + 1, sizeof *segments)
                                             : NULL;
    if (segments) {
        segments[self->count++] = (mm_segment){in_cells(self, self->pen), in_cells(self, to)};
        self->segments = segments;
    }
    self->pen = to;
}

static int pieces_for(mm_point from, mm_point to)
{
    return (int)ceil(5 * mm_distance(from, to) / DRAWN_CELL);
}

static void on_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    const mm_point from = ((collector *)canvas)->pen;
    const double angle = mm_angle_between(center, from, to);
    for (int pieces = pieces_for(from, to), piece = 1; piece < pieces; piece++)
        on_line(canvas, mm_turn_about(center, from, angle * piece / pieces));
    on_line(canvas, to);
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    const mm_point points[] = {((collector *)canvas)->pen, first, second, to};
    for (int pieces = pieces_for(points[0], to), piece = 1; piece < pieces; piece++)
        on_line(canvas, mm_curve_point(points, (double)piece / pieces));
    on_line(canvas, to);
}

mm_segment *mm_wall_segments(const mm_maze *maze, size_t *count, mm_task *task)
{
    mm_maze flat = *maze; /* in which a crossing is a crossroads */
    flat.crossing = NULL;
    flat.is_weave = false;
    mm_look look = mm_default_look();
    look.cell = (mm_length){DRAWN_CELL, MM_PX};
    look.thickness = (mm_length){2, MM_PX};
    collector walls = {mm_null_canvas(), .task = task};
    walls.canvas.pen = on_pen;
    walls.canvas.move = on_move;
    walls.canvas.line = on_line;
    walls.canvas.arc = on_arc;
    walls.canvas.curve = on_curve;
    mm_scene scene;
    if (mm_scene_init(&scene, &flat, &look, &(mm_medium){.kind = MM_SCREEN}, NULL, task)) {
        walls.origin = scene.layout.origin;
        mm_scene_draw_layer(&scene, MM_MAZE_LAYER, &walls.canvas,
                            (mm_box){{0, 0}, {scene.layout.width, scene.layout.height}}, task);
    }
    mm_scene_free(&scene);
    *count = mm_ok(task) ? walls.count : 0;
    return mm_ok(task) ? walls.segments : (free(walls.segments), NULL);
}

static size_t mesh_bends(const mm_mesh *mesh, mm_cell from, mm_cell to,
                         mm_point bends[MM_MOST_BENDS])
{
    for (const uint32_t *wall = mesh->cells[from].doors;
         wall < mesh->cells[from].doors + MM_MAX_SIDES; wall++) {
        const mm_mesh_wall *door = *wall == MM_NONE ? NULL : &mesh->walls[*wall];
        if (!door || (door->cells[0] != to && door->cells[1] != to))
            continue;
        const size_t count = MM_MIN(door->bend_count, (size_t)MM_MOST_BENDS);
        for (size_t i = 0; i < count; i++)
            bends[i] = mm_point_at(mm_passage_place(
                mesh, door, door->cells[0] == from ? i + 1 : door->bend_count - i));
        return count;
    }
    return 0;
}

/* Between rings it runs straight out to the outer cell; along a tight one, it follows the curve. */
static size_t ring_bends(const mm_grid *grid, mm_point from, mm_point to,
                         mm_point bends[MM_MOST_BENDS])
{
    const mm_point middle = mm_ring_center(grid);
    const double radii[] = {mm_distance(middle, from), mm_distance(middle, to)};
    const double inner = fmin(radii[0], radii[1]);
    if (inner < 1)
        return 0;
    if (fabs(radii[0] - radii[1]) < 0.5) {
        bends[0] = mm_turn_about(middle, from, mm_angle_between(middle, from, to) / 2);
        return mm_distance(bends[0], mm_between(from, to, 0.5)) > 0.05;
    }
    bends[0] = mm_offset(middle, mm_heading(middle, radii[0] > inner ? from : to), inner);
    return mm_distance(bends[0], radii[0] > inner ? to : from) > 0.05;
}

size_t mm_passage_bends(const mm_maze *maze, mm_cell from, mm_cell to,
                        mm_point bends[MM_MOST_BENDS])
{
    const mm_grid *grid = &maze->grid;
    if (mm_mesh_of(grid))
        return mesh_bends(mm_mesh_of(grid), from, to, bends);
    return mm_has_rings(grid->kind) ? ring_bends(grid, mm_point_at(mm_grid_center(grid, from)),
                                                 mm_point_at(mm_grid_center(grid, to)), bends)
                                    : 0;
}
