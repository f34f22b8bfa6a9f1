#include "layers.h"

#include "floor.h"
#include "frame.h"
#include "heatmap.h"
#include "item_drawing.h"
#include "marks.h"
#include "maze_drawing.h"
#include "picture_drawing.h"
#include "plate_drawing.h"
#include "road_drawing.h"
#include "surroundings.h"
#include "turning.h"

static bool draw_marks(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    (void)window;
    mm_draw_marks(scene, canvas);
    return mm_ok(task);
}

static bool draw_ground(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    if (scene->landscape.scenery)
        mm_draw_surroundings(scene, canvas, window);
    if (scene->look.plate)
        mm_draw_scene_plate(scene, canvas);
    return mm_ok(task);
}

/* On a floor of their own colour, walls have a pale edge. */
static bool draw_floor(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    if (!scene->heat)
        mm_draw_floor(scene, canvas);
    else
        mm_draw_heatmap(scene, canvas, window, task);
    if (!mm_floor_hides_walls(scene) || scene->maze->grid.kind->has_roads)
        return mm_ok(task);
    mm_turning edging = mm_turning_begin(canvas, (mm_point){0, 0}, 0, 1);
    edging.outline = (mm_pen){mm_scene_paper(scene), MM_ROUND_TIP,
                              scene->layout.thickness + fmax(scene->layout.cell / 11, 1.5)};
    return mm_draw_maze(scene, &edging.canvas, window, task);
}

static bool draw_items(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    mm_draw_items(scene, canvas, window);
    return mm_ok(task);
}

static bool draw_pictures(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    for (const mm_placed_picture *placed = scene->pictures;
         placed < scene->pictures + scene->picture_count; placed++) {
        const mm_box box = mm_box_in_picture(&scene->layout, placed->box);
        if (mm_boxes_overlap(mm_box_grow(box, INFINITY, 0.1 * mm_box_height(box)), window))
            mm_draw_placed_picture(scene, placed, canvas);
    }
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
    if (window.low.y < scene->caption.story_height)
        mm_recording_draw(&scene->caption.story, (mm_transform){{1, 1}, {0, 0}}, canvas);
    if (window.high.y > scene->caption.top)
        mm_recording_draw(&scene->caption.letters, (mm_transform){{1, 1}, {0, scene->caption.top}},
                          canvas);
    return mm_ok(task);
}

static const char *ground_group(const mm_scene *scene)
{
    return scene->landscape.scenery || scene->look.plate ? MM_GROUND_GROUP : NULL;
}

/* Roads are tinted as they are drawn. */
static const char *heat_group(const mm_scene *scene)
{
    if (scene->maze->grid.kind->has_roads)
        return NULL;
    return scene->shade.alpha  ? "shading"
           : scene->look.floor ? "floor"
           : scene->heat       ? "heatmap"
                               : NULL;
}

static const char *maze_group(const mm_scene *scene)
{
    const mm_grid_kind *kind = scene->maze->grid.kind;
    return kind->has_roads || kind->has_boxes ? kind->name : scene->layout.style->group;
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
    return scene->picture_count > 0 ? "pictures" : NULL;
}

static const char *items_group(const mm_scene *scene)
{
    return scene->maze->exercise.item_count > 0 ? "things" : NULL;
}

static const char *clues_group(const mm_scene *scene)
{
    return scene->clues.count > 0 ? "labels" : NULL;
}

static const char *caption_group(const mm_scene *scene)
{
    return mm_has_caption(&scene->caption) ? "caption" : NULL;
}

static void heat_inks(const mm_scene *scene, mm_inks *inks)
{
    inks->are_too_many |= scene->look.floor != NULL;
    for (unsigned tint = 1; tint <= MM_HEAT_TINTS; tint++)
        mm_inks_add(inks, mm_heat_color(scene, tint));
}

static void many_inks(const mm_scene *scene, mm_inks *inks)
{
    (void)scene;
    inks->are_too_many = true;
}

static void maze_inks(const mm_scene *scene, mm_inks *inks)
{
    if (scene->maze->grid.kind->has_roads || scene->maze->grid.kind->has_boxes)
        mm_inks_add(inks, mm_scene_paper(scene));
    if (scene->look.figure)
        mm_inks_add(inks, mm_look_paper(&scene->look));
    if (!scene->maze->grid.kind->has_roads)
        return;
    mm_inks_add(inks, mm_road_color(scene));
    if (mm_land_color(scene).alpha)
        mm_inks_add(inks, mm_land_color(scene));
    if (scene->heat)
        heat_inks(scene, inks);
}

static void route_inks(const mm_scene *scene, mm_inks *inks)
{
    inks->are_too_many |= scene->maze->grid.kind->has_boxes;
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
        inks->are_too_many |= placed->picture->image.pixels || placed->picture->motif ||
                              mm_scene_art(scene) != MM_LINE_ART;
    }
}

static void clues_inks(const mm_scene *scene, mm_inks *inks)
{
    mm_recording_list_inks(&scene->clues, inks);
}

static void caption_inks(const mm_scene *scene, mm_inks *inks)
{
    mm_recording_list_inks(&scene->caption.letters, inks);
    mm_recording_list_inks(&scene->caption.story, inks);
}

static const struct {
    const char *(*group)(const mm_scene *scene); /* its name in an SVG; NULL if it is not shown */
    bool (*draw)(const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task);
    void (*list_inks)(const mm_scene *scene, mm_inks *inks);
} layers[MM_LAYERS] = {
    [MM_GROUND_LAYER] = {ground_group, draw_ground, many_inks},
    [MM_HEAT_LAYER] = {heat_group, draw_floor, heat_inks},
    [MM_MAZE_LAYER] = {maze_group, mm_draw_maze, maze_inks},
    [MM_ROUTE_LAYER] = {route_group, mm_draw_route, route_inks},
    [MM_MARKS_LAYER] = {marks_group, draw_marks, marks_inks},
    [MM_PICTURES_LAYER] = {pictures_group, draw_pictures, pictures_inks},
    [MM_ITEMS_LAYER] = {items_group, draw_items, many_inks},
    [MM_CLUES_LAYER] = {clues_group, draw_clues, clues_inks},
    [MM_CAPTION_LAYER] = {caption_group, draw_caption, caption_inks},
};

bool mm_scene_draw_layer(const mm_scene *scene, mm_layer layer, mm_canvas *canvas, mm_box window,
                         mm_task *task)
{
    const char *group = layers[layer].group(scene);
    if (!group)
        return true;
    mm_turning stretched = mm_turning_begin(canvas, (mm_point){0, 0}, 0, 1);
    stretched.stretch = scene->layout.stretch > 0 ? scene->layout.stretch : 1;
    window = (mm_box){{window.low.x, window.low.y / stretched.stretch},
                      {window.high.x, window.high.y / stretched.stretch}};
    canvas->group(canvas, group);
    layers[layer].draw(scene, stretched.stretch == 1 ? canvas : &stretched.canvas, window, task);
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
        if (layers[layer].group(scene))
            layers[layer].list_inks(scene, &inks);
    return inks;
}
