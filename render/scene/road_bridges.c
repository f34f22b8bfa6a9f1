#include "road_bridges.h"

#include "clearings.h"
#include "road_curves.h"
#include "turning.h"

#define REACH 0.8 /* of a bridge each way, by the river's width */

enum { MOST_CROSSINGS = 40 };

/* A row of boxes along the road. Their sides are by its width. */
typedef struct {
    mm_color color;
    double across, along;
} bridge_part;

typedef struct {
    const mm_scene *scene;
    mm_point crossings[MOST_CROSSINGS];
    size_t count;
    bridge_part part;
    mm_canvas *canvas;
} bridging;

/* A road that only grazes the river, or runs along it, is on the bank. */
static void note_crossing(const mm_flattening *flattening, mm_point from, mm_point to)
{
    bridging *work = flattening->context;
    const double before = mm_below_river(&work->scene->landscape, from);
    const double after = mm_below_river(&work->scene->landscape, to);
    if ((before < 0) != (after < 0) && fabs(after - before) > 0.6 * mm_distance(from, to) &&
        work->count < MOST_CROSSINGS)
        work->crossings[work->count++] = mm_between(from, to, before / (before - after));
}

static void draw_near_crossing(const mm_flattening *flattening, mm_point from, mm_point to)
{
    const bridging *work = flattening->context;
    const double width = work->scene->layout.corridor;
    const mm_point middle = mm_between(from, to, 0.5);
    const mm_point heading = mm_heading(from, to);
    bool is_near = false;
    for (size_t i = 0; i < work->count; i++) {
        const mm_point away = mm_minus(work->crossings[i], middle);
        is_near |= hypot(away.x, away.y) < REACH * work->scene->landscape.river.width &&
                   fabs(away.x * heading.y - away.y * heading.x) < 0.6 * width;
    }
    if (!is_near)
        return;
    mm_turning turned = mm_turning_begin(work->canvas, middle, atan2(heading.y, heading.x), width);
    mm_draw_box(&turned.canvas,
                mm_box_about((mm_point){0, 0}, (mm_point){work->part.along, work->part.across}));
}

static void follow_roads(bridging *work, mm_line_fn *each_line, mm_box window)
{
    const mm_mesh *mesh = mm_mesh_of(&work->scene->maze->grid);
    mm_flattening lines = mm_flattening_begin(each_line, work, 0.27 * work->scene->layout.corridor);
    lines.canvas.pen(&lines.canvas, (mm_pen){.tip = MM_ROUND_TIP});
    for (mm_cell cell = 0; cell < mesh->cell_count; cell++)
        if (!mm_is_clearing(&mesh->cells[cell]))
            mm_trace_road(work->scene, cell, &lines.canvas, window);
}

static void paint(const mm_scene *scene, const bridge_part *parts, size_t count, mm_canvas *canvas,
                  mm_box window)
{
    const mm_landscape *landscape = &scene->landscape;
    if (landscape->river.width == 0 || scene->look.road_is_chosen || scene->heat)
        return;
    window = mm_box_grow(window, scene->layout.cell, scene->layout.cell);
    bridging work = {scene, .canvas = canvas};
    follow_roads(&work, note_crossing,
                 mm_box_grow(window, landscape->river.width, landscape->river.width));
    for (size_t i = 0; i < count && work.count > 0; i++) {
        work.part = parts[i];
        canvas->pen(canvas,
                    (mm_pen){mm_brush_color(&landscape->brush, parts[i].color), MM_FILL, 0});
        follow_roads(&work, draw_near_crossing, window);
    }
}

void mm_draw_railings(const mm_scene *scene, mm_canvas *canvas, mm_box window)
{
    paint(scene,
          &(bridge_part){
              {140, 88, 50, 255}, 1 + 3.6 * scene->layout.thickness / scene->layout.corridor, 0.46},
          1, canvas, window);
}

void mm_draw_decks(const mm_scene *scene, mm_canvas *canvas, mm_box window)
{
    static const bridge_part boards[] = {{{222, 176, 116, 255}, 1, 0.4},
                                         {{244, 214, 164, 255}, 0.94, 0.2}};
    paint(scene, boards, MM_COUNT(boards), canvas, window);
}
