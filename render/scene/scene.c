#include "scene.h"

#include "clearings.h"
#include "floor.h"
#include "mesh_tubes.h"
#include "plate_fit.h"
#include "plates.h"
#include "puzzle_kinds.h"

#include <limits.h>
#include <stdlib.h>

#define FINE_ROUTE 1.8 /* pt */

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
    if (layout->style->draws_passages)
        return stroke_within(layout, 0.42);
    /* Wider than a wall, so that the two differ without colour, but no bar on a child's maze. */
    const double share =
        scene->look.photo ? 0.36 : MM_CLAMP(2.6 * layout->thickness / layout->corridor, 0.2, 0.36);
    const double width =
        stroke_within(layout, share * fmin(1.386 * scene->maze->grid.kind->opening, 1));
    return layout->snapped ? width
                           : fmin(width, fmax((scene->mesh ? 0.55 : 0.45) * layout->opening,
                                              fmin(layout->opening, 1)));
}

bool mm_scene_has_fine_route(const mm_scene *scene)
{
    return scene->layout.medium.kind == MM_PAPER && fitting_route_width(scene) < FINE_ROUTE;
}

/* On paper a route must show, even if it then fills its corridor. */
double mm_scene_route_width(const mm_scene *scene)
{
    const mm_layout *layout = &scene->layout;
    if (!mm_scene_has_fine_route(scene))
        return fitting_route_width(scene);
    return MM_CLAMP(0.9 * layout->opening, fmin(1.2, 0.6 * layout->cell), FINE_ROUTE);
}

/* What a press cannot hold as a tint becomes its lightest tint. */
static mm_color printable_gray(mm_color color, uint8_t lightest)
{
    const uint8_t level = mm_lightness(color);
    return gray(level == 255 ? level : (uint8_t)MM_MIN(level, lightest), color.alpha);
}

/* A broad route is told from the walls by being gray. A fine one would vanish among them, so it is
 * black, and they step back. */
static void turn_gray(mm_scene *scene)
{
    enum { BROAD_ROUTE = 155, FADED_WALLS = 150 };
    mm_look *look = &scene->look;
    const uint8_t lightest = scene->layout.medium.lightest_tint;
    const bool fine = look->fades_walls || mm_scene_has_fine_route(scene);
    look->fill = look->fill.alpha ? mm_printable_tint(look->fill, lightest) : look->fill;
    look->road = mm_printable_tint(look->road, lightest);
    look->ink = printable_gray(look->ink, lightest);
    look->background = mm_printable_tint(look->background, lightest);
    look->route = look->route_is_chosen ? printable_gray(look->route, lightest)
                  : fine                ? MM_BLACK
                                        : gray(BROAD_ROUTE, 255);
    if (fine && look->solution && look->ink.red < FADED_WALLS && look->route.red < FADED_WALLS / 2)
        look->ink = gray(FADED_WALLS, 255);
}

/* Only a web page has a current colour, and printers take nothing translucent. */
static mm_color shown_on(mm_medium_kind medium, mm_color color, mm_color behind)
{
    if (medium != MM_SCREEN && mm_is_current(color))
        return MM_BLACK;
    return medium == MM_PAPER && mm_is_translucent(color)
               ? mm_blend(behind, color, color.alpha / 255.0)
               : color;
}

static void resolve_colors(mm_look *look, mm_medium_kind medium)
{
    look->background = shown_on(medium, look->background, MM_WHITE);
    look->ink = shown_on(medium, look->ink, look->background);
    look->route = shown_on(medium, look->route, look->background);
    look->road = shown_on(MM_PAPER, look->road, mm_look_paper(look));
}

/* Never one of the puzzle's things. It may be NULL. */
static const mm_picture *end_picture_from_scenery(const mm_scene *scene, size_t end,
                                                  uint64_t choice)
{
    const mm_look *look = &scene->look;
    const mm_picture *taken[1 + MM_MOST_ITEM_PICTURES] = {look->pictures[!end]};
    size_t count = 1;
    for (size_t i = 0; look->items && i < look->items->count; i++)
        taken[count++] = look->items->pictures[i];
    const mm_thing *thing =
        scene->maze->grid.kind->has_roads
            ? NULL
            : mm_scenery_climber(look->scenery, taken, count, choice >> 8 * end);
    thing =
        thing ? thing : mm_scenery_thing(look->scenery, end ? MM_AT_FINISH : MM_AT_START, choice);
    if (!thing && look->scenery->is_listed && scene->maze->grid.kind->has_roads)
        thing = mm_scenery_first_subject(look->scenery, taken, count);
    for (size_t i = 1; thing && i < count; i++)
        thing = thing->picture == taken[i] ? NULL : thing;
    return thing ? thing->picture : NULL;
}

