#include "box_drawing.h"

#include "road_curves.h"

#include "clue_lines.h"
#include "marks.h"
#include "network.h"
#include "prompt.h"

/* By the cell. */
#define BOX_HEIGHT 0.56
#define WORDY_BOX_HEIGHT 0.68
#define LINK_WIDTH 0.17
#define CORNER 0.07
#define LARGEST_QUESTION 0.24
#define LARGEST_ANSWER 0.19

static double pitch_of(const mm_scene *scene)
{
    return (scene->layout.cell + scene->layout.widening) * MM_BOX_PITCH / MM_UNIT;
}

static bool is_sentence(const char *question)
{
    enum { SENTENCE = 20 }; /* bytes */
    return strlen(question) >= SENTENCE && !mm_is_tally(question);
}

/* Some question is a sentence, and no answer is taller than one line. */
static bool is_wordy(const mm_exercise *exercise)
{
    enum { SHORT_ANSWER = 16 }; /* bytes */
    bool is = false;
    for (size_t i = 0; i < exercise->question_count; i++)
        is |= is_sentence(exercise->questions[i].text);
    for (size_t i = 0; i < exercise->link_count; i++)
        is &= strlen(exercise->links[i].text) <= SHORT_ANSWER &&
              !strchr(exercise->links[i].text, '/');
    return is;
}

static mm_point size_of(const mm_scene *scene)
{
    return (mm_point){mm_box_share(&scene->maze->exercise) * pitch_of(scene),
                      (is_wordy(&scene->maze->exercise) ? WORDY_BOX_HEIGHT : BOX_HEIGHT) *
                          scene->layout.cell};
}

static mm_point edge_towards(mm_point center, mm_point size, mm_point other)
{
    const mm_point heading = mm_heading(center, other);
    return (mm_point){center.x + heading.x * size.x / 2, center.y + heading.y * size.y / 2};
}

/* With those out to the gaps, which stop so much short. */
static void trace_links(const mm_scene *scene, const mm_bits *edges, double short_of_gap,
                        mm_canvas *canvas)
{
    const mm_maze *maze = scene->maze;
    const mm_point size = size_of(scene);
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++) {
        mm_exit exits[MM_MAX_SIDES];
        for (unsigned i = mm_maze_exits(maze, cell, exits); i-- > 0;) {
            const mm_point ends[] = {mm_cell_middle(scene, cell),
                                     mm_cell_middle(scene, exits[i].cell)};
            if (exits[i].cell > cell && mm_bit(edges, exits[i].edge))
                mm_draw_line(canvas, edge_towards(ends[0], size, ends[1]),
                             edge_towards(ends[1], size, ends[0]));
        }
    }
    for (size_t i = 0; i < mm_end_count(maze); i++) {
        const mm_end end = mm_end_at(maze, i);
        if (end.gap == MM_NO_GAP)
            continue;
        const mm_point center = mm_cell_middle(scene, end.cell);
        const mm_point mouth = mm_in_picture(&scene->layout, mm_gap_mouth(maze, end));
        mm_draw_line(canvas, edge_towards(center, size, mouth),
                     mm_offset(mouth, mm_heading(mouth, center), short_of_gap));
    }
}

static void fill_boxes(const mm_scene *scene, mm_color color, double beyond, mm_canvas *canvas)
{
    const mm_point size = size_of(scene);
    canvas->pen(canvas, (mm_pen){color, MM_FILL, 0});
    for (mm_cell cell = 0; cell < scene->maze->grid.cells; cell++)
        mm_draw_rounded_box(
            canvas, mm_box_grow(mm_box_about(mm_cell_middle(scene, cell), size), beyond, beyond),
            fmax(CORNER * scene->layout.cell + beyond, 0));
}

static void draw_star(const mm_scene *scene, mm_canvas *canvas)
{
    canvas->pen(canvas, (mm_pen){scene->look.ink, MM_FILL, 0});
    mm_trace_usual_mark(false, mm_cell_middle(scene, scene->maze->finish.cell),
                        0.8 * size_of(scene).y, canvas);
}

