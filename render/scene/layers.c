#include "layers.h"

#include "heatmap.h"
#include "marks.h"
#include "mesh_drawing.h"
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

static bool draw_maze(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    const mm_layout *layout = &scene->layout;
    if (scene->tubes)
        return mm_draw_mesh_tubes(scene, canvas, window, task) &&
               mm_draw_border(scene, canvas, window, task);
    const mm_network network = !layout->style->draws_passages
                                   ? mm_scene_walls(scene)
                                   : passages(scene, scene->maze->open, layout->thickness);
    mm_tracer tracer = mm_tracer_begin(
        &network, layout, canvas, mm_scene_pen(scene, scene->look.ink, layout->thickness), window);
    tracer.rounded = scene->look.rounded;
    tracer.shows_lone_cells =
        layout->style->draws_passages && !mm_has_rings(scene->maze->grid.kind);
    return (layout->style->is_outlined ? mm_trace_tubes : mm_trace_lines)(&tracer, task) &&
           (!scene->mesh || mm_draw_border(scene, canvas, window, task));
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

static bool draw_route(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    const mm_pen casing = mm_scene_pen(scene, mm_scene_paper(scene), mm_scene_casing_width(scene));
    return (casing.width == 0 || stroke_route(scene, canvas, casing, window, task)) &&
           stroke_route(scene, canvas,
                        mm_scene_pen(scene, scene->look.route, mm_scene_route_width(scene)), window,
                        task);
}

static bool draw_marks(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    (void)window;
    mm_draw_marks(scene, canvas);
    return mm_ok(task);
}

static mm_art art_of(const mm_scene *scene)
{
    return scene->layout.medium.kind == MM_PAPER ? scene->look.printed_art : scene->look.art;
}

static void draw_placed(const mm_scene *scene, bool are_behind, mm_canvas *canvas, mm_box window)
{
    const mm_layout *layout = &scene->layout;
    for (size_t i = 0; i < scene->picture_count; i++) {
        const mm_placed_picture *placed = &scene->pictures[i];
        const mm_box box = {mm_offset(layout->origin, placed->box.low, layout->cell),
                            mm_offset(layout->origin, placed->box.high, layout->cell)};
        if (placed->is_behind != are_behind || box.low.y > window.high.y ||
            box.high.y < window.low.y)
            continue;
        const mm_color paper = placed->is_in_cells ? mm_scene_paper(scene) : scene->look.fill;
        if (placed->is_in_cells && layout->style->draws_passages) {
            canvas->pen(canvas, (mm_pen){paper, MM_FILL, 0});
            mm_draw_box(canvas, mm_box_grow(box, layout->cell / 10, layout->cell / 10));
        }
        const mm_art art = art_of(scene);
        const mm_picture_place place = {box, placed->is_mirrored,
                                        art == MM_LINE_ART ? scene->look.ink : MM_BLACK, paper,
                                        .is_printable = layout->medium.is_for_press};
        mm_draw_picture(placed->picture, mm_in_art(placed->picture, art, place), canvas);
    }
}

static bool draw_ground(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    draw_placed(scene, true, canvas, window);
    return mm_ok(task);
}

static bool draw_pictures(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    draw_placed(scene, false, canvas, window);
    return mm_ok(task);
}

static bool draw_clues(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    const double reach = 2 * scene->layout.cell;
    mm_recording_draw_between(&scene->clues, window.low.y - reach, window.high.y + reach, canvas);
    return mm_ok(task);
}

static bool draw_caption(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    if (window.high.y > scene->caption.top)
        mm_recording_draw(&scene->caption.letters, (mm_transform){{1, 1}, {0, scene->caption.top}},
                          canvas);
    return mm_ok(task);
}

static bool has_placed(const mm_scene *scene, bool are_behind)
{
    for (size_t i = 0; i < scene->picture_count; i++)
        if (scene->pictures[i].is_behind == are_behind)
            return true;
    return false;
}

static const char *ground_group(const mm_scene *scene)
{
    return has_placed(scene, true) ? "ground" : NULL;
}

static const char *heat_group(const mm_scene *scene)
{
    return scene->shade.alpha ? "shading" : scene->heat ? "heatmap" : NULL;
}

static const char *maze_group(const mm_scene *scene)
{
    return scene->layout.style->group;
}

static const char *route_group(const mm_scene *scene)
{
    return scene->route.length ? "route" : NULL;
}

static const char *marks_group(const mm_scene *scene)
{
    return scene->look.marks != MM_NO_MARKS ? "marks" : NULL;
}

static const char *pictures_group(const mm_scene *scene)
{
    return has_placed(scene, false) ? "pictures" : NULL;
}

static const char *clues_group(const mm_scene *scene)
{
    return scene->clues.count > 0 ? "labels" : NULL;
}

static const char *caption_group(const mm_scene *scene)
{
    return scene->caption.height > 0 ? "caption" : NULL;
}

static void heat_inks(const mm_scene *scene, mm_inks *inks)
{
    for (unsigned tint = 1; tint <= MM_HEAT_TINTS; tint++)
        mm_inks_add(inks, mm_heat_color(scene, tint));
}

static void route_inks(const mm_scene *scene, mm_inks *inks)
{
    mm_inks_add(inks, scene->look.route);
    if (mm_scene_casing_width(scene) > 0)
        mm_inks_add(inks, mm_scene_paper(scene));
}

static void marks_inks(const mm_scene *scene, mm_inks *inks)
{
    if (mm_marks_use_paper(scene))
        mm_inks_add(inks, mm_scene_paper(scene));
}

static void pictures_inks(const mm_scene *scene, mm_inks *inks)
{
    for (const mm_placed_picture *placed = scene->pictures;
         placed < scene->pictures + scene->picture_count; placed++) {
        if (placed->is_in_cells)
            mm_inks_add(inks, mm_scene_paper(scene));
        if (scene->look.fill.alpha)
            mm_inks_add(inks, scene->look.fill);
        inks->are_too_many |= placed->picture->image.pixels || art_of(scene) != MM_LINE_ART;
    }
}

static void clues_inks(const mm_scene *scene, mm_inks *inks)
{
    mm_recording_list_inks(&scene->clues, inks);
}

static void caption_inks(const mm_scene *scene, mm_inks *inks)
{
    mm_recording_list_inks(&scene->caption.letters, inks);
}

static const struct {
    const char *(*group)(const mm_scene *scene); /* its name in an SVG; NULL if it is not shown */
    bool (*draw)(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);
    void (*list_inks)(const mm_scene *scene, mm_inks *inks); /* NULL if the maze's own is all */
} layers[MM_LAYERS] = {
    [MM_GROUND_LAYER] = {ground_group, draw_ground, pictures_inks},
    [MM_HEAT_LAYER] = {heat_group, mm_draw_heatmap, heat_inks},
    [MM_MAZE_LAYER] = {maze_group, draw_maze, NULL},
    [MM_ROUTE_LAYER] = {route_group, draw_route, route_inks},
    [MM_MARKS_LAYER] = {marks_group, draw_marks, marks_inks},
    [MM_PICTURES_LAYER] = {pictures_group, draw_pictures, pictures_inks},
    [MM_CLUES_LAYER] = {clues_group, draw_clues, clues_inks},
    [MM_CAPTION_LAYER] = {caption_group, draw_caption, caption_inks},
};

bool mm_scene_draw_layer(const mm_scene *scene, mm_layer layer, mm_canvas *canvas, mm_box window,
                         mm_task *task)
{
    const char *group = layers[layer].group(scene);
    if (!group)
        return true;
    canvas->group(canvas, group);
    layers[layer].draw(scene, canvas, window, task);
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

mm_inks mm_scene_inks(const mm_scene *scene)
{
    mm_inks inks = {.count = 0};
    mm_inks_add(&inks, scene->look.ink);
    for (mm_layer layer = 0; layer < MM_LAYERS; layer++)
        if (layers[layer].list_inks && layers[layer].group(scene))
            layers[layer].list_inks(scene, &inks);
    return inks;
}
