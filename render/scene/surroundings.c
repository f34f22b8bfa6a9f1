#include "surroundings.h"

#include "frame.h"
#include "item_drawing.h"
#include "marks.h"
#include "maze_drawing.h"

#include "approaches.h"
#include "areas.h"
#include "built_walls.h"
#include "clearings.h"
#include "figure_floor.h"
#include "floor.h"
#include "laid_roads.h"
#include "plate_drawing.h"
#include "plate_fit.h"
#include "players.h"
#include "rivers.h"
#include "road_drawing.h"
#include "signs.h"
#include "turning.h"

#include <stdlib.h>

/* In points: at this size a drawing's lines are as thin as a press takes. */
#define LEAST_DRAWING 21.0

#define SEABED 0.74 /* by a plate's height: where the open water behind it ends */

/* By the scene's side. */
#define MAT_BORDER 0.011
#define BANK 0.007

_Static_assert((int)MM_MOST_ENDS <= (int)MM_MOST_KEPT_ENDS, "a landscape has room for them");

enum { FEWEST_BUSY_CELLS = 42 };

/* Roads leave a strip for the sky. Any other maze stands in front of it. */
static double horizon_of(const mm_scene *scene, mm_box frame)
{
    if (!mm_has_sky(scene->look.scenery))
        return mm_scene_frame(scene).low.y;
    const mm_motif *plate = scene->look.plate;
    if (plate) {
        const bool is_sunk = mm_is_under_water(scene->look.scenery) && !plate->plate->is_at_sea;
        const mm_box sky = {.high.y = is_sunk ? SEABED * plate->height : plate->plate->horizon};
        return mm_box_in_picture(&scene->layout, mm_plate_in_cells(scene->maze, plate, sky)).high.y;
    }
    if (!mm_is_open_land(&scene->maze->grid))
        return frame.low.y + MM_CLAMP(0.8 * (scene->layout.box.low.y - frame.low.y),
                                      0.08 * mm_box_height(frame), 0.2 * mm_box_height(frame));
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    int64_t top = mesh->bounds.high.y;
    for (const mm_mesh_cell *cell = mesh->cells; cell < mesh->cells + mesh->cell_count; cell++)
        top = mm_is_clearing(cell) && scene->maze->exercise.rule != MM_TRACE
                  ? top
                  : MM_MIN(top, cell->center.y);
    return fmax(mm_position_in_picture(scene, (mm_position){0, top}).y - 0.46 * scene->layout.cell,
                frame.low.y);
}

/* Thin walls need a border of their floor to show on any ground. */
static bool has_mat_border(const mm_scene *scene)
{
    return scene->layout.bulk == 0 && !mm_scene_is_figure(scene) && !scene->look.plate;
}

static mm_landscape landscape_for(const mm_scene *scene)
{
    const mm_look *look = &scene->look;
    const mm_box frame = mm_scene_frame(scene);
    const mm_box stage = mm_scene_stage(scene);
    const double side = mm_frame_side(mm_box_join(
        stage, mm_box_about(mm_box_middle(stage),
                            (mm_point){0.85 * mm_box_width(frame), 0.85 * mm_box_height(frame)})));
    const bool is_paper = scene->layout.medium.kind == MM_PAPER;
    const mm_art art = mm_scene_art(scene);
    mm_landscape made = {
        look->scenery,
        .brush = mm_scene_brush(scene, NULL),
        .frame = frame,
        .stage = stage,
        .side = side,
        .horizon = horizon_of(scene, stage),
        .corner = is_paper && !scene->layout.medium.bleeds ? MM_FRAME_CORNER * side : 0,
        .needs_clip = is_paper || scene->caption.height > 0,
        .least_picture = art == MM_LINE_ART ? fmax(LEAST_DRAWING, 0.055 * side) : 12,

        .reserved = {look->pictures[0], look->pictures[1], look->figure, scene->rivals[0],
                     scene->rivals[1]},
        .is_background = look->plate,
        .is_at_sea = look->plate && look->plate->plate->is_at_sea,
        .has_given_ground = look->background_is_chosen,
        .has_no_landmark = scene->maze->exercise.rule == MM_TRACE,
        .is_calm = scene->maze->cells < FEWEST_BUSY_CELLS || scene->maze->exercise.rule == MM_TRACE,
        .can_tuck =
            mm_is_open_land(&scene->maze->grid) ||
            (!scene->maze->grid.kind->has_roads && (art != MM_LINE_ART || !has_mat_border(scene))),
        .random = mm_random_stream(mm_maze_fingerprint(scene->maze), MM_STREAM_SCENERY, 0)};
    memcpy(made.colors, scene->palette, sizeof made.colors);
    enum { FIRST_ITEM = 5 }; /* after those above */
    _Static_assert(FIRST_ITEM + MM_MOST_ITEM_PICTURES <= MM_MOST_KEPT_THINGS, "all have room");
    for (size_t i = 0; look->items && i < look->items->count; i++)
        made.reserved[FIRST_ITEM + i] = look->items->pictures[i];
    if (made.is_at_sea) {
        made.colors[MM_NEAR_COLOR] = mm_tone_color(MM_BLUE, MM_BLACK);
        made.colors[MM_GROUND_COLOR] = mm_lighter(made.colors[MM_NEAR_COLOR], 0.25);
    }
    if (look->background_is_chosen) {
        made.colors[MM_GROUND_COLOR] = made.brush.paper;
        made.colors[MM_NEAR_COLOR] = mm_darker(made.brush.paper, 0.12);
    }
    return made;
}

