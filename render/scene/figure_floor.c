#include "figure_floor.h"

#include "floor.h"
#include "frame.h"
#include "motif_parts.h"
#include "turning.h"

#define PALENESS 0.5

/* The rim that the paler coat leaves below and to the right is its shade. */
static void paint_body(const mm_scene *scene, const mm_brush *brush)
{
    const mm_color tint = scene->look.figure->tint;
    const mm_box box = mm_bounds_in_picture(scene);
    mm_canvas *canvas = brush->canvas;
    mm_turning lit = mm_turning_begin(
        canvas, mm_offset((mm_point){0, 0}, (mm_point){-0.012, -0.035}, mm_box_height(box)), 0, 1);
    canvas->pen(canvas,
                (mm_pen){mm_brush_color(brush, mm_lighter(tint, PALENESS / 2)), MM_FILL, 0});
    mm_draw_box(canvas, box);
    canvas->pen(canvas, (mm_pen){mm_brush_color(brush, mm_lighter(tint, PALENESS)), MM_FILL, 0});
    mm_trace_outline(scene, &lit.canvas);
}

void mm_paint_figure(const mm_scene *scene, const mm_brush *brush)
{
    const mm_picture *figure = scene->look.figure;
    mm_canvas *canvas = brush->canvas;
    canvas->pen(canvas, (mm_pen){.tip = MM_CLIP});
    mm_trace_outline(scene, canvas);
    paint_body(scene, brush);
    if (figure->motif)
        mm_wash_motif(figure->motif, PALENESS, mm_bounds_in_picture(scene), brush);
}
