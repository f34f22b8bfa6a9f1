#include "maze_drawing.h"

#include "box_drawing.h"
#include "frame.h"
#include "mesh_drawing.h"
#include "photo_walls.h"
#include "road_drawing.h"
#include "tracer.h"
#include "tunnel_clips.h"

/* The passages in `edges`, with stubs that let a pen of that width stop flush. */
static mm_network passages(const mm_scene *scene, const mm_bits *edges, double pen_width)
{
    const mm_layout *layout = &scene->layout;
    const double tip = (pen_width - layout->thickness) / 2 / layout->cell;
    const double line = layout->thickness / layout->cell;
    const double portal = layout->style->is_outlined ? 1 - mm_tube_radius(scene->maze->grid.kind)
                                                     : 1 - line - (1 - line) / 4;
    const bool inside_tube = layout->style->is_outlined && pen_width != layout->thickness;
    return mm_scene_passages(scene, edges, fmax(tip, 0),
                             fmax(portal - (inside_tube ? tip + 1.5 * line : 0), 0.01));
}

static void draw_built_walls(const mm_scene *scene, mm_canvas *canvas, mm_box window)
{
    const mm_brush brush = mm_scene_brush(scene, canvas);
    if (brush.art == MM_LINE_ART)
        mm_draw_built_walls(&scene->built, mm_deeper_tint(&brush), (mm_color){0, 0, 0, 0}, &brush,
                            window);
    else
        mm_draw_built_walls(&scene->built, mm_wall_color(scene),
                            mm_blend(mm_scene_paper(scene), brush.ink, 0.25), &brush, window);
}

static bool draw_ways(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    const mm_layout *layout = &scene->layout;
    if (scene->maze->grid.kind->has_roads)
        return mm_draw_roads(scene, canvas, window, task);
    if (scene->maze->grid.kind->has_boxes)
        return mm_draw_boxes(scene, canvas), mm_ok(task);
    if (scene->built.count > 0)
        return draw_built_walls(scene, canvas, window), mm_ok(task);
    if (scene->look.photo)
        return mm_draw_photo_walls(scene, canvas, window), mm_ok(task);
    if (scene->tubes)
        return mm_draw_mesh_tubes(scene, canvas, window, task) &&
               mm_draw_border(scene, canvas, window, task);
    const mm_network network = !layout->style->draws_passages
                                   ? mm_scene_walls(scene)
                                   : passages(scene, scene->maze->open, layout->thickness);
    mm_tracer tracer =
        mm_tracer_begin(&network, layout, canvas,
                        mm_scene_pen(scene, scene->look.ink, mm_wall_width(layout)), window);
    tracer.rounded = scene->look.rounded;
    tracer.shows_lone_cells =
        layout->style->draws_passages && !mm_has_rings(scene->maze->grid.kind);
    return (layout->style->is_outlined ? mm_trace_tubes : mm_trace_lines)(&tracer, task) &&
           (!scene->mesh || mm_draw_border(scene, canvas, window, task));
}

bool mm_draw_maze(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    return draw_ways(scene, canvas, window, task) &&
           mm_draw_figure_face(scene, canvas, window, task);
}

static bool stroke_route(const mm_scene *scene, mm_canvas *canvas, mm_pen pen, mm_box window,
                         mm_task *task)
{
    mm_network route = passages(scene, scene->route.edges, pen.width);
    const bool is_one_stroke = scene->layout.medium.kind == MM_SCREEN;
    if (is_one_stroke)
        mm_clip_at_tunnels(scene, canvas, pen, route.portal, window);
    /* A fine one would crumble if it were broken at each crossing. */
    if (is_one_stroke || mm_scene_has_fine_route(scene) ||
        (scene->look.fades_walls && scene->layout.medium.gray))
        route.portal = 1;
    const mm_network track = passages(scene, scene->maze->open, pen.width);
    mm_tracer tracer = mm_tracer_begin(&route, &scene->layout, canvas, pen, window);
    tracer.rounded = scene->look.rounded;
    tracer.track = !scene->layout.style->draws_passages ? NULL : &track;
    if (scene->direct.count == 0)
        return mm_trace_lines(&tracer, task);
    mm_trace_direct_route(&tracer, &scene->direct);
    return mm_ok(task);
}

bool mm_draw_route(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    if (scene->maze->grid.kind->has_roads) {
        canvas->pen(canvas, (mm_pen){scene->look.route, MM_ROUND_TIP, mm_scene_route_width(scene)});
        return mm_trace_road_route(scene, canvas), mm_ok(task);
    }
    if (scene->maze->grid.kind->has_boxes)
        return mm_draw_box_route(scene, canvas), mm_ok(task);
    const mm_pen casing = mm_scene_pen(scene, mm_scene_paper(scene), mm_scene_casing_width(scene));
    return (casing.width == 0 || stroke_route(scene, canvas, casing, window, task)) &&
           stroke_route(scene, canvas,
                        mm_scene_pen(scene, scene->look.route, mm_scene_route_width(scene)), window,
                        task);
}
