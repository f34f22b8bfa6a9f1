#include "plate_drawing.h"

#include "clearings.h"
#include "floor.h"
#include "frame.h"
#include "marks.h"
#include "motif_parts.h"
#include "path_text.h"
#include "plate_fit.h"
#include "plates.h"
#include "recording.h"

/* In the plate's units. */
#define GROUND_LINE 221.0
#define SHADOW_HEIGHT 20.0
#define LADDER_WIDTH 8.0
#define RUNG_PITCH 5.5
#define RAIL_WIDTH 1.5
#define STONE_PITCH 6.5
#define STONE_RADIUS 2.1

static mm_placed_plate placed_in(const mm_scene *scene)
{
    const mm_look *look = &scene->look;
    const mm_box floor = mm_box_in_picture(&scene->layout, mm_floor_in_cells(scene->maze));
    return (mm_placed_plate){look->plate,
                             scene->mood,
                             mm_fit_motif(look->plate, floor),
                             {look->pictures[0] ? look->pictures[0]->motif : NULL,
                              look->pictures[1] ? look->pictures[1]->motif : NULL},
                             scene->landscape.guests};
}

void mm_draw_plate_shadow(const mm_scene *scene, const mm_brush *brush)
{
    const mm_placed_plate plate = placed_in(scene);
    const mm_point middle =
        mm_transformed((mm_point){MM_PLATE_WIDTH / 2.0, GROUND_LINE}, plate.transform);
    const mm_point size = {plate.motif->plate->shadow, SHADOW_HEIGHT};
    if (size.x > 0)
        mm_paint_oval(
            mm_box_about(middle, mm_offset((mm_point){0, 0}, size, plate.transform.scale.x)),
            brush->art == MM_LINE_ART
                ? brush->tint
                : mm_brush_color(brush, mm_darker(mm_ground_at(&scene->landscape, middle), 0.22)),
            brush->canvas);
}

/* From the outer end of a doorway to the feet of a picture. */
typedef struct {
    mm_point from, to;
    double unit;
} way;

static void trace_ladder(way climb, mm_canvas *canvas)
{
    const mm_point aside = mm_right_of(mm_heading(climb.from, climb.to));
    const double half = LADDER_WIDTH / 2 * climb.unit;
    const int rungs = (int)(mm_distance(climb.from, climb.to) / climb.unit / RUNG_PITCH);
    for (int side = -1; side <= 1; side += 2)
        mm_draw_line(canvas, mm_offset(climb.from, aside, side * half),
                     mm_offset(climb.to, aside, side * half));
    for (int i = 0; i < rungs; i++) {
        const mm_point at = mm_between(climb.from, climb.to, (i + 0.6) / (rungs + 0.2));
        mm_draw_line(canvas, mm_offset(at, aside, -half), mm_offset(at, aside, half));
    }
}

static void draw_ladder(const mm_scene *scene, way climb, const mm_brush *brush)
{
    const double width = RAIL_WIDTH * climb.unit;
    const mm_color wood = brush->art == MM_LINE_ART
                              ? brush->paper
                              : mm_brush_color(brush, (mm_color){244, 200, 130, 255});
    if (brush->art == MM_LINE_ART) { /* lines that showed through would be taken for rungs */
        brush->canvas->pen(brush->canvas, (mm_pen){wood, MM_ROUND_TIP, LADDER_WIDTH * climb.unit});
        mm_draw_line(brush->canvas, climb.from, climb.to);
    }
    brush->canvas->pen(brush->canvas,
                       (mm_pen){scene->look.ink, MM_ROUND_TIP, width + 2 * brush->line});
    trace_ladder(climb, brush->canvas);
    brush->canvas->pen(brush->canvas, (mm_pen){wood, MM_ROUND_TIP, fmax(width, brush->least_line)});
    trace_ladder(climb, brush->canvas);
}

static void draw_stones(const mm_scene *scene, way walk, const mm_brush *brush)
{
    const int count = (int)(mm_distance(walk.from, walk.to) / walk.unit / STONE_PITCH);
    for (int pass = 0; pass < 2; pass++) {
        brush->canvas->pen(brush->canvas,
                           (mm_pen){pass ? mm_scene_paper(scene) : scene->look.ink, MM_FILL, 0});
        for (int i = 1; i <= count; i++)
            mm_draw_circle(brush->canvas, mm_between(walk.from, walk.to, i / (count + 0.5)),
                           STONE_RADIUS * walk.unit + (pass ? 0 : brush->line));
    }
}

