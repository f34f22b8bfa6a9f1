#include "scene.h"

#include "heatmap.h"
#include "marks.h"
#include "tracer.h"

#include <stdlib.h>

#define FINE_ROUTE 1.8 /* pt */

static uint8_t lightness(mm_color color)
{
    return (uint8_t)((299 * color.red + 587 * color.green + 114 * color.blue + 500) / 1000);
}

static mm_color gray(uint8_t level, uint8_t alpha)
{
    return (mm_color){level, level, level, alpha};
}

/* A share of the corridor; in pixels, with as many to spare on one side as on the other. */
static double stroke_within(const mm_layout *layout, double share)
{
    const double width = layout->corridor * share;
    if (layout->medium.kind == MM_PAPER)
        return width;
    const double corridor = round(layout->corridor);
    if (corridor < 1)
        return width;
    return fmax(corridor - 2 * round((corridor - width) / 2), 2 - fmod(corridor, 2));
}

static double fitting_route_width(const mm_scene *scene)
{
    const mm_layout *layout = &scene->layout;
    if (layout->style != MM_WALLS)
        return stroke_within(layout, 0.42);
    /* Wider than a wall, so that the two differ without colour, but no bar on a child's maze. */
    const double share = MM_CLAMP(2.6 * layout->thickness / layout->corridor, 0.2, 0.36);
    const double width =
        stroke_within(layout, scene->maze->grid.kind == &mm_hex ? 0.8 * share : share);
    return layout->snapped ? width
                           : fmin(width, fmax(0.45 * layout->opening, fmin(layout->opening, 1)));
}

static bool has_fine_route(const mm_scene *scene)
{
    return scene->layout.medium.kind == MM_PAPER && fitting_route_width(scene) < FINE_ROUTE;
}

/* On paper a route must show, even if it then fills its corridor. */
static double route_width(const mm_scene *scene)
{
    const mm_layout *layout = &scene->layout;
    if (!has_fine_route(scene))
        return fitting_route_width(scene);
    return MM_CLAMP(0.9 * layout->opening, fmin(1.2, 0.6 * layout->cell), FINE_ROUTE);
}

/* What a press cannot hold as a tint becomes its lightest tint. */
static mm_color printable_gray(mm_color color)
{
    const uint8_t level = lightness(color);
    return gray(level == 255 ? level : (uint8_t)MM_MIN(level, MM_LIGHTEST_TINT), color.alpha);
}

/* Unlike a line, a background that is nearer to bare paper may vanish. */
static mm_color printable_background(mm_color color)
{
    return lightness(color) > (MM_LIGHTEST_TINT + 255) / 2 ? gray(255, color.alpha)
                                                           : printable_gray(color);
}

/* A broad route is told from the walls by being gray. A fine one would vanish among them, so it is
 * black, and they step back. */
static void turn_gray(mm_scene *scene)
{
    enum { BROAD_ROUTE = 155, FADED_WALLS = 150 };
    mm_look *look = &scene->look;
    const bool fine = has_fine_route(scene);
    look->ink = printable_gray(look->ink);
    look->background = printable_background(look->background);
    look->route = look->route_is_chosen ? printable_gray(look->route)
                  : fine                ? MM_BLACK
                                        : gray(BROAD_ROUTE, 255);
    if (fine && look->solution && look->ink.red < FADED_WALLS && look->route.red < FADED_WALLS / 2)
        look->ink = gray(FADED_WALLS, 255);
}

bool mm_scene_init(mm_scene *scene, const mm_maze *maze, const mm_look *look,
                   const mm_medium *medium, mm_task *task)
{
    *scene = (mm_scene){.maze = maze, .look = *look};
    const mm_footprint footprint = mm_maze_footprint(maze);
    if (!mm_layout_init(&scene->layout, look, &footprint, medium, task))
        return false;
    if (medium->gray)
        turn_gray(scene);
    if (look->solution &&
        !(mm_solve(maze, &scene->route, task) && mm_require_route(&scene->route, task)))
        return false;
    if (look->heatmap)
        scene->heat = mm_distance_bands(maze, MM_HEAT_BANDS, task);
    return mm_ok(task);
}

void mm_scene_free(mm_scene *scene)
{
    free(scene->route.edges);
    free(scene->heat);
}

mm_color mm_scene_paper(const mm_scene *scene)
{
    if (scene->look.background.alpha)
        return scene->look.background;
    return lightness(scene->look.ink) < 160 ? MM_WHITE : MM_BLACK;
}