static void take_ends(mm_scene *scene, mm_plot *plot)
{
    const bool has_roads = scene->maze->grid.kind->has_roads;
    mm_flattening marker = mm_plot_canvas(plot);
    for (size_t end = 0; end < mm_end_count(scene->maze); end++) {
        const mm_box clearing = mm_box_in_picture(&scene->layout, mm_clearing_box(scene, end));
        if (mm_stands_on_ground(scene, end)) {
            scene->landscape.ends[end] =
                mm_box_in_picture(&scene->layout, mm_standing_box(scene, end));
            mm_plot_take_box(plot, mm_box_grow(scene->landscape.ends[end],
                                               4 * scene->landscape.brush.line,
                                               4 * scene->landscape.brush.line));
        } else if (has_roads) {
            mm_plot_take_disc(plot, mm_box_middle(clearing), mm_box_width(clearing) / 2);
        }
    }
    if (has_roads && scene->look.marks != MM_NO_MARKS)
        mm_draw_marks(scene, &marker.canvas);
    mm_flattening_end(&marker);
}

static bool take_plain_roads(mm_scene *scene, mm_plot *plot, mm_task *task)
{
    mm_flattening marker = mm_plot_canvas(plot);
    mm_paint_roads(scene, MM_BLACK, scene->layout.thickness, &marker.canvas,
                   scene->landscape.frame);
    mm_flattening_end(&marker);
    return mm_ok(task);
}

/* A maze of walls lies on a mat. Roads in an outline keep as much clear. */
static bool take_mat(mm_scene *scene, mm_plot *plot, mm_task *task)
{
    const double side = scene->landscape.side;
    const bool has_roads = scene->maze->grid.kind->has_roads;
    mm_flattening marker = mm_plot_canvas(plot);
    mm_draw_maze(scene, &marker.canvas, scene->landscape.frame, task);
    mm_draw_items(scene, &marker.canvas, scene->landscape.frame);
    if (scene->look.plate)
        mm_outline_plate(scene, &marker.canvas);
    for (size_t end = 0; !has_roads && end < mm_end_count(scene->maze); end++)
        if (mm_end_at(scene->maze, end).gap != MM_NO_GAP) /* which closes the gap */
            mm_plot_take_disc(plot,
                              mm_in_picture(&scene->layout,
                                            mm_gap_mouth(scene->maze, mm_end_at(scene->maze, end))),
                              scene->layout.cell / 4);
    mm_flattening_end(&marker);
    const bool is_bordered = has_mat_border(scene);
    if (!mm_plot_enclose(plot, fmax(1.2 * scene->layout.cell, is_bordered ? 0.06 * side : 0),
                         is_bordered ? MAT_BORDER * side : -0.6 * scene->layout.bulk, &scene->mat))
        return false;
    mm_draw_maze(scene, &marker.canvas, scene->landscape.frame, task);
    if (!has_roads && !scene->look.plate)
        mm_paint_approaches(scene, MM_BLACK, scene->layout.thickness, &marker.canvas);
    mm_flattening_end(&marker);
    return mm_ok(task);
}

bool mm_scene_add_scenery(mm_scene *scene, const char *const signs[2], mm_task *task)
{
    if (!scene->look.scenery)
        return true;
    scene->landscape = landscape_for(scene);
    if (scene->look.plate)
        scene->landscape.guests = mm_choose_guests(&scene->landscape, scene->look.plate);
    if (!scene->look.road_is_chosen &&
        (scene->landscape.brush.art != MM_LINE_ART || mm_has_laid_roads(scene)))
        scene->surface = mm_surface_at(scene->look.scenery->surfaces[scene->mood]);
    mm_plot plot;
    bool (*take_maze)(mm_scene *, mm_plot *, mm_task *) = mm_has_laid_roads(scene) ? mm_lay_roads
                                                          : mm_is_open_land(&scene->maze->grid)
                                                              ? take_plain_roads
                                                              : take_mat;
    if (mm_plot_init(&plot, scene->landscape.frame, scene->landscape.side, task) &&
        mm_build_scene_walls(scene, task) && take_maze(scene, &plot, task)) {
        take_ends(scene, &plot);
        mm_place_signs(scene, signs, &plot);
        if (mm_place_things(&scene->landscape, &plot, task) && mm_has_laid_roads(scene))
            mm_trace_laid_roads(scene, task);
    }
    free(plot.taken.bits);
    return mm_ok(task);
}