void mm_draw_boxes(const mm_scene *scene, mm_canvas *canvas)
{
    const double line = scene->layout.thickness;
    const double width = LINK_WIDTH * scene->layout.cell;
    canvas->pen(canvas, (mm_pen){scene->look.ink, MM_SQUARE_TIP, width + 2 * line});
    trace_links(scene, scene->maze->open, width / 2 + 2 * line, canvas);
    canvas->pen(canvas, (mm_pen){mm_scene_paper(scene), MM_SQUARE_TIP, width});
    trace_links(scene, scene->maze->open, width / 2, canvas);
    fill_boxes(scene, scene->look.ink, 0, canvas);
    fill_boxes(scene, mm_scene_paper(scene), -1.5 * line, canvas);
    draw_star(scene, canvas);
}

/* Its boxes are tinted and its links filled, so that it shows without colour. */
void mm_draw_box_route(const mm_scene *scene, mm_canvas *canvas)
{
    const double width = fmax(0.05 * scene->layout.cell, 2 * scene->layout.thickness);
    const mm_point size = size_of(scene);
    const mm_medium *medium = &scene->layout.medium;
    const mm_color tint =
        mm_blend(mm_scene_paper(scene), scene->look.route, medium->gray ? 0.56 : 0.24);
    canvas->pen(canvas,
                (mm_pen){scene->look.route, MM_SQUARE_TIP, LINK_WIDTH * scene->layout.cell});
    trace_links(scene, scene->route.edges, LINK_WIDTH * scene->layout.cell / 2, canvas);
    for (int is_inside = 0; is_inside < 2; is_inside++) {
        const double beyond = (is_inside ? -width : width) / 2;
        canvas->pen(canvas, (mm_pen){is_inside ? tint : scene->look.route, MM_FILL, 0});
        for (mm_route_walk at = mm_route_begin(scene->maze, &scene->route); at.cell != MM_NONE;
             mm_route_step(&at))
            mm_draw_rounded_box(
                canvas,
                mm_box_grow(mm_box_about(mm_cell_middle(scene, at.cell), size), beyond, beyond),
                fmax(CORNER * scene->layout.cell + beyond, 0));
    }
    draw_star(scene, canvas);
}

/* Some text, and the room that it may take. */
typedef struct {
    mm_wording wording;
    mm_box room;
} inscription;

static inscription question_at(const mm_scene *scene, size_t index)
{
    const mm_question *question = &scene->maze->exercise.questions[index];
    const double border = 0.025 * scene->layout.cell + 1.5 * scene->layout.thickness;
    return (inscription){
        mm_wording_of(question, index, false),
        mm_box_grow(mm_box_about(mm_cell_middle(scene, question->cell), size_of(scene)),
                    -1.4 * border, -border)};
}

/* It may nearly fill the gap along its link. */
static inscription answer_at(const mm_scene *scene, size_t index)
{
    const mm_link_label *link = &scene->maze->exercise.links[index];
    const mm_point from = mm_cell_middle(scene, link->cells[0]);
    const mm_point to = mm_cell_middle(scene, link->cells[1]);
    const mm_point box = size_of(scene);
    const double border = 0.09 * scene->layout.cell + 2 * scene->layout.thickness;
    const mm_point room = from.y == to.y
                              ? (mm_point){pitch_of(scene) - box.x - border, box.y}
                              : (mm_point){0.88 * (scene->layout.cell + scene->layout.widening),
                                           scene->layout.cell - box.y - border};
    return (inscription){mm_wording_of(&(mm_question){.text = link->text}, 0, false),
                         mm_box_about(mm_between(from, to, 0.5), room)};
}

typedef inscription inscription_fn(const mm_scene *scene, size_t index);

/* A short sum or number stays on one line. */
static bool fits(const mm_typesetter *setter, const inscription *each, mm_type type)
{
    return mm_text_fits(setter, each->wording.text, type, each->room) &&
           (type.size == mm_least_type(setter) || !mm_keeps_to_one_line(each->wording.text) ||
            mm_text_width(setter, each->wording.text, type) <= mm_box_width(each->room));
}

/* The largest at which they all fit, or 0. */
static double common_size(const mm_scene *scene, const mm_typesetter *setter, inscription_fn *at,
                          size_t count, mm_type type)
{
    type.size = fmax(type.size, mm_least_type(setter));
    for (size_t i = 0; i < count && mm_ok(setter->task); i++) {
        const inscription each = at(scene, i);
        while (!fits(setter, &each, type)) {
            if (type.size == mm_least_type(setter))
                return 0;
            type.size = fmax(0.96 * type.size, mm_least_type(setter));
        }
    }
    return type.size;
}

