/* The walls as they are drawn, found by drawing them. */
#include "geometry.h"
#include "layers.h"

#include <stdlib.h>

#define DRAWN_CELL 1024.0 /* px: a power of two, so that dividing by it loses nothing */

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