/* On a stroke of ink, the route has a pale edge, which keeps it clear without colour. */
static double casing_width(const mm_scene *scene)
{
    const double width = stroke_within(&scene->layout, 0.78);
    return scene->route.length && scene->layout.style == MM_PATHS && width > route_width(scene)
               ? width
               : 0;
}

/* The passages in `edges`, with stubs that let a pen of that width stop flush. */
static mm_network passages(const mm_scene *scene, const mm_bits *edges, double pen_width)
{
    const mm_layout *layout = &scene->layout;
    const double tip = (pen_width - layout->thickness) / 2 / layout->cell;
    const double line = layout->thickness / layout->cell;
    const double portal = layout->style == MM_TUBES ? 1 - mm_tube_radius(scene->maze->grid.kind)
                                                    : 1 - line - (1 - line) / 4;
    const bool inside_tube = layout->style == MM_TUBES && pen_width != layout->thickness;
    return mm_passage_network(scene->maze, edges, 0.5 - fmax(tip, 0),
                              fmax(portal - (inside_tube ? tip + 1.5 * line : 0), 0.01));
}

static bool draw_maze(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    const mm_layout *layout = &scene->layout;
    const mm_network network = layout->style == MM_WALLS
                                   ? mm_wall_network(scene->maze)
                                   : passages(scene, scene->maze->open, layout->thickness);
    mm_tracer tracer = mm_tracer_begin(
        &network, layout, canvas, mm_scene_pen(scene, scene->look.ink, layout->thickness), window);
    tracer.rounded = scene->look.rounded;
    tracer.shows_lone_cells = layout->style != MM_WALLS && !mm_has_rings(scene->maze->grid.kind);
    return layout->style == MM_TUBES ? mm_trace_tubes(&tracer, task)
                                     : mm_trace_lines(&tracer, task);
}

static bool stroke_route(const mm_scene *scene, mm_canvas *canvas, mm_pen pen, mm_box window,
                         mm_task *task)
{
    mm_network route = passages(scene, scene->route.edges, pen.width);
    if (has_fine_route(scene))
        route.portal = 1; /* it would crumble if it were broken at each crossing */
    const mm_network track = passages(scene, scene->maze->open, pen.width);
    mm_tracer tracer = mm_tracer_begin(&route, &scene->layout, canvas, pen, window);
    tracer.rounded = scene->look.rounded;
    tracer.track = scene->layout.style == MM_WALLS ? NULL : &track;
    return mm_trace_lines(&tracer, task);
}

static bool draw_route(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    const mm_pen casing = mm_scene_pen(scene, mm_scene_paper(scene), casing_width(scene));
    return (casing.width == 0 || stroke_route(scene, canvas, casing, window, task)) &&
           stroke_route(scene, canvas, mm_scene_pen(scene, scene->look.route, route_width(scene)),
                        window, task);
}

bool mm_scene_draw_layer(const mm_scene *scene, mm_layer layer, mm_canvas *canvas, mm_box window,
                         mm_task *task)
{
    if (layer == MM_HEAT_LAYER && scene->heat) {
        canvas->group(canvas, "heatmap");
        mm_draw_heatmap(scene, canvas, window, task);
    } else if (layer == MM_MAZE_LAYER) {
        canvas->group(canvas, scene->layout.style == MM_PATHS ? "paths" : "walls");
        draw_maze(scene, canvas, window, task);
    } else if (layer == MM_ROUTE_LAYER && scene->route.length) {
        canvas->group(canvas, "route");
        draw_route(scene, canvas, window, task);
    } else if (layer == MM_MARKS_LAYER && scene->look.marks != MM_NO_MARKS) {
        canvas->group(canvas, "marks");
        mm_draw_marks(scene, canvas);
    } else {
        return true;
    }
    canvas->group(canvas, NULL);
    return mm_ok(task);
}

bool mm_scene_draw(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    for (mm_layer layer = 0; layer < MM_LAYERS; layer++)
        if (!mm_scene_draw_layer(scene, layer, canvas, window, task))
            return false;
    return true;
}

size_t mm_scene_inks(const mm_scene *scene, mm_color inks[MM_MOST_INKS])
{
    size_t count = 0;
    inks[count++] = scene->look.ink;
    if (scene->route.length)
        inks[count++] = scene->look.route;
    if (casing_width(scene) > 0 || mm_marks_use_paper(scene))
        inks[count++] = mm_scene_paper(scene);
    for (unsigned band = 1; scene->heat && band <= MM_HEAT_BANDS; band++)
        inks[count++] = mm_heat_color(scene, band);
    return count;
}