/* What it will take, about the middle of its room. */
static mm_box place_of(const mm_typesetter *setter, const inscription *each, mm_type type)
{

    return mm_box_about(mm_box_middle(each->room),
                        (mm_point){fmin(mm_text_width(setter, each->wording.text, type) + 0.01,
                                        mm_box_width(each->room)),
                                   mm_text_height(setter, each->wording.text, type, each->room)});
}

static void draw_plate(const mm_scene *scene, const mm_link_label *link, mm_box text, double size,
                       mm_canvas *canvas)
{
    const bool is_on_route =
        scene->route.length &&
        mm_bit(scene->route.edges,
               mm_maze_edge_between(scene->maze, link->cells[0], link->cells[1]));
    const double spare = 0.06 * scene->layout.cell;
    const double line = scene->layout.thickness * (is_on_route ? 1.8 : 1);
    const mm_point least = {fmax(mm_box_width(text) + spare, 1.7 * size),
                            mm_box_height(text) + spare / 3};
    const mm_box plate = mm_box_about(mm_box_middle(text), least);
    const double corner = fmin(0.6 * size, fmin(least.x, least.y) / 2);
    canvas->pen(canvas, (mm_pen){is_on_route ? scene->look.route : scene->look.ink, MM_FILL, 0});
    mm_draw_rounded_box(canvas, mm_box_grow(plate, line, line), corner + line);
    canvas->pen(canvas, (mm_pen){mm_scene_paper(scene), MM_FILL, 0});
    mm_draw_rounded_box(canvas, plate, corner);
}

static void set_in(const mm_typesetter *setter, const inscription *each, mm_type type, mm_box place)
{
    mm_set_text(setter, each->wording.text, type,
                (mm_box){{each->room.low.x, place.low.y}, {each->room.high.x, INFINITY}});
}

/* All of it, or as many of a sentence's first words as fit. Half of a sum would mislead. */
static inscription shortened(const mm_scene *scene, const mm_typesetter *setter, size_t index,
                             mm_type type)
{
    const bool may_cut = is_sentence(scene->maze->exercise.questions[index].text);
    inscription each = question_at(scene, index);
    char *text = each.wording.text;
    while (*text && !mm_text_fits(setter, text, type, each.room)) {
        char *space = strrchr(text, ' ');
        if (may_cut && space && space + sizeof "…" <= text + sizeof each.wording.text)
            memcpy(space, "…", sizeof "…");
        else
            *text = '\0';
    }
    return each;
}

void mm_draw_box_text(const mm_scene *scene, const mm_typesetter *setter, bool may_drop)
{
    const mm_exercise *exercise = &scene->maze->exercise;
    mm_type asking = {MM_BOLD, LARGEST_QUESTION * scene->layout.cell, MM_CENTERED, scene->look.ink};
    mm_type answering = {MM_REGULAR, LARGEST_ANSWER * scene->layout.cell, MM_CENTERED,
                         scene->look.ink};
    asking.size = common_size(scene, setter, question_at, exercise->question_count, asking);
    answering.size = common_size(scene, setter, answer_at, exercise->link_count, answering);
    if (!may_drop && (asking.size == 0 || answering.size == 0))
        (void)mm_refuse_option(setter->task, "size",
                               "the boxes have no room for their text in type of 7 %s: give fewer "
                               "--questions, a smaller --size or shorter answers",
                               scene->layout.medium.kind == MM_PAPER ? "pt" : "px");
    const bool is_cut = asking.size == 0 && may_drop;
    if (is_cut)
        asking = (mm_type){MM_REGULAR, mm_least_type(setter), MM_CENTERED, asking.color};
    for (size_t i = 0; asking.size > 0 && i < exercise->question_count; i++) {
        const inscription question =
            is_cut ? shortened(scene, setter, i, asking) : question_at(scene, i);
        set_in(setter, &question, asking, place_of(setter, &question, asking));
    }
    for (size_t i = 0; answering.size > 0 && i < exercise->link_count; i++) {
        const inscription answer = answer_at(scene, i);
        const mm_box place = place_of(setter, &answer, answering);
        draw_plate(scene, &exercise->links[i], place, answering.size, setter->canvas);
        set_in(setter, &answer, answering, place);
    }
}
