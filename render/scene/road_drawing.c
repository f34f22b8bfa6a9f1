#include "road_drawing.h"

#include "clearings.h"
#include "heatmap.h"
#include "item_drawing.h"
#include "mesh_drawing.h"
#include "turning.h"

/* Half a passage, in the picture. */
typedef struct {
    mm_point middle, bend;
} arm;

static mm_point in_picture(const mm_scene *scene, mm_position at)
{
    return mm_in_picture(&scene->layout, mm_point_at(at));
}

static arm arm_through(const mm_scene *scene, const mm_mesh_wall *door, mm_cell cell)
{
    const mm_position *bends = mm_mesh_of(&scene->maze->grid)->bends + door->first_bend;
    const mm_point near = in_picture(scene, bends[door->cells[0] != cell]);
    return (arm){mm_between(in_picture(scene, bends[0]), in_picture(scene, bends[1]), 0.5), near};
}

static unsigned list_arms(const mm_scene *scene, mm_cell cell, arm arms[MM_MAX_SIDES])
{
    unsigned count = 0;
    for (unsigned side = 0; side < MM_MAX_SIDES; side++)
        if (mm_open_door(scene->maze, cell, side))
            arms[count++] = arm_through(scene, mm_open_door(scene->maze, cell, side), cell);
    return count;
}

typedef struct {
    mm_point points[4];
} curve;

/* As near to a circle's arc as the two arms allow. */
static curve curve_between(arm from, arm to)
{
    const mm_point out = mm_heading(from.middle, from.bend);
    const mm_point in = mm_heading(to.middle, to.bend);
    const double half_turn = sqrt(fmax((1 - out.x * in.x - out.y * in.y) / 2, 0)); /* its cosine */
    const double handle = 2 * mm_distance(from.middle, to.middle) / 3 / (1 + half_turn);
    return (curve){{from.middle, mm_offset(from.middle, out, handle),
                    mm_offset(to.middle, in, handle), to.middle}};
}

static void follow(mm_canvas *canvas, curve along)
{
    canvas->curve(canvas, along.points[1], along.points[2], along.points[3]);
}

/* Unless it is wholly outside the window. */
static void trace_curve(mm_canvas *canvas, curve along, mm_box window)
{
    mm_box box = {along.points[0], along.points[0]};
    for (size_t i = 1; i < MM_COUNT(along.points); i++)
        box = mm_box_join(box, (mm_box){along.points[i], along.points[i]});
    if (box.high.y < window.low.y || box.low.y > window.high.y || box.high.x < window.low.x ||
        box.low.x > window.high.x)
        return;
    canvas->move(canvas, along.points[0]);
    follow(canvas, along);
}

static void trace_cell(const mm_scene *scene, mm_cell cell, mm_canvas *canvas, mm_box window)
{
    const mm_point center = in_picture(scene, mm_grid_center(&scene->maze->grid, cell));
    arm arms[MM_MAX_SIDES];
    const unsigned count = list_arms(scene, cell, arms);
    if (count == 1)
        trace_curve(
            canvas,
            (curve){{arms[0].middle, arms[0].bend, mm_between(arms[0].bend, center, 0.5), center}},
            window);
    for (unsigned i = 1; i < count; i++)
        for (unsigned other = 0; other < i; other++)
            trace_curve(canvas, curve_between(arms[other], arms[i]), window);
}

mm_point mm_cell_middle(const mm_scene *scene, mm_cell cell)
{
    arm arms[MM_MAX_SIDES];
    if (!scene->maze->grid.kind->has_roads || list_arms(scene, cell, arms) != 2 ||
        mm_is_clearing(&mm_mesh_of(&scene->maze->grid)->cells[cell]))
        return in_picture(scene, mm_grid_center(&scene->maze->grid, cell));
    const curve bend = curve_between(arms[0], arms[1]);
    return mm_between(mm_between(bend.points[0], bend.points[3], 0.5),
                      mm_between(bend.points[1], bend.points[2], 0.5), 0.75);
}

/* With a tint, only the cells that have it. Clearings and the places of things take the second
 * colour. */
