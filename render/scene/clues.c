#include "clues.h"

#include "box_drawing.h"
#include "clue_lines.h"
#include "flowing_walls.h"
#include "frame.h"
#include "item_drawing.h"
#include "prompt.h"
#include "road_curves.h"
#include "signs.h"
#include "surroundings.h"

#include <stdlib.h>

#define LINE_PITCH 1.1 /* by the type size */

#define EASY_SIZE 11.0

/* By the cell. */
#define LARGEST_CLUE 0.52
#define LARGEST_NUMBER 0.36
#define BEAD_RADIUS 0.39

static double padding_of(const mm_typesetter *setter, const mm_clue_lines *clue)
{
    return fmax(mm_text_padding(setter, clue->lines[0]), mm_text_padding(setter, clue->lines[1]));
}

static double pitch_of(const mm_typesetter *setter, const mm_clue_lines *clue)
{
    return LINE_PITCH + 2 * padding_of(setter, clue);
}

/* In the type size. */
static mm_point extent_of(const mm_typesetter *setter, const mm_clue_lines *clue)
{
    const mm_type type = {MM_BOLD, .size = 100};
    return (mm_point){fmax(mm_text_width(setter, clue->lines[0], type),
                           mm_text_width(setter, clue->lines[1], type)) /
                          type.size,
                      MM_CAP_HEIGHT + (clue->lines[1][0] ? pitch_of(setter, clue) : 0) +
                          3 * padding_of(setter, clue)};
}

/* Paths and tubes are too narrow for text, so there each clue is on a bead. */
static double radius_in(const mm_scene *scene, mm_cell cell)
{
    const mm_grid *grid = &scene->maze->grid;
    const mm_layout *layout = &scene->layout;
    const double room = grid->kind->shape(grid, mm_grid_locate(grid, cell))->room;
    if (grid->kind->has_roads)
        return fmin(room * layout->cell, 0.56 * layout->corridor);
    if (layout->style->draws_passages)
        return fmin(room, BEAD_RADIUS) * layout->cell;
    return (grid->kind->is_flowing ? fmin(room, MM_FLOWING_ROOM) : room) * layout->cell -
           layout->thickness / 2;
}

/* The largest at which that one fits its cell. */
static double size_for(const mm_scene *scene, const mm_typesetter *setter, const mm_clue *clue)
{
    const bool is_boxed =
        scene->maze->grid.kind->is_rectilinear && !scene->layout.style->draws_passages;
    const mm_clue_lines lines = mm_break_clue(clue->text);
    const mm_point extent = extent_of(setter, &lines);
    const double size = radius_in(scene, clue->cell) * (is_boxed ? 1.8 / fmax(extent.x, extent.y)
                                                                 : 1.7 / hypot(extent.x, extent.y));
    /* Fractions in cells above each other would read as one. */
    return mm_text_padding(setter, clue->text) > 0 ? fmax(0.8 * size, fmin(size, EASY_SIZE)) : size;
}

/* At which they all fit. */
static double clue_size(const mm_scene *scene, const mm_typesetter *setter)
{
    const mm_exercise *exercise = &scene->maze->exercise;
    double size =
        fmin(LARGEST_CLUE * scene->layout.cell,
             scene->maze->grid.kind->has_roads ? 0.66 * scene->layout.corridor : INFINITY);
    for (size_t i = 0; i < exercise->clue_count; i++)
        size = fmin(size, size_for(scene, setter, &exercise->clues[i]));
    return size;
}

static bool is_on_route(const mm_scene *scene, mm_cell cell)
{
    mm_exit exits[MM_MAX_SIDES];
    for (unsigned i = scene->route.length ? mm_maze_exits(scene->maze, cell, exits) : 0; i-- > 0;)
        if (mm_bit(scene->route.edges, exits[i].edge))
            return true;
    return false;
}

static void fill_bead(mm_canvas *canvas, mm_color color, mm_point center, mm_point half,
                      double round)
{
    canvas->pen(canvas, (mm_pen){color, MM_FILL, 0});
    mm_draw_rounded_box(canvas, mm_box_grow((mm_box){center, center}, half.x, half.y), round);
}

static void draw_bead(const mm_scene *scene, mm_canvas *canvas, mm_cell cell, mm_point center,
                      mm_point text, double size)
{
    const mm_layout *layout = &scene->layout;
    const bool on_route = is_on_route(scene, cell);
    if (!on_route && (!layout->style->draws_passages || scene->maze->grid.kind->has_roads))
        return;
    const double radius = radius_in(scene, cell);
    const double rim = fmax(layout->cell / 22, fmax(layout->medium.least_line, layout->snapped));
    const double high = fmin(text.y / 2 + 0.42 * size + rim, radius);
    const mm_point half =
        !layout->style->draws_passages
            ? (mm_point){MM_CLAMP(text.x / 2 + 0.2 * size + rim, high, radius), high}
            : (mm_point){radius, radius};
    const double round = text.y > size && !layout->style->draws_passages ? half.y / 2 : half.y;
    fill_bead(canvas, on_route ? scene->look.route : scene->look.ink, center, half, round);
    fill_bead(canvas, mm_scene_paper(scene), center, (mm_point){half.x - rim, half.y - rim},
              fmax(round - rim, 0));
}

/* False if it is far from the window. */
static bool find_center(const mm_scene *scene, mm_cell cell, mm_box window, mm_point *center)
{
    const mm_layout *layout = &scene->layout;
    *center = mm_cell_middle(scene, cell);
    window = mm_box_grow(window, layout->cell, layout->cell);
    return center->x > window.low.x && center->x < window.high.x && center->y > window.low.y &&
           center->y < window.high.y;
}

