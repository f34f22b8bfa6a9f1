#include "road_drawing.h"

#include "clearings.h"
#include "frame.h"
#include "heatmap.h"
#include "item_drawing.h"
#include "mesh_drawing.h"
#include "overpasses.h"

static void paint_clearing(const mm_scene *scene, size_t end, mm_pen pen, mm_canvas *canvas)
{
    const mm_layout *layout = &scene->layout;
    const double beyond = (pen.width - layout->corridor) / 2;
    const mm_box box = mm_box_in_picture(layout, mm_clearing_box(scene, end));
    const mm_point center =
        mm_in_picture(layout, mm_clearing_at(scene->maze, mm_end_at(scene->maze, end)).center);
    if (mm_has_laid_roads(scene)) {
        canvas->pen(canvas, pen);
        mm_draw_line(canvas, center, mm_box_middle(box));
        mm_paint_oval(mm_box_grow(box, beyond, beyond), pen.color, canvas);
        return;
    }
    canvas->pen(canvas, (mm_pen){pen.color, MM_FILL, 0});
    mm_trace_clearing(mm_box_grow(box, beyond - layout->thickness, beyond - layout->thickness),
                      mm_end_at(scene->maze, end).cell, canvas);
}

/* With a tint, only the cells that have it. */
static void paint(const mm_scene *scene, mm_pen pen, unsigned tint, mm_canvas *canvas,
                  mm_box window)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    const double beyond = (pen.width - scene->layout.corridor) / 2;
    canvas->pen(canvas, pen);
    for (mm_cell cell = 0; cell < mesh->cell_count; cell++)
        if (!tint || scene->heat[cell] == tint)
            mm_trace_road(scene, cell, canvas,
                          mm_box_grow(window, pen.width / 2 + 1, pen.width / 2 + 1));
    for (size_t end = 0; end < mm_end_count(scene->maze); end++) {
        const mm_cell cell = mm_end_at(scene->maze, end).cell;
        if (mm_is_clearing(&mesh->cells[cell]) && (!tint || scene->heat[cell] == tint))
            paint_clearing(scene, end, pen, canvas);
    }
    const mm_exercise *exercise = &scene->maze->exercise;
    const double lay_by = 2 * (MM_LAY_BY * scene->layout.cell - scene->layout.thickness + beyond);
    for (const mm_item *item = exercise->items; item < exercise->items + exercise->item_count;
         item++)
        if (!tint || scene->heat[item->cell] == tint)
            mm_paint_oval(
                mm_box_about(mm_cell_middle(scene, item->cell), (mm_point){lay_by, lay_by}),
                pen.color, canvas);
}

void mm_paint_roads(const mm_scene *scene, mm_color color, double beyond, mm_canvas *canvas,
                    mm_box window)
{
    paint(scene, (mm_pen){color, MM_ROUND_TIP, scene->layout.corridor + 2 * beyond}, 0, canvas,
          window);
}

/* Of the land in an outline, which is darker than the roads so that its shape shows. Transparent
 * where there is none, or the page decides the colours. */
mm_color mm_land_color(const mm_scene *scene)
{
    const mm_look *look = &scene->look;
    const mm_medium *medium = &scene->layout.medium;
    if (!scene->maze->grid.kind->has_roads || mm_is_current(look->ink) ||
        mm_is_open_land(&scene->maze->grid))
        return (mm_color){0, 0, 0, 0};
    if (!look->scenery || mm_scene_art(scene) == MM_LINE_ART)
        return mm_line_art_tint(scene);
    const mm_color land = mm_darker(
        look->background_is_chosen ? mm_look_paper(look) : scene->palette[MM_NEAR_COLOR], 0.25);
    return medium->gray ? mm_printable_tint(land, medium->lightest_tint) : land;
}

static void fill_land(const mm_scene *scene, mm_canvas *canvas)
{
    const mm_contours *border = &mm_mesh_of(&scene->maze->grid)->border;
    canvas->pen(canvas, (mm_pen){mm_land_color(scene), MM_FILL, 0});
    for (size_t contour = 0; contour < border->count; contour++)
        for (uint32_t first = mm_contour_first(border, contour), i = first;
             i < border->ends[contour]; i++)
            (i == 0       ? canvas->move
             : i == first ? canvas->contour
                          : canvas->line)(canvas, mm_position_in_picture(scene, border->points[i]));
}

/* None is left at the square end of a road. */
static void mark(const mm_scene *scene, mm_road_spot spot, mm_canvas *canvas)
{
    const mm_landscape *landscape = &scene->landscape;
    for (size_t i = 0; i < landscape->dead_end_count; i++)
        if (landscape->dead_ends[i].is_barred &&
            mm_distance(landscape->dead_ends[i].at, spot.middle) < 0.9 * spot.width)
            return;
    scene->surface->draw(canvas, spot);
}

static void mark_passages(const mm_scene *scene, mm_canvas *canvas, mm_box window)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    for (const mm_mesh_wall *door = mesh->walls; door < mesh->walls + mesh->wall_count; door++) {
        const mm_road_arm half = mm_arm_through(scene, door, door->cells[0]);
        if (mm_bit(scene->maze->open, door->edge) &&
            !mm_is_clearing(&mesh->cells[door->cells[0]]) && mm_box_holds(window, half.middle))
            mark(scene,
                 (mm_road_spot){half.middle, mm_heading(half.bend, half.middle),
                                scene->layout.corridor, mm_mix(door->edge)},
                 canvas);
    }
}