mm_color mm_wall_color(const mm_scene *scene)
{
    const mm_motif *plate = scene->look.plate;
    return plate ? mm_tone_color(plate->plate->wall, mm_plate_color(plate, scene->mood))
                 : scene->palette[MM_WALL_COLOR];
}

/* The lines of a figure are a deep shade of its own colour. */
static mm_color edge_color(const mm_scene *scene)
{
    const mm_picture *figure = scene->maze->grid.kind->has_roads ? NULL : scene->look.figure;
    const mm_color tint = scene->look.plate ? mm_wall_color(scene)
                          : figure          ? figure->tint
                                            : MM_WHITE;
    return !mm_same_color(tint, MM_WHITE)
               ? mm_blend(mm_darker(tint, 1), (mm_color){50, 36, 60, 255}, 0.5)
               : scene->palette[MM_EDGE_COLOR];
}

static unsigned bluest_mood(const mm_scenery *scenery)
{
    unsigned best = 0;
    int most = INT_MIN;
    for (unsigned mood = 0; mood < MM_MOODS; mood++) {
        const mm_color sky = scenery->colors[mood][MM_SKY_COLOR];
        const int blueness = sky.blue + sky.green - sky.red;
        best = blueness > most ? mood : best;
        most = MM_MAX(most, blueness);
    }
    return best;
}

/* One stream could not pass over another. */
static unsigned mood_for(const mm_scenery *scenery, const mm_maze *maze, uint64_t choice)
{
    unsigned mood = (unsigned)((choice >> 20) % MM_MOODS);
    for (unsigned i = 0; scenery && mm_has_overpasses(&maze->grid) && i < MM_MOODS &&
                         mm_roadside_at(scenery->roadsides[mood])->wetness == MM_AFLOAT;
         i++)
        mood = (mood + 1) % MM_MOODS;
    return mood;
}

/* A scenery gives what the user did not. Only roads and plates have places for its pictures. */
static void take_from_scenery(mm_scene *scene, mm_medium_kind medium)
{
    mm_look *look = &scene->look;
    const mm_maze *maze = scene->maze;
    const mm_scenery *scenery = look->scenery;
    const uint64_t choice = scenery ? mm_maze_fingerprint(maze) : 0;
    scene->mood =
        scenery && look->wants_blue_sky ? bluest_mood(scenery) : mood_for(scenery, maze, choice);
    scene->palette = scenery ? scenery->colors[scene->mood] : NULL;
    if (scenery && mm_art_on(look, medium == MM_PAPER) != MM_LINE_ART) {
        look->ink = look->ink_is_chosen ? look->ink : edge_color(scene);
        const bool is_dry = mm_is_open_land(&maze->grid) ||
                            mm_roadside_at(scenery->roadsides[scene->mood])->wetness != MM_AFLOAT;
        look->road = look->road.alpha ? look->road
                     : look->plate && !maze->grid.kind->has_roads
                         ? mm_floor_color(look->plate, scene->mood)
                     : is_dry ? scene->palette[MM_ROAD_COLOR]
                              : mm_lighter(scene->palette[MM_BANK_COLOR], 0.5);
    }
    for (size_t end = 0; scenery && end < 2; end++)
        if ((maze->grid.kind->has_roads || (look->plate && mm_has_stand(maze, look->plate, end))) &&
            !look->pictures[end] && !look->picture_is_chosen[end])
            look->pictures[end] = end_picture_from_scenery(scene, end, choice);
    if (scenery && !look->has_one_hero && maze->grid.kind->has_roads && maze->wrong_start_count &&
        look->pictures[MM_START] && look->pictures[MM_START]->motif)
        mm_scenery_rivals(scenery, look->pictures, scene->rivals);
    if (maze->grid.kind->has_roads) {
        look->road = look->road.alpha ? look->road : look->fill;
        look->fill.alpha = 0;
    } else if (!scenery) {
        look->road.alpha = 0;
    }
}

