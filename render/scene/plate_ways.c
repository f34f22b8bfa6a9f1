/* No line crosses a way where it meets its doorway, since a child would take that for a wall. */
#include "plate_ways.h"

#include "clearings.h"
#include "frame.h"
#include "marks.h"
#include "plates.h"

/* In the plate's units. */
#define WAY_WIDTH 8.0
#define LANDING_DEPTH 10.0
#define DOT_PITCH 4.0
#define DOT_RADIUS 0.8
#define RUNG_PITCH 5.0
#define RAIL_WIDTH 1.5

#define SWING 0.17 /* of a path from side to side, by its drop */

typedef struct {
    mm_point mouth, mark; /* of the gap */
    double doorway;       /* its width */
    mm_box landing;       /* on which the picture stands; of no size without one */
    mm_point foot;        /* where the way meets that */
    double unit;
    bool is_ladder;
} way;

/* One who can climb does so from the ground, and any other has a path. From above, either comes
 * down beside the picture, since it would seem to grow out of its head. */
static void add_landing(way *own, const mm_scene *scene, size_t end, mm_transform transform)
{
    const mm_box picture = mm_box_in_picture(&scene->layout, mm_standing_box(scene, end));
    const mm_point feet = {mm_box_middle(picture).x, picture.high.y - own->unit};
    const bool is_from_above = own->mark.y < mm_box_middle(picture).y;
    const bool is_from_right =
        feet.x < mm_transformed((mm_point){MM_PLATE_WIDTH / 2.0, 0}, transform).x;
    const double reach = mm_box_width(picture) / 2;
    own->landing = mm_box_about(feet, (mm_point){2.1 * reach, LANDING_DEPTH * own->unit});
    own->foot = (mm_point){is_from_above
                               ? feet.x + (is_from_right ? reach : -reach)
                               : MM_CLAMP(own->mark.x, feet.x - 0.6 * reach, feet.x + 0.6 * reach),
                           feet.y};
    own->is_ladder = scene->look.plate->plate->shadow > 0 && own->mark.y < picture.low.y &&
                     mm_player_width(scene->ends[end].picture->motif) > 0 &&
                     !mm_swims(scene->ends[end].picture->motif) &&
                     picture.high.y > mm_transformed((mm_point){0, MM_PLATE_GROUND}, transform).y;
}

static way way_at(const mm_scene *scene, size_t end, mm_transform transform)
{
    const mm_box mark = mm_mark_box(scene, end);
    way made = {
        mm_in_picture(&scene->layout, mm_gap_mouth(scene->maze, mm_end_at(scene->maze, end))),
        mm_box_middle(mark),
        fmax(1.3 * mm_box_width(mark), fmin(scene->layout.corridor, 1.7 * mm_box_width(mark))),
        .unit = transform.scale.x};
    if (scene->ends[end].picture)
        add_landing(&made, scene, end, transform);
    return made;
}

/* At that share of its length. A path swings towards the middle of the plate, and so comes to its
 * landing from the side. */
static mm_point along_way(const way *own, double share)
{
    const double drop = own->is_ladder ? 0 : fmax(own->foot.y - own->mark.y, 0);
    const double swing = copysign(SWING * drop, own->foot.x - mm_box_middle(own->landing).x);
    return mm_offset(mm_between(own->mark, own->foot, share), (mm_point){swing, 0},
                     -share * sin(2 * MM_PI * share));
}

static void paint_way(const way *own, mm_color color, double beyond, const mm_brush *brush)
{
    enum { PARTS = 16 };
    mm_canvas *canvas = brush->canvas;
    if (own->doorway > 0) {
        canvas->pen(canvas, (mm_pen){color, MM_ROUND_TIP,
                                     fmax(own->doorway + 2 * beyond, brush->least_line)});
        mm_draw_line(canvas, own->mouth, own->mark);
    }
    if (mm_box_width(own->landing) == 0)
        return;
    canvas->pen(canvas, (mm_pen){color, MM_ROUND_TIP,
                                 fmax(WAY_WIDTH * own->unit + 2 * beyond, brush->least_line)});
    for (int i = 0; i <= PARTS; i++)
        (i ? canvas->line : canvas->move)(canvas, along_way(own, (double)i / PARTS));
    mm_paint_oval(mm_box_grow(own->landing, beyond, beyond), color, canvas);
}

/* Without these, a path that crosses an animal would be taken for one of its limbs. */
static void draw_dots(const way *own, mm_color ink, mm_canvas *canvas)
{
    const int count = (int)(mm_distance(own->mark, own->foot) / own->unit / DOT_PITCH);
    canvas->pen(canvas, (mm_pen){ink, MM_FILL, 0});
    for (int i = 1; i <= count; i++) {
        const mm_point at = along_way(own, (double)i / count);
        if (mm_distance(at, own->mark) > 0.55 * own->doorway)
            mm_draw_circle(canvas, at, DOT_RADIUS * own->unit);
    }
}

static void trace_ladder(const way *own, mm_canvas *canvas)
{
    const mm_point along = mm_heading(own->mark, own->foot);
    const mm_point aside = mm_right_of(along);
    const mm_point top = mm_offset(own->mark, along, 0.45 * own->doorway);
    const double half = WAY_WIDTH / 2 * own->unit;
    const int rungs = (int)(mm_distance(top, own->foot) / own->unit / RUNG_PITCH);
    for (int side = -1; side <= 1; side += 2)
        mm_draw_line(canvas, mm_offset(top, aside, side * half),
                     mm_offset(own->foot, aside, side * half));
    for (int i = 1; i <= rungs; i++) {
        const mm_point at = mm_between(top, own->foot, i / (rungs + 0.5));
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
        paint_way(&own, scene->look.ink, 1.5 * brush->line, brush);
        paint_way(&own, mm_scene_paper(scene), 0, brush);
        if (own.is_ladder)
            draw_ladder(&own, scene->look.ink, brush);
        else if (scene->ends[end].picture)
            draw_dots(&own, scene->look.ink, brush->canvas);
    }
}