static void mark_cells(const mm_scene *scene, mm_canvas *canvas, mm_box window)
{
    enum { MARKS = 5 };
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    for (mm_cell cell = 0; cell < mesh->cell_count; cell++) {
        mm_road_spot spots[MARKS + MM_MAX_SIDES];
        if (mm_is_clearing(&mesh->cells[cell]) ||
            !mm_box_holds(window, mm_cell_middle(scene, cell)))
            continue;
        for (size_t i = mm_list_road_spots(scene, cell, MARKS, spots); i-- > 0;)
            mark(scene, spots[i], canvas);
    }
}

/* Line art has only the boldest marks, in white, and only on wide roads. */
static void draw_surface(const mm_scene *scene, mm_canvas *canvas, mm_box window)
{
    const mm_surface *surface = scene->surface;
    const mm_brush *brush = &scene->landscape.brush;
    const bool is_line = brush->art == MM_LINE_ART;
    if (is_line && !(surface->is_in_line_art && mm_has_lining(brush, scene->layout.corridor)))
        return;
    const mm_color color =
        is_line ? brush->paper
                : mm_brush_color(
                      brush, mm_blend(mm_scene_paper(scene), scene->look.ink, surface->strength));
    canvas->pen(canvas, surface->line > 0 ? (mm_pen){color, MM_ROUND_TIP,
                                                     fmax(surface->line * scene->layout.corridor,
                                                          brush->least_line)}
                                          : (mm_pen){color, MM_FILL, 0});
    (surface->is_unbroken ? mark_cells : mark_passages)(
        scene, canvas, mm_box_grow(window, 1.5 * scene->layout.cell, 1.5 * scene->layout.cell));
}

/* Two to a cell: at its middle, and on the way to the next. */
static void draw_dots(const mm_scene *scene, mm_canvas *canvas)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    const double radius = scene->layout.corridor / 13;
    canvas->pen(canvas, (mm_pen){scene->look.ink, MM_FILL, 0});
    for (mm_cell cell = 0; cell < mesh->cell_count; cell++)
        if (!mm_is_clearing(&mesh->cells[cell]))
            mm_draw_circle(canvas, mm_cell_middle(scene, cell), radius);
    for (const mm_mesh_wall *door = mesh->walls; door < mesh->walls + mesh->wall_count; door++)
        if (mm_bit(scene->maze->open, door->edge) && !mm_is_clearing(&mesh->cells[door->cells[0]]))
            mm_draw_circle(canvas, mm_arm_through(scene, door, door->cells[0]).middle, radius);
}

static void draw_laid_roads(const mm_scene *scene, mm_canvas *canvas, mm_box window)
{
    const mm_landscape *landscape = &scene->landscape;
    const mm_brush brush = mm_scene_brush(scene, canvas);
    mm_draw_coats(landscape->roadside->surface, &scene->rim, landscape->colors, &brush, window);
    for (size_t end = 0;
         landscape->roadside->wetness == MM_AFLOAT && end < mm_end_count(scene->maze); end++) {
        const mm_motif *motif = mm_motif_named(end == MM_FINISH ? "islet" : "raft");
        const mm_box box = mm_box_in_picture(&scene->layout, mm_clearing_box(scene, end));
        if (scene->ends[end].picture && brush.art != MM_LINE_ART) /* where it would be a blot */
            mm_draw_motif(motif, motif->color,
                          mm_box_grow(box, -0.05 * mm_box_width(box), -0.1 * mm_box_height(box)),
                          false, &brush);
    }
}

static void draw_plain_roads(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    if (mm_land_color(scene).alpha)
        fill_land(scene, canvas);
    if (mm_mesh_of(&scene->maze->grid)->border.count > 0)
        mm_draw_border(scene, canvas, window, task);
    mm_paint_roads(scene, scene->look.ink, scene->layout.thickness, canvas, window);
    mm_paint_roads(scene, mm_road_color(scene), 0, canvas, window);
}

bool mm_draw_roads(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    if (scene->rim.count > 0)
        draw_laid_roads(scene, canvas, window);
    else
        draw_plain_roads(scene, canvas, window, task);
    const bool is_traced = scene->maze->exercise.rule == MM_TRACE;
    if (!is_traced && scene->surface && !scene->heat)
        draw_surface(scene, canvas, window);
    for (unsigned tint = 1;
         scene->heat && tint <= MM_HEAT_TINTS && mm_progress(task, "drawing", tint, MM_HEAT_TINTS);
         tint++)
        paint(scene, (mm_pen){mm_heat_color(scene, tint), MM_ROUND_TIP, scene->layout.corridor},
              tint, canvas, window);
    if (is_traced)
        draw_dots(scene, canvas);
    const mm_brush brush = mm_scene_brush(scene, canvas);
    mm_draw_bridges(&scene->landscape, &brush);
    mm_draw_overpasses(scene, canvas);
    return mm_ok(task);
}