/* In the paths style ink covers the middle of each cell, so there the line is drawn too. */
static bool shade_route(mm_scene *scene, mm_solutions *known, mm_task *task)
{
    if (!known->shading) {
        known->shading = mm_alloc(task, scene->maze->grid.cells, 1);
        for (mm_route_walk at = mm_route_begin(scene->maze, &known->route);
             known->shading && at.cell != MM_NONE; mm_route_step(&at))
            known->shading[at.cell] = 1;
    }
    scene->shade = scene->look.route;
    scene->heat = known->shading;
    scene->route = scene->layout.style->inks_floor ? known->route : (mm_route){0};
    return mm_ok(task);
}

/* A picture may be smaller than its cell, so all of a cell that is barred is tinted. */
static bool has_barred_cells(const mm_scene *scene)
{
    const mm_rule rule = scene->maze->exercise.rule;
    return (rule == MM_AVOID || rule == MM_KEYS) && !scene->layout.style->draws_passages;
}

static bool fill_cells(mm_scene *scene, mm_solutions *known, mm_task *task)
{
    const mm_maze *maze = scene->maze;
    const mm_exercise *exercise = &maze->exercise;
    known->filling = known->filling ? known->filling : mm_alloc(task, maze->grid.cells, 1);
    for (mm_cell cell = 0; known->filling && cell < maze->grid.cells; cell++)
        known->filling[cell] = mm_maze_has(maze, cell) && scene->look.fill.alpha;
    for (size_t i = 0; known->filling && has_barred_cells(scene) && i < exercise->item_count; i++)
        if (exercise->items[i].role != MM_KEY)
            known->filling[exercise->items[i].cell] = MM_BARRED_TINT;
    scene->shade = scene->look.fill.alpha ? scene->look.fill : mm_barred_color(scene);
    scene->heat = known->filling;
    return mm_ok(task);
}

bool mm_scene_add_picture(mm_scene *scene, mm_placed_picture placed, mm_task *task)
{
    mm_placed_picture *pictures = mm_grow(task, scene->pictures, &scene->picture_capacity,
                                          scene->picture_count + 1, sizeof *pictures);
    if (pictures) {
        pictures[scene->picture_count++] = placed;
        scene->pictures = pictures;
    }
    return pictures != NULL;
}

static bool add_end_pictures(mm_scene *scene, mm_task *task)
{
    size_t order[MM_MOST_ENDS];
    for (size_t i = 0, count = mm_list_ends(scene->maze, order); i < count; i++)
        if (scene->ends[order[i]].picture)
            mm_scene_add_picture(scene, mm_placed_end(scene, order[i]), task);
    return mm_ok(task);
}

static bool arrange(mm_scene *scene, const mm_look *look, const mm_medium *medium, mm_box space,
                    mm_task *task)
{
    return mm_place_end_pictures(scene->ends, scene->maze, scene->mesh, look, space,
                                 &scene->footprint.bounds, task) &&
           mm_layout_init(&scene->layout, look, &scene->footprint, medium, task);
}

/* Pictures that are arranged anew for more room may leave the maze smaller than it was in its
 * standard space, so that arrangement is tried too. */
static bool arrange_best(mm_scene *scene, const mm_look *look, const mm_medium *medium,
                         mm_task *task)
{
    const double standard_height = mm_box_height(medium->standard_space);
    mm_scene standard = *scene;
    if (!arrange(scene, look, medium, medium->space, task) || !mm_has_pictures(look) ||
        standard_height == 0 || standard_height >= mm_box_height(medium->space))
        return mm_ok(task);
    mm_task trial = mm_trial_of(task);
    arrange(&standard, look, medium, medium->standard_space, &trial);
    if (mm_end_trial(task, &trial) && standard.layout.cell > scene->layout.cell)
        *scene = standard;
    return mm_ok(task);
}

