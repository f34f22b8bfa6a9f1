#include "mesh_tubes.h"

#include "tracer.h"
#include "tracing.h"

#include <stdlib.h>

enum { MARGIN = 2 /* cells */, CHORDS = 6 /* to a curve */, CAP_CHORDS = 12 };

/* A canvas whose units are subpixels. */
typedef struct {
    mm_canvas canvas;
    mm_bitmap bitmap;
    double radius;
    mm_point at;
    mm_point cap[CAP_CHORDS + 1]; /* half a circle, for a line that leads to the right */
} painter;

static void on_move(mm_canvas *canvas, mm_point to)
{
    ((painter *)canvas)->at = to;
}

static void on_line(mm_canvas *canvas, mm_point to)
{
    painter *self = (painter *)canvas;
    const mm_point heading =
        mm_distance(self->at, to) > 0 ? mm_heading(self->at, to) : (mm_point){1, 0};
    mm_position points[2 * (CAP_CHORDS + 1)];
    for (size_t i = 0; i < MM_COUNT(points); i++) {
        const mm_point spoke = self->cap[i % (CAP_CHORDS + 1)];
        const double radius = i <= CAP_CHORDS ? self->radius : -self->radius;
        const mm_point at =
            mm_offset(mm_offset(i <= CAP_CHORDS ? to : self->at, heading, radius * spoke.x),
                      mm_right_of(heading), radius * spoke.y);
        points[i] = (mm_position){mm_nearest(at.x), mm_nearest(at.y)};
    }
    const mm_contours shape = {.points = points,
                               .point_count = MM_COUNT(points),
                               .ends = (uint32_t[]){MM_COUNT(points)},
                               .count = 1};
    mm_bitmap_fill(&self->bitmap, &shape, (mm_scaling){1, 1, {0, 0}});
    self->at = to;
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    const mm_point points[] = {((painter *)canvas)->at, first, second, to};
    for (int chord = 1; chord <= CHORDS; chord++)
        on_line(canvas, mm_curve_point(points, (double)chord / CHORDS));
}

bool mm_outline_mesh_tubes(mm_contours *outlines, const mm_maze *maze, const mm_mesh_view *view,
                           bool rounded, mm_task *task)
{
    const mm_position size = mm_advance((mm_position){2L * MARGIN + 1, 2L * MARGIN + 1},
                                        mm_step(maze->bounds.low, maze->bounds.high), 1, MM_UNIT);
    const int64_t scale = MM_CLAMP(1500 / (int64_t)mm_root((uint64_t)(size.x * size.y)), 20, 80);
    const mm_position corner = mm_step(
        (mm_position){(int64_t)MARGIN * MM_UNIT, (int64_t)MARGIN * MM_UNIT}, maze->bounds.low);
    const double cell = (double)scale * MM_SUBPIXELS;
    const mm_layout layout = {.style = mm_style_at(MM_TUBES),
                              .cell = cell,
                              .origin = mm_offset((mm_point){0, 0}, mm_point_at(corner), -cell)};
    painter work = {.canvas = mm_null_canvas(),
                    .bitmap = mm_bitmap_new(size.x * scale, size.y * scale, task),
                    .radius = mm_tube_radius(maze->grid.kind) * cell};
    work.canvas.move = on_move;
    work.canvas.line = on_line;
    work.canvas.curve = on_curve;
    for (int i = 0; i <= CAP_CHORDS; i++)
        work.cap[i] = mm_turn_about((mm_point){0, 0}, (mm_point){0, -1}, i * MM_PI / CAP_CHORDS);
    const mm_network network = mm_mesh_passage_network(maze, view, maze->open, -MM_TUBE_OVERRUN);
    mm_tracer tracer =
        mm_tracer_begin(&network, &layout, &work.canvas, (mm_pen){.width = 0},
                        (mm_box){{0, 0}, {(double)size.x * cell, (double)size.y * cell}});
    tracer.rounded = rounded;
    tracer.shows_lone_cells = true;
    if (mm_trace_lines(&tracer, task))
        mm_trace_bitmap(
            &work.bitmap,
            (mm_tracing){
                scale / 8, MM_SUBPIXELS / 4, scale, {MM_UNIT, scale * MM_SUBPIXELS, corner}},
            outlines);
    free(work.bitmap.bits);
    return mm_ok(task);
}