/* What lies under a maze of walls, and `beyond` more. */
static void paint_floor(const mm_scene *scene, mm_color color, double beyond, mm_canvas *canvas)
{
    mm_paint_approaches(scene, color, beyond, canvas);
    if (beyond > 0 && !has_mat_border(scene))
        return;
    canvas->pen(canvas, (mm_pen){color, beyond > 0 ? MM_ROUND_TIP : MM_FILL, 2 * beyond});
    if (mm_scene_is_figure(scene))
        mm_trace_outline(scene, canvas);
    else
        mm_draw_mat(&scene->mat, (mm_transform){{1, 1}, {0, 0}}, canvas);
}

/* What the maze covers, moved so far towards the foot and half as far to the right. */
static void draw_shadow(const mm_scene *scene, mm_color color, double drop, mm_canvas *canvas,
                        mm_box window)
{
    mm_turning moved = mm_turning_begin(canvas, (mm_point){drop / 2, drop}, 0, 1);
    if (mm_is_open_land(&scene->maze->grid))
        mm_paint_roads(scene, color, scene->layout.thickness, &moved.canvas,
                       mm_box_grow(window, drop, drop));
    else if (scene->built.count > 0) /* its walls cast their own */
        mm_paint_approaches(scene, color, 0, &moved.canvas);
    else if (!scene->maze->grid.kind->has_roads)
        paint_floor(scene, color, 0, &moved.canvas);
}

/* Faint marks in some cells, as on a road. Lines would be taken for walls. */
static void strew_floor(const mm_scene *scene, const mm_brush *brush, mm_box window)
{
    const mm_surface *surface = scene->surface;
    const double cell = scene->layout.cell;
    if (!surface || surface->line > 0 || scene->built.count == 0)
        return;
    const mm_color color = mm_blend(mm_scene_paper(scene), scene->look.ink, surface->strength);
    brush->canvas->pen(brush->canvas, (mm_pen){mm_brush_color(brush, color), MM_FILL, 0});
    for (mm_cell each = 0; each < scene->maze->grid.cells; each++) {
        const uint64_t chance = mm_mix(each + 1);
        const mm_point middle = mm_cell_middle(scene, each);
        if (chance >> 63 && mm_maze_has(scene->maze, each) &&
            mm_box_holds(mm_box_grow(window, cell, cell), middle))
            surface->draw(brush->canvas,
                          (mm_road_spot){middle, {cos(each), sin(each)}, 0.45 * cell, chance});
    }
}

/* In colour the maze stands up from the ground. In line art the edges of roads swell on the side
 * of the shade, as a brush would draw them. */
static void draw_under_maze(const mm_scene *scene, const mm_brush *brush, mm_box window)
{
    const bool has_roads = scene->maze->grid.kind->has_roads;
    const double bank =
        fmin(BANK * scene->landscape.side, has_roads ? 0.075 * scene->layout.cell : INFINITY);
    if (brush->art != MM_LINE_ART)
        draw_shadow(scene,
                    mm_brush_color(brush, mm_blend(scene->look.ink, mm_scene_paper(scene), 0.3)),
                    bank, brush->canvas, window);
    else if (has_roads)
        draw_shadow(scene, brush->ink, 0.6 * scene->layout.thickness, brush->canvas, window);
    if (!has_roads) {
        paint_floor(scene, brush->ink, 1.3 * brush->line, brush->canvas);
        paint_floor(scene, mm_scene_paper(scene), 0, brush->canvas);
        strew_floor(scene, brush, window);
    }
}

static void draw_roadside(const mm_scene *scene, const mm_brush *brush, mm_box window)
{
    const mm_landscape *landscape = &scene->landscape;
    const mm_roadside *roadside = landscape->roadside;
    const bool is_line = brush->art == MM_LINE_ART;
    if (scene->shore.count > 0)
        mm_draw_shore(landscape, &scene->shore, brush, window);
    if (!is_line || mm_has_lining(brush, scene->rim.width))
        mm_draw_coats(is_line ? roadside->lining : roadside->beside, &scene->rim, landscape->colors,
                      brush, window);
}

void mm_draw_surroundings(const mm_scene *scene, mm_canvas *canvas, mm_box window)
{
    const mm_landscape *landscape = &scene->landscape;
    mm_brush brush = landscape->brush;
    brush.canvas = canvas;
    mm_draw_backdrop(landscape, &brush, window);
    if (scene->look.plate)
        mm_draw_plate_shadow(scene, &brush);
    if (landscape->roadside)
        draw_roadside(scene, &brush, window);
    mm_draw_river(landscape, &brush, window);
    mm_draw_foreground(landscape, &brush, window);
    if (!landscape->roadside && !scene->look.plate)
        draw_under_maze(scene, &brush, window);
    mm_draw_frame_line(landscape, &brush);
    if (mm_scene_is_figure(scene) && brush.art != MM_LINE_ART)
        mm_paint_figure(scene, &brush);
}