static void paint(const mm_scene *scene, mm_pen pen, mm_color second, unsigned tint,
                  mm_canvas *canvas, mm_box window)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    const double beyond = (pen.width - scene->layout.corridor) / 2;
    canvas->pen(canvas, pen);
    for (mm_cell cell = 0; cell < mesh->cell_count; cell++)
        if (!tint || scene->heat[cell] == tint)
            trace_cell(scene, cell, canvas,
                       mm_box_grow(window, pen.width / 2 + 1, pen.width / 2 + 1));
    canvas->pen(canvas, (mm_pen){second, MM_FILL, 0});
    for (mm_cell cell = 0; cell < mesh->cell_count; cell++)
        if (mm_is_clearing(&mesh->cells[cell]) && (!tint || scene->heat[cell] == tint))
            mm_draw_circle(canvas, in_picture(scene, mesh->cells[cell].center),
                           (double)mesh->cells[cell].room / MM_UNIT * scene->layout.cell -
                               scene->layout.thickness + beyond);
    const mm_exercise *exercise = &scene->maze->exercise;
    for (const mm_item *item = exercise->items; item < exercise->items + exercise->item_count;
         item++)
        if (!tint || scene->heat[item->cell] == tint)
            mm_draw_circle(canvas, mm_cell_middle(scene, item->cell),
                           MM_LAY_BY * scene->layout.cell - scene->layout.thickness + beyond);
}

void mm_paint_roads(const mm_scene *scene, mm_color color, double beyond, mm_canvas *canvas,
                    mm_box window)
{
    paint(scene, (mm_pen){color, MM_ROUND_TIP, scene->layout.corridor + 2 * beyond}, color, 0,
          canvas, window);
}

mm_color mm_line_art_tint(const mm_scene *scene)
{
    const mm_medium *medium = &scene->layout.medium;
    const mm_color paper = mm_look_paper(&scene->look);
    const double least = medium->is_for_press ? (256 - medium->lightest_tint) / 255.0 : 0;
    return mm_blend(paper, mm_lightness(paper) > 128 ? MM_BLACK : MM_WHITE, fmax(0.08, least));
}

/* On a colouring page the ground is left white for the crayons, so it is the roads that are gray.
 */
static mm_color road_color(const mm_scene *scene)
{
    const bool is_gray = scene->landscape.scenery && mm_scene_art(scene) == MM_LINE_ART &&
                         mm_is_open_land(&scene->maze->grid) && !scene->look.road.alpha;
    return is_gray ? mm_line_art_tint(scene) : mm_scene_paper(scene);
}

/* Within an outline the land is darker than the roads, or it would be taken for them. Transparent
 * where the page decides the colours. */
mm_color mm_land_color(const mm_scene *scene)
{
    const mm_look *look = &scene->look;
    const mm_medium *medium = &scene->layout.medium;
    if (mm_mesh_of(&scene->maze->grid)->border.count == 0 || mm_is_current(look->ink))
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
                          : canvas->line)(canvas, in_picture(scene, border->points[i]));
}

/* In the middle of each passage, but for those that leave a clearing. */
static void draw_surface(const mm_scene *scene, mm_canvas *canvas, mm_box window)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    const mm_brush *brush = &scene->landscape.brush;
    const double width = scene->layout.corridor;
    const mm_color color =
        brush->art == MM_LINE_ART
            ? brush->paper
            : mm_brush_color(brush, mm_blend(mm_scene_paper(scene), scene->look.ink,
                                             scene->surface->strength));
    canvas->pen(canvas, (mm_pen){color, scene->surface->line > 0 ? MM_ROUND_TIP : MM_FILL,
                                 scene->surface->line > 0
                                     ? fmax(scene->surface->line * width, brush->least_line)
                                     : 0});
    for (const mm_mesh_wall *door = mesh->walls; door < mesh->walls + mesh->wall_count; door++) {
        const arm half = arm_through(scene, door, door->cells[0]);
        if (mm_bit(scene->maze->open, door->edge) &&
            !mm_is_clearing(&mesh->cells[door->cells[0]]) &&
            mm_box_holds(mm_box_grow(window, width, width), half.middle))
            scene->surface->draw(canvas,
                                 (mm_road_spot){half.middle, mm_heading(half.bend, half.middle),
                                                width, mm_mix(door->edge)});
    }
}