/* A picture on the ground has a ladder, and any other a few stepping stones. */
static void draw_way(const mm_scene *scene, const mm_placed_plate *plate, size_t end,
                     const mm_brush *brush)
{
    const mm_box picture = mm_box_in_picture(&scene->layout, mm_standing_box(scene, end));
    const mm_point outward = mm_gap_heading(scene->maze, mm_end_at(scene->maze, end));
    const mm_box mark = mm_mark_box(scene, end);
    const double unit = plate->transform.scale.x;
    const mm_point from = mm_offset(mm_box_middle(mark), outward, 0.3 * mm_box_width(mark));
    const mm_box near = mm_box_grow(picture, -0.1 * mm_box_width(picture), 0);
    const mm_point foot = {MM_CLAMP(from.x, near.low.x, near.high.x), picture.high.y - 3 * unit};
    if (plate->motif->plate->shadow > 0 && from.y < picture.low.y + mm_box_height(picture) / 2 &&
        picture.high.y > mm_transformed((mm_point){0, GROUND_LINE}, plate->transform).y)
        draw_ladder(scene, (way){from, foot, unit}, brush);
    else
        draw_stones(
            scene,
            (way){from,
                  {foot.x,
                   MM_CLAMP(from.y, fmin(picture.high.y - 0.3 * mm_box_height(picture), foot.y),
                            foot.y)},
                  unit},
            brush);
}

/* The floor covers its inner end. */
static void draw_doorway(const mm_scene *scene, size_t end, const mm_brush *brush)
{
    const mm_point mouth =
        mm_in_picture(&scene->layout, mm_gap_mouth(scene->maze, mm_end_at(scene->maze, end)));
    const mm_box mark = mm_mark_box(scene, end);
    const double width =
        fmax(1.3 * mm_box_width(mark), fmin(scene->layout.corridor, 1.7 * mm_box_width(mark)));
    for (int pass = 0; pass < 2 && width > 0; pass++) {
        brush->canvas->pen(brush->canvas,
                           (mm_pen){pass ? mm_scene_paper(scene) : scene->look.ink, MM_ROUND_TIP,
                                    fmax(width + (pass ? 0 : 3 * brush->line), brush->least_line)});
        mm_draw_line(brush->canvas, mouth, mm_box_middle(mark));
    }
}

static void draw_ends(const mm_scene *scene, const mm_placed_plate *plate, const mm_brush *brush)
{
    for (size_t end = 0; end < mm_end_count(scene->maze); end++) {
        if (scene->maze->grid.kind->has_roads || mm_end_at(scene->maze, end).gap == MM_NO_GAP)
            continue;
        if (scene->ends[end].picture)
            draw_way(scene, plate, end, brush);
        draw_doorway(scene, end, brush);
    }
}

static void trace_floor(const mm_scene *scene, const mm_placed_plate *plate, mm_canvas *canvas)
{
    if (scene->mesh)
        mm_trace_outline(scene, canvas);
    else
        mm_draw_path(plate->motif->plate->floor, plate->transform, canvas);
}

void mm_outline_plate(const mm_scene *scene, mm_canvas *canvas)
{
    const mm_placed_plate plate = placed_in(scene);
    const mm_brush brush = mm_scene_brush(scene, canvas);
    mm_draw_plate_shadow(scene, &brush);
    mm_draw_plate(&plate, &brush);
    draw_ends(scene, &plate, &brush);
}

/* The floor comes last, so that nothing of the plate can lie on the maze. */
void mm_draw_scene_plate(const mm_scene *scene, mm_canvas *canvas)
{
    const mm_placed_plate plate = placed_in(scene);
    const mm_brush brush = mm_scene_brush(scene, canvas);
    const bool is_painted = brush.art != MM_LINE_ART;
    mm_draw_plate(&plate, &brush);
    draw_ends(scene, &plate, &brush);
    const bool has_roads = scene->maze->grid.kind->has_roads;
    canvas->pen(canvas,
                (mm_pen){has_roads && is_painted
                             ? mm_brush_color(&brush, mm_plate_color(plate.motif, plate.mood))
                             : mm_scene_paper(scene),
                         MM_FILL, 0});
    trace_floor(scene, &plate, canvas);
}