bool mm_scene_lay_out(mm_scene *scene, const mm_maze *maze, const mm_look *look,
                      const mm_medium *medium, mm_solutions *shared, mm_task *task)
{
    *scene = (mm_scene){.maze = maze, .look = *look, .footprint = mm_maze_footprint(maze)};
    scene->look.rounded |= maze->grid.kind->is_flowing;
    scene->look.marks = maze->tile.cols ? MM_NO_MARKS : look->marks;
    take_from_scenery(scene, medium->kind);
    resolve_colors(&scene->look, medium->kind);
    if (maze->grid.kind->has_roads) {
        mm_place_in_clearings(scene, mm_art_on(look, medium->kind == MM_PAPER));
        if (look->plate)
            scene->footprint.bounds =
                mm_box_join(scene->footprint.bounds,
                            mm_plate_in_cells(maze, look->plate, mm_plate_box(look->plate)));
        return mm_layout_init(&scene->layout, look, &scene->footprint, medium, task);
    }
    mm_solutions *known = shared ? shared : &scene->own;
    if (maze->grid.kind->is_mesh && !known->mesh.points &&
        !mm_mesh_view_init(&known->mesh, maze, task))
        return false;
    scene->mesh = known->mesh.points ? &known->mesh : NULL;
    mm_look peopled = *look;
    memcpy(peopled.pictures, scene->look.pictures, sizeof peopled.pictures);
    look = &peopled;
    scene->footprint.holds_marks = (look->pictures[0] || maze->start.gap == MM_NO_GAP) &&
                                   (look->pictures[1] || maze->finish.gap == MM_NO_GAP) &&
                                   mm_has_pictures(look);
    return arrange_best(scene, look, medium, task);
}

bool mm_scene_init(mm_scene *scene, const mm_maze *maze, const mm_look *look,
                   const mm_medium *medium, mm_solutions *shared, mm_task *task)
{
    if (!mm_scene_lay_out(scene, maze, look, medium, shared, task) ||
        !add_end_pictures(scene, task))
        return false;
    mm_solutions *known = shared ? shared : &scene->own;
    if (medium->gray)
        turn_gray(scene);
    else
        mm_contrast_route_with_floor(scene);
    scene->tubes = scene->mesh && scene->layout.style->is_outlined ? &known->tubes : NULL;
    if (scene->tubes && scene->tubes->count == 0 &&
        !mm_outline_mesh_tubes(&known->tubes, maze, scene->mesh, scene->look.rounded, task))
        return false;
    if (look->solution && known->route.length == 0 &&
        !(mm_find_solution(maze, &known->route, task) && mm_require_route(&known->route, task) &&
          (!scene->mesh || known->route.cells ||
           mm_find_direct_route(&known->direct, maze, &known->route, task))))
        return false;
    if (look->solution && mm_kind_of(&maze->exercise)->shades_solution)
        return shade_route(scene, known, task);
    if (look->floor && !mm_draws_floor_whole(scene) && !known->flooring)
        known->flooring = mm_alloc(task, maze->grid.cells, 1);
    if (look->heatmap && !known->heat)
        known->heat = mm_distance_tints(maze, MM_HEAT_TINTS, task);
    scene->route = look->solution ? known->route : (mm_route){0};
    scene->direct = known->direct;
    scene->heat = look->heatmap ? known->heat : NULL;
    if (look->floor && !mm_draws_floor_whole(scene) && known->flooring)
        mm_tint_cells(scene, known->flooring);
    return mm_ok(task) &&
           (scene->heat || look->floor || !(scene->look.fill.alpha || has_barred_cells(scene)) ||
            fill_cells(scene, known, task));
}

void mm_solutions_free(mm_solutions *solutions)
{
    mm_route_free(&solutions->route);
    free(solutions->direct.points);
    free(solutions->heat);
    free(solutions->shading);
    free(solutions->filling);
    free(solutions->flooring);
    mm_mesh_view_free(&solutions->mesh);
    mm_contours_free(&solutions->tubes);
}

void mm_scene_free(mm_scene *scene)
{
    mm_caption_free(&scene->caption);
    free(scene->clues.steps);
    free(scene->pictures);
    mm_landscape_free(&scene->landscape);
    mm_contours_free(&scene->mat.contours);
    free(scene->rim.points);
    free(scene->shore.points);
    free(scene->built.pieces);
    mm_solutions_free(&scene->own);
}

mm_network mm_scene_walls(const mm_scene *scene)
{
    return scene->mesh ? mm_mesh_wall_network(scene->maze, scene->mesh)
                       : mm_wall_network(scene->maze);
}

mm_network mm_scene_passages(const mm_scene *scene, const mm_bits *edges, double mouth,
                             double portal)
{
    return scene->mesh ? mm_mesh_passage_network(scene->maze, scene->mesh, edges, mouth)
                       : mm_passage_network(scene->maze, edges, mouth, portal);
}

/* On a stroke of ink, the route has a pale edge, which keeps it clear without colour. */
double mm_scene_casing_width(const mm_scene *scene)
{
    const double width = stroke_within(&scene->layout, 0.78);
    return scene->route.length && scene->layout.style->inks_floor &&
                   width > mm_scene_route_width(scene)
               ? width
               : 0;
}