static void draw_clue(const mm_scene *scene, const mm_typesetter *setter, const mm_clue *clue,
                      mm_point center, double size)
{
    const mm_clue_lines lines = mm_break_clue(clue->text);
    const mm_type type = {MM_BOLD, size, MM_CENTERED, scene->look.ink};
    const double apart = lines.lines[1][0] ? pitch_of(setter, &lines) * size / 2 : 0;
    draw_bead(scene, setter->canvas, clue->cell, center,
              mm_offset((mm_point){0, 0}, extent_of(setter, &lines), size), size);
    mm_set_text_about(setter, lines.lines[0], type, (mm_point){center.x, center.y - apart});
    mm_set_text_about(setter, lines.lines[1], type, (mm_point){center.x, center.y + apart});
}

/* On a path of ink it needs a pale edge. */
static void draw_number(const mm_scene *scene, const mm_typesetter *setter, size_t index,
                        mm_point center, double size)
{
    const mm_prompt_look look = {
        .size = size, .ink = scene->look.ink, .paper = mm_scene_paper(scene)};
    if (scene->layout.style->inks_floor) {
        const double radius = radius_in(scene, scene->maze->exercise.questions[index].cell);
        fill_bead(setter->canvas, look.ink, center, (mm_point){radius, radius}, radius);
        fill_bead(setter->canvas, look.paper, center, (mm_point){0.88 * radius, 0.88 * radius},
                  0.88 * radius);
    }
    mm_draw_fork_number(setter, index + 1, center, look);
}

void mm_draw_clues(const mm_scene *scene, const mm_typesetter *setter, mm_box window,
                   double least_size)
{
    const mm_exercise *exercise = &scene->maze->exercise;
    mm_draw_signs(scene, setter);
    if (!mm_has_wording(exercise))
        return;
    if (scene->maze->grid.kind->has_boxes) {
        mm_draw_box_text(scene, setter, least_size > 0);
        return;
    }
    const double size = clue_size(scene, setter);
    double number_size = fmin(LARGEST_NUMBER * scene->layout.cell, 1.4 * size);
    for (size_t i = 0; i < exercise->question_count; i++)
        number_size = fmin(number_size, radius_in(scene, exercise->questions[i].cell) * 1.1);
    number_size = setter->least_size > 0 && least_size == 0 ? fmax(number_size, setter->least_size)
                                                            : number_size;
    if (size < mm_least_type(setter) && least_size == 0 && mm_has_clues(exercise))
        mm_warn(setter->task,
                "some text in the maze is under %.0f %s, as its cells are small: use shorter "
                "answers, or --grid boxes",
                mm_least_type(setter), scene->layout.medium.kind == MM_PAPER ? "pt" : "px");
    /* One long word does not keep the rest from a size that is easy to read. */
    const double easy = fmin(EASY_SIZE, LARGEST_NUMBER * scene->layout.cell);
    mm_number_keys(scene, setter);
    mm_point center;
    for (size_t i = 0; size >= least_size && i < exercise->clue_count &&
                       mm_progress(setter->task, "typesetting", i, exercise->clue_count);
         i++)
        if (find_center(scene, exercise->clues[i].cell, window, &center))
            draw_clue(
                scene, setter, &exercise->clues[i], center,
                MM_CLAMP(size_for(scene, setter, &exercise->clues[i]), size, fmax(size, easy)));
    for (size_t i = 0; number_size >= least_size && i < exercise->question_count; i++)
        if (find_center(scene, exercise->questions[i].cell, window, &center))
            draw_number(scene, setter, i, center, number_size);
}

bool mm_has_text_within(const mm_scene *scene)
{
    bool has = mm_has_wording(&scene->maze->exercise);
    for (size_t end = 0; end < MM_MOST_ENDS; end++)
        has |= scene->signs[end].word != NULL;
    return has;
}

/* A scenery's ink is for its roads, and may not show on the strip below. */
static mm_look strip_look(const mm_scene *scene)
{
    enum { LEAST_CONTRAST = 100 };
    mm_look look = scene->look;
    const uint8_t paper = mm_lightness(mm_look_paper(&look));
    if (look.scenery && abs(mm_lightness(look.ink) - paper) < LEAST_CONTRAST)
        look.ink = paper > 128 ? MM_BLACK : MM_WHITE;
    return look;
}

bool mm_scene_complete(mm_scene *scene, mm_caption_request request, mm_task *task)
{
    const mm_exercise *exercise = &scene->maze->exercise;
    const mm_look look = strip_look(scene);
    const mm_icons icons = mm_scene_icons(scene, look.ink, mm_look_paper(&look));
    request.icons = &icons.set;
    request.bridges = mm_has_overpasses(&scene->maze->grid) ? request.bridges : NULL;
    if (!mm_caption_init(&scene->caption, request, exercise, &scene->layout, &look,
                         &scene->footprint, task) ||
        !mm_scene_add_scenery(scene, request.signs, task) || !mm_has_text_within(scene))
        return mm_ok(task);
    const mm_box picture = {{0, 0}, {scene->layout.width, scene->layout.height}};
    scene->clues = mm_recording_begin(task);
    const mm_typesetter setter = {mm_fonts_share(request.fonts, task),
                                  &scene->clues.canvas,
                                  task,
                                  picture,
                                  &icons.set,
                                  .stacks_fractions = true};
    if (setter.fonts)
        mm_draw_clues(scene, &setter, picture, 0);
    mm_fonts_close(setter.fonts);
    return mm_ok(task);
}