/* Lengths across and along the road are by its width. */
typedef struct {
    mm_color color;
    double across, along;
    bool skips_forks; /* where it would make a tangle */
} bridge_part;

static const bridge_part railings = {{140, 88, 50, 255}, 1.3, 0.46, false};
static const bridge_part deck = {{222, 176, 116, 255}, 1, 0.4, false};
static const bridge_part planks = {{244, 214, 164, 255}, 0.94, 0.2, true};

typedef struct {
    const mm_scene *scene;
    const bridge_part *part;
    mm_canvas *canvas;
} bridging;

static void draw_over_river(const mm_flattening *flattening, mm_point from, mm_point to)
{
    const bridging *work = flattening->context;
    const mm_point middle = mm_between(from, to, 0.5);
    if (!mm_is_over_river(&work->scene->landscape, middle))
        return;
    mm_turning turned = mm_turning_begin(work->canvas, middle, atan2(to.y - from.y, to.x - from.x),
                                         work->scene->layout.corridor);
    mm_draw_box(&turned.canvas,
                mm_box_about((mm_point){0, 0}, (mm_point){work->part->along, work->part->across}));
}

static void paint_bridges(const mm_scene *scene, const bridge_part *part, mm_canvas *canvas,
                          mm_box window)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    if (scene->landscape.river.width == 0 || scene->look.road_is_chosen || scene->heat)
        return;
    bridging work = {scene, part, canvas};
    mm_flattening lines =
        mm_flattening_begin(draw_over_river, &work, 0.27 * scene->layout.corridor);
    lines.canvas.pen(&lines.canvas, (mm_pen){.tip = MM_ROUND_TIP});
    canvas->pen(canvas, (mm_pen){mm_brush_color(&scene->landscape.brush, part->color), MM_FILL, 0});
    for (mm_cell cell = 0; cell < mesh->cell_count; cell++) {
        arm arms[MM_MAX_SIDES];
        if (!mm_is_clearing(&mesh->cells[cell]) &&
            (!part->skips_forks || list_arms(scene, cell, arms) <= 2))
            trace_cell(scene, cell, &lines.canvas,
                       mm_box_grow(window, scene->layout.cell, scene->layout.cell));
    }
}

enum { CAP_CELLS = 2 };

/* Its cells are in order along it, so where it crosses itself the later part is a bridge. A part's
 * edge ends in a cap, which the surface of those before it covers again. */
static void draw_crossings(const mm_scene *scene, mm_canvas *canvas, mm_box window)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    const mm_layout *layout = &scene->layout;
    window = mm_box_grow(window, layout->cell, layout->cell);
    for (mm_cell cell = 2 * CAP_CELLS; cell + CAP_CELLS + 1 < mesh->cell_count; cell++) {
        bool crosses = false;
        for (mm_cell other = 1; other + 2 * CAP_CELLS < cell; other++)
            crosses |= mm_whole_distance(mesh->cells[cell].center, mesh->cells[other].center) <
                       MM_UNIT * 9 / 10;
        if (!crosses)
            continue;
        canvas->pen(canvas, (mm_pen){scene->look.ink, MM_ROUND_TIP,
                                     layout->corridor + 2 * layout->thickness});
        trace_cell(scene, cell, canvas, window);
        canvas->pen(canvas, (mm_pen){road_color(scene), MM_ROUND_TIP, layout->corridor});
        for (mm_cell near = cell - CAP_CELLS; near <= cell + CAP_CELLS; near++)
            trace_cell(scene, near, canvas, window);
    }
}

/* Unless a later part of the road passes over it. */
static void draw_dot(const mm_scene *scene, mm_point at, mm_cell cell, mm_canvas *canvas)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    for (mm_cell later = cell + 2 * CAP_CELLS; later + 1 < mesh->cell_count; later++)
        if (mm_distance(at, in_picture(scene, mesh->cells[later].center)) <
            0.5 * scene->layout.cell)
            return;
    mm_draw_circle(canvas, at, scene->layout.corridor / 13);
}

