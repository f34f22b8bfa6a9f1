/* No line crosses a way where it meets its doorway, since a child would take that for a wall. */
#include "plate_ways.h"

#include "clearings.h"
#include "frame.h"
#include "marks.h"
#include "plates.h"

/* In the plate's units. */
#define WAY_WIDTH 8.0
#define RUNG_PITCH 5.0
#define RAIL_WIDTH 1.5

#define SWING 0.3 /* of a path from side to side, by its length */

typedef struct {
    mm_point mouth, mark, foot; /* of the gap, and of the picture */
    double doorway;             /* its width */
    double unit;
    bool is_ladder;
} way;

/* A picture on the ground climbs a ladder, and any other has a path. */
static way way_at(const mm_scene *scene, size_t end, mm_transform transform)
{
    const mm_box mark = mm_mark_box(scene, end);
    way made = {
        mm_in_picture(&scene->layout, mm_gap_mouth(scene->maze, mm_end_at(scene->maze, end))),
        mm_box_middle(mark),
        mm_box_middle(mark),
        fmax(1.3 * mm_box_width(mark), fmin(scene->layout.corridor, 1.7 * mm_box_width(mark))),
        transform.scale.x,
        false};
    if (!scene->ends[end].picture)
        return made;
    const mm_box picture = mm_box_in_picture(&scene->layout, mm_standing_box(scene, end));
    const mm_box near = mm_box_grow(picture, -0.2 * mm_box_width(picture), 0);
    made.foot =
        (mm_point){MM_CLAMP(made.mark.x, near.low.x, near.high.x), picture.high.y - 3 * made.unit};
    made.is_ladder = scene->look.plate->plate->shadow > 0 && made.mark.y < picture.low.y &&
                     picture.high.y > mm_transformed((mm_point){0, MM_PLATE_GROUND}, transform).y;
    if (!made.is_ladder && made.mark.y < picture.low.y)
        made.foot = mm_between(mm_box_middle(picture), made.foot, 0.4);
    return made;
}

static void paint_way(const way *own, mm_color color, double beyond, const mm_brush *brush)
{
    mm_canvas *canvas = brush->canvas;
    const double length = mm_distance(own->mark, own->foot);
    canvas->pen(canvas,
                (mm_pen){color, MM_ROUND_TIP, fmax(own->doorway + 2 * beyond, brush->least_line)});
    mm_draw_line(canvas, own->mouth, own->mark);
    if (length == 0)
        return;
    const mm_point aside = mm_right_of(mm_heading(own->mark, own->foot));
    const double swing = own->is_ladder ? 0 : copysign(SWING * length, aside.y);
    canvas->pen(canvas, (mm_pen){color, MM_ROUND_TIP,
                                 fmax(WAY_WIDTH * own->unit + 2 * beyond, brush->least_line)});
    canvas->move(canvas, own->mark);
    canvas->curve(canvas, mm_offset(mm_between(own->mark, own->foot, 0.4), aside, swing),
                  mm_offset(mm_between(own->mark, own->foot, 0.55), aside, -swing), own->foot);
}

static void trace_ladder(const way *own, mm_canvas *canvas)
{
    const mm_point along = mm_heading(own->mark, own->foot);
    const mm_point aside = mm_right_of(along);
    const mm_point top = mm_offset(own->mark, along, 0.45 * own->doorway);
    const double half = WAY_WIDTH / 2 * own->unit;
    const int rungs = (int)(mm_distance(top, own->foot) / own->unit / RUNG_PITCH);
    const mm_point base = mm_offset(own->foot, along, half);
    for (int side = -1; side <= 1; side += 2)
        mm_draw_line(canvas, mm_offset(top, aside, side * half),
                     mm_offset(base, aside, side * half));
    for (int i = 1; i <= rungs; i++) {
        const mm_point at = mm_between(top, own->foot, (double)i / rungs);
        mm_draw_line(canvas, mm_offset(at, aside, -half), mm_offset(at, aside, half));
    }
}

static void draw_ladder(const way *own, mm_color ink, const mm_brush *brush)
{
    const double width = RAIL_WIDTH * own->unit;
    const mm_color wood = brush->art == MM_LINE_ART
                              ? brush->paper
                              : mm_brush_color(brush, (mm_color){236, 176, 100, 255});
    brush->canvas->pen(brush->canvas, (mm_pen){ink, MM_ROUND_TIP, width + 2 * brush->line});
    trace_ladder(own, brush->canvas);
    brush->canvas->pen(brush->canvas, (mm_pen){wood, MM_ROUND_TIP, fmax(width, brush->least_line)});
    trace_ladder(own, brush->canvas);
}

void mm_draw_plate_ways(const mm_scene *scene, mm_transform transform, const mm_brush *brush)
{
    for (size_t end = 0; end < mm_end_count(scene->maze); end++) {
        if (scene->maze->grid.kind->has_roads || mm_end_at(scene->maze, end).gap == MM_NO_GAP)
            continue;
        const way own = way_at(scene, end, transform);
        if (own.doorway == 0 && !scene->ends[end].picture)
            continue;
        paint_way(&own, scene->look.ink, 1.5 * brush->line, brush);
        paint_way(&own, mm_scene_paper(scene), 0, brush);
        if (own.is_ladder)
            draw_ladder(&own, scene->look.ink, brush);
    }
}
