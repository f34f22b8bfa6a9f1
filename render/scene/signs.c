#include "signs.h"

#include "clearings.h"
#include "frame.h"
#include "marks.h"
#include "road_curves.h"
#include "text.h"

#define TYPE_SIZE 0.023 /* by the scene's side */
#define SMALLER 0.74    /* by that, where it has no room */

/* By the type size. */
#define BOARD_HEIGHT 1.7
#define BOARD_ENDS 1.85

/* Likewise, and roughly, since fonts are not at hand yet. */
static double width_of(const char *word)
{
    enum { FIRST_SQUARE_LETTER = 0x2e80 };
    double width = 0;
    while (*word)
        width += mm_utf8_next(&word) < FIRST_SQUARE_LETTER ? 0.5 : 0.95;
    return width;
}

static bool is_on_stage(const mm_scene *scene, mm_box box)
{
    return mm_box_holds(scene->landscape.stage, box.low) &&
           mm_box_holds(scene->landscape.stage, box.high);
}

static mm_box kept_on_stage(const mm_scene *scene, mm_box box)
{
    const mm_box stage = scene->landscape.stage;
    return mm_box_shift(
        box, (mm_point){fmin(fmax(0, stage.low.x - box.low.x), stage.high.x - box.high.x),
                        fmin(0, stage.high.y - box.high.y)});
}

static bool hides_arrow(const mm_scene *scene, size_t end, mm_box box)
{
    return end != MM_FINISH && mm_boxes_overlap(box, mm_mark_box(scene, end));
}

/* Whether it would hide the arrow or another sign, or be on a road or a corridor or within `gap` of
 * one. */
static bool is_in_way(const mm_scene *scene, size_t end, mm_box box, double gap)
{
    const mm_maze *maze = scene->maze;
    const double reach = gap + (maze->grid.kind->has_roads ? 0.42 : 0.6) * scene->layout.cell;
    bool is = hides_arrow(scene, end, box);
    for (mm_cell cell = 0; cell < maze->grid.cells && !is; cell++)
        is = mm_maze_has(maze, cell) && cell != mm_end_at(maze, end).cell &&
             mm_box_holds(mm_box_grow(box, reach, reach), mm_cell_middle(scene, cell));
    for (size_t other = 0; other < mm_end_count(maze); other++)
        is |= other != end && scene->signs[other].word &&
              mm_boxes_overlap(box, scene->signs[other].box);
    return is;
}

/* Close above the picture or beside it, but not where the way leaves. Of no size if it cannot be.
 */
static mm_box box_beside(const mm_scene *scene, size_t end, mm_box picture, mm_point size,
                         double gap)
{
    static const mm_point sides[] = {{0, -1},    {-0.4, -1}, {0.4, -1}, {-1, 0.3}, {1, 0.3},
                                     {-1, -0.5}, {1, -0.5},  {-1, 0.8}, {1, 0.8}};
    const mm_point way = mm_way_out(scene, end);
    const mm_point reach = {(mm_box_width(picture) + size.x) / 2,
                            (mm_box_height(picture) + 1.1 * size.y) / 2};
    for (const mm_point *side = sides; side < sides + MM_COUNT(sides); side++) {
        const mm_point step = {side->x * reach.x, side->y * reach.y};
        const mm_box box = mm_box_about(mm_offset(mm_box_middle(picture), step, 1), size);
        if (step.x * way.x + step.y * way.y < 0.35 * hypot(step.x, step.y) &&
            is_on_stage(scene, box) && !is_in_way(scene, end, box, gap))
            return box;
    }
    return (mm_box){.low = {0, 0}};
}

/* At the foot of the circle round a picture that has a room to itself. Of no size if that is too
 * small. */
static mm_box box_in_room(mm_box picture, mm_point size)
{
    const double radius = mm_distance(picture.low, picture.high) / 2;
    if (size.x > 1.4 * radius)
        return (mm_box){.low = {0, 0}};
    const double drop = sqrt(radius * radius - size.x * size.x / 4) - size.y / 2;
    return mm_box_about(mm_offset(mm_box_middle(picture), (mm_point){0, 1}, drop), size);
}

/* So far down from being across the picture's feet, by its height; and away from the arrow or a
 * road as far as it must be. One that `fits` the clearing is on no road. Of no size where it cannot
 * be. */
static mm_box box_at_feet(const mm_scene *scene, size_t end, mm_box over, double drop, bool fits)
{
    const mm_point way = mm_way_out(scene, end);
    for (int step = 0; step < 4; step++) {
        const double aside = -copysign(0.12 * step * mm_box_width(over), way.x);
        const mm_box box =
            kept_on_stage(scene, mm_box_shift(over, (mm_point){aside, drop * mm_box_height(over)}));
        if (box.low.y > over.low.y + (2 * drop - 0.75) * mm_box_height(over) &&
            !(fits ? hides_arrow(scene, end, box) : is_in_way(scene, end, box, 0)))
            return box;
    }
    return (mm_box){.low = {0, 0}};
}

/* On the forecourt, where it hides nothing of what stands behind. It moves in from any other road.
 */