/* Two to a cell: at its middle, and on the way to the next. */
static void draw_dots(const mm_scene *scene, mm_canvas *canvas)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    canvas->pen(canvas, (mm_pen){scene->look.ink, MM_FILL, 0});
    for (mm_cell cell = 0; cell < mesh->cell_count; cell++)
        if (!mm_is_clearing(&mesh->cells[cell]))
            draw_dot(scene, mm_cell_middle(scene, cell), cell, canvas);
    for (const mm_mesh_wall *door = mesh->walls; door < mesh->walls + mesh->wall_count; door++)
        if (mm_bit(scene->maze->open, door->edge) && !mm_is_clearing(&mesh->cells[door->cells[0]]))
            draw_dot(scene, arm_through(scene, door, door->cells[0]).middle, door->cells[0],
                     canvas);
}

bool mm_draw_roads(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    if (mm_land_color(scene).alpha)
        fill_land(scene, canvas);
    if (mm_mesh_of(&scene->maze->grid)->border.count > 0)
        mm_draw_border(scene, canvas, window, task);
    mm_paint_roads(scene, scene->look.ink, scene->layout.thickness, canvas, window);
    paint_bridges(scene, &railings, canvas, window);
    paint(scene, (mm_pen){road_color(scene), MM_ROUND_TIP, scene->layout.corridor},
          mm_scene_paper(scene), 0, canvas, window);
    const bool is_traced = scene->maze->exercise.rule == MM_TRACE;
    if (is_traced)
        draw_crossings(scene, canvas, window);
    else if (scene->surface && !scene->heat)
        draw_surface(scene, canvas, window);
    paint_bridges(scene, &deck, canvas, window);
    paint_bridges(scene, &planks, canvas, window);
    for (unsigned tint = 1;
         scene->heat && tint <= MM_HEAT_TINTS && mm_progress(task, "drawing", tint, MM_HEAT_TINTS);
         tint++)
        paint(scene, (mm_pen){mm_heat_color(scene, tint), MM_ROUND_TIP, scene->layout.corridor},
              mm_heat_color(scene, tint), tint, canvas, window);
    if (is_traced)
        draw_dots(scene, canvas);
    return mm_ok(task);
}

static arm arm_towards(const mm_scene *scene, mm_cell cell, mm_cell other)
{
    const mm_mesh *mesh = mm_mesh_of(&scene->maze->grid);
    unsigned side = 0;
    while (mesh->cells[cell].beyond[side] != other || !mm_open_door(scene->maze, cell, side))
        side++;
    return arm_through(scene, mm_open_door(scene->maze, cell, side), cell);
}

static void turn_back(const mm_scene *scene, mm_canvas *canvas, mm_cell cell, arm way)
{
    const mm_point end = mm_cell_middle(scene, cell);
    follow(canvas, (curve){{way.middle, way.bend, mm_between(way.bend, end, 0.5), end}});
    follow(canvas, (curve){{end, mm_between(way.bend, end, 0.5), way.bend, way.middle}});
}

/* From the rim of one clearing to that of the other, so that their pictures stay clear. */
void mm_draw_road_route(const mm_scene *scene, mm_canvas *canvas)
{
    canvas->pen(canvas, (mm_pen){scene->look.route, MM_ROUND_TIP, mm_scene_route_width(scene)});
    mm_cell before = MM_NONE;
    for (mm_route_walk at = mm_route_begin(scene->maze, &scene->route); at.cell != MM_NONE;
         mm_route_step(&at)) {
        if (at.previous == MM_NONE)
            continue;
        const arm out = arm_towards(scene, at.previous, at.cell);
        if (before == MM_NONE)
            mm_draw_line(canvas, out.bend, out.middle);
        else if (before == at.cell)
            turn_back(scene, canvas, at.previous, out);
        else
            follow(canvas, curve_between(arm_towards(scene, at.previous, before), out));
        if (at.cell == scene->maze->finish.cell)
            canvas->line(canvas, arm_towards(scene, at.cell, at.previous).bend);
        before = at.previous;
    }
}