static mm_box box_on_forecourt(const mm_scene *scene, mm_box picture, mm_box ground, mm_point size)
{
    enum { STEPS = 4 };
    const mm_point first = {mm_box_middle(mm_is_led_to_door(scene, MM_FINISH) ? ground : picture).x,
                            picture.high.y + 0.5 * size.y};
    const mm_point last = {mm_box_middle(ground).x, picture.high.y + 0.2 * size.y};
    mm_box box;
    int step = 0;
    do
        box =
            kept_on_stage(scene, mm_box_about(mm_between(first, last, (double)step / STEPS), size));
    while (step++ < STEPS && is_in_way(scene, MM_FINISH, box, 0));
    return box;
}

/* Before the picture, or else close by it; or failing those, across its feet. Of no size if it has
 * no room. */
static mm_box box_for(const mm_scene *scene, size_t end, mm_point size)
{
    const mm_box picture = mm_box_in_picture(&scene->layout, mm_standing_box(scene, end));
    if (scene->ends[end].is_inside && !scene->maze->grid.kind->has_roads)
        return box_in_room(picture, size);
    const mm_box ground = mm_box_in_picture(&scene->layout, mm_clearing_box(scene, end));
    if (mm_is_forecourt(scene, end))
        return box_on_forecourt(scene, picture, ground, size);
    const mm_box over = mm_box_about((mm_point){mm_box_middle(ground).x, picture.high.y}, size);
    const bool fits =
        size.x < 0.95 * mm_box_width(ground) && over.high.y < ground.high.y + size.y / 8;
    const mm_box before = box_at_feet(scene, end, over, 0.5, fits);
    if (mm_box_width(before) > 0 && mm_way_out(scene, end).y < 0.48)
        return before;
    /* Close to another road, it would seem to mark that one. */
    const mm_box apart = box_beside(scene, end, picture, size, 0.8 * size.y);
    if (mm_box_width(apart) > 0)
        return apart;
    /* A low picture would be lost behind it. */
    const mm_box across = box_at_feet(scene, end, over, 0.2, fits);
    const mm_box close = box_beside(scene, end, picture, size, 0);
    const double least = (mm_box_width(close) > 0 ? 2 : 1.4) * size.y;
    return mm_box_height(picture) > least && mm_box_width(across) > 0 ? across : close;
}

void mm_place_signs(mm_scene *scene, const char *const words[2], mm_plot *plot)
{
    const double type_size = TYPE_SIZE * scene->landscape.side;
    if (scene->look.marks == MM_NO_MARKS ||
        (type_size < MM_SMALLEST_TYPE && !scene->layout.medium.is_large_print))
        return;
    size_t order[MM_MOST_ENDS];
    for (size_t i = 0, count = mm_list_ends(scene->maze, order); i < count; i++) {
        const size_t end = order[i];
        const char *word = words[end == MM_FINISH];
        if (!word || !*word || !scene->ends[end].picture)
            continue;
        mm_sign *sign = &scene->signs[end];
        sign->type_size = fmax(type_size, scene->layout.medium.is_large_print ? MM_LARGE_TYPE : 0);
        const mm_point size = {width_of(word) + BOARD_ENDS, BOARD_HEIGHT};
        sign->box = box_for(scene, end, mm_offset((mm_point){0, 0}, size, sign->type_size));
        if (mm_box_width(sign->box) == 0 && !scene->layout.medium.is_large_print) {
            sign->type_size = fmax(SMALLER * type_size, MM_SMALLEST_TYPE);
            sign->box = box_for(scene, end, mm_offset((mm_point){0, 0}, size, sign->type_size));
        }
        sign->word = mm_box_width(sign->box) > 0 ? word : NULL;
        if (sign->word)
            mm_plot_take_box(plot, sign->box);
    }
}

static void draw_sign(const mm_sign *sign, mm_color color, const mm_brush *brush,
                      const mm_typesetter *setter)
{
    mm_type type = {MM_FRIENDLY, sign->type_size, MM_CENTERED, brush->ink};
    const double room = mm_box_width(sign->box) - 0.8 * BOARD_ENDS * type.size;
    const mm_motif *ribbon = mm_motif_named("ribbon");
    const mm_box box = mm_box_grow(sign->box, -2 * brush->line, -2 * brush->line);
    /* Its outline alone, in the colour of its word, sets it off from any ground. */
    mm_brush rim = *brush;
    rim.art = MM_LINE_ART;
    rim.line *= 1.8;
    mm_draw_motif(ribbon, color, box, false, &rim);
    mm_draw_motif(ribbon, color, box, false, brush);
    type.size = fmax(type.size * fmin(room / mm_text_width(setter, sign->word, type), 1),
                     mm_least_type(setter));
    mm_set_text_about(setter, sign->word, type,
                      mm_offset(mm_box_middle(sign->box), (mm_point){0, -0.09}, sign->type_size));
}

void mm_draw_signs(const mm_scene *scene, const mm_typesetter *setter)
{
    static const mm_color colors[] = {
        [MM_START] = {24, 104, 190, 255}, [MM_FINISH] = {220, 56, 52, 255}};
    mm_brush brush = mm_scene_brush(scene, setter->canvas);
    const bool is_line = brush.art == MM_LINE_ART;
    brush.shade.alpha = 0;
    brush.paper = scene->look.ink; /* so in line art it is solid */
    brush.ink = is_line ? mm_look_paper(&scene->look) : MM_WHITE;
    size_t order[MM_MOST_ENDS];
    for (size_t i = 0, count = mm_list_ends(scene->maze, order); i < count; i++)
        if (scene->signs[order[i]].word)
            draw_sign(&scene->signs[order[i]], colors[order[i] == MM_FINISH], &brush, setter);
}
