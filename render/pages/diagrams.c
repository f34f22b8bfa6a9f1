/* The mazes on a document's pages. */
#include "clues.h"
#include "frame.h"
#include "layers.h"
#include "page.h"
#include "surroundings.h"

#define READABLE_OPENING 1.42 /* pt */
#define LEAST_ROADS_SPACE (40 / 25.4 * 72)

static uint32_t pages_per_puzzle(const mm_page_setup *setup)
{
    return MM_MAX(setup->poster_cols * setup->poster_rows, 1);
}

uint32_t mm_document_diagram_count(const mm_document *document)
{
    return pages_per_puzzle(&document->setup) + (document->setup.answers > 0);
}

mm_diagram mm_document_diagram(const mm_document *document, uint32_t puzzle, uint32_t index)
{
    const mm_placement *placed = document->puzzles[puzzle].placed;
    if (index == pages_per_puzzle(&document->setup))
        return (mm_diagram){MM_ANSWER, placed[MM_ANSWER].page};
    return (mm_diagram){MM_PUZZLE,
                        placed[MM_PUZZLE].page + index * (document->setup.single_sided ? 2 : 1)};
}

static mm_medium medium_for(const mm_document *document, const mm_puzzle *puzzle, mm_role role)
{
    const mm_placement *placed = &puzzle->placed[role];
    const bool pressed = document->setup.press != NULL;
    return (mm_medium){MM_PAPER,
                       placed->space,
                       pressed ? MM_THINNEST_LINE : 0,
                       pressed,
                       pressed && document->setup.stock != MM_COLOR_STOCK,
                       placed->shares_page,
                       role == MM_ANSWER,
                       pressed ? mm_lightest_tint(document->setup.press) : 255,
                       document->setup.is_large_print,
                       role == MM_PUZZLE ? puzzle->standard_space : (mm_box){.low = {0, 0}},
                       placed->frame,
                       placed->bleeds};
}

/* Lengths that the user gave are the puzzle's; its answer is simply as large as fits. */
static mm_look look_for(const mm_puzzle *puzzle, mm_role role)
{
    mm_look look = *puzzle->look;
    look.solution = puzzle->shows_route;
    if (role == MM_ANSWER) {
        look.solution = true;
        look.fill.alpha = 0;
        look.cell = look.thickness = look.width = look.height = (mm_length){0, MM_UNSET};
    }
    return look;
}

mm_layout mm_document_try_layout(const mm_document *document, uint32_t puzzle, mm_box space,
                                 const mm_footprint *footprint, const mm_maze *maze, mm_task *task)
{
    const mm_look *look = document->puzzles[puzzle].look;
    mm_medium medium = medium_for(document, &document->puzzles[puzzle], MM_PUZZLE);
    medium.space =
        maze || footprint->kind->has_roads ? space : mm_space_between_pictures(space, look);
    mm_task trial = mm_trial_of(task);
    mm_scene scene = {.maze = NULL};
    if (maze)
        mm_scene_lay_out(&scene, maze, look, &medium, NULL, &trial);
    else
        mm_layout_init(&scene.layout, look, footprint, &medium, &trial);
    mm_end_trial(task, &trial);
    mm_scene_free(&scene);
    return scene.layout;
}

static void warn_of_fineness(const mm_layout *layout, mm_role role, const mm_task *task)
{
    if (role == MM_PUZZLE && layout->corridor < MM_PENCIL_CORRIDOR)
        mm_warn_of(task, "size",
                   "corridors of under 2 mm are too narrow for a pencil: use a smaller --size, "
                   "larger --paper, fewer to a page or --poster");
    if (role == MM_ANSWER && layout->opening < READABLE_OPENING)
        mm_warn_of(
            task, "answers",
            "some answers are too fine to read, with openings of under 0.5 mm: lower --answers, "
            "or use a smaller --size or larger --paper");
}

bool mm_document_check(const mm_document *document, uint32_t puzzle, const mm_footprint *footprint,
                       mm_task *task)
{
    const mm_puzzle *checked = &document->puzzles[puzzle];
    const size_t roles = document->setup.answers && checked->original == puzzle ? MM_ROLES : 1;
    mm_layout layouts[MM_ROLES];
    if (document->setup.poster_cols && checked->exercise->question_count)
        return mm_refuse_option(task, "poster",
                                "a --poster has no room for the questions of a --quiz");
    const mm_box space = checked->placed[MM_PUZZLE].space;
    if (footprint->kind->has_roads &&
        fmin(mm_box_width(space), mm_box_height(space)) < LEAST_ROADS_SPACE)
        return mm_refuse_option(task, "per-page",
                                "the page has too little room for roads, which need 40 mm each "
                                "way: use larger --paper or fewer to a page");
    for (mm_role role = MM_PUZZLE; role < roles; role++) {
        const mm_look look = look_for(checked, role);
        const mm_medium medium = medium_for(document, checked, role);
        if (!mm_layout_init(&layouts[role], &look, footprint, &medium, task)) {
            if (role == MM_ANSWER)
                mm_locate_error(task, "with --answers %u", document->setup.answers);
            return false;
        }
    }
    for (mm_role role = MM_PUZZLE; role < roles; role++)
        warn_of_fineness(&layouts[role], role, task);
    const mm_point corner = layouts[MM_PUZZLE].box.low;
    const mm_box slot = checked->placed[MM_PUZZLE].slot;
    if (corner.x > slot.high.x || corner.y > slot.high.y)
        mm_warn_of(task, "poster",
                   "some pages of the --poster are empty: use fewer, or add --fill");
    return true;
}

static mm_box clipped(mm_box box, mm_box limit)
{
    return (mm_box){{fmax(box.low.x, limit.low.x), fmax(box.low.y, limit.low.y)},
                    {fmin(box.high.x, limit.high.x), fmin(box.high.y, limit.high.y)}};
}

static void draw_background(const mm_scene *scene, mm_canvas *canvas)
{
    const mm_color color = scene->look.background;
    const mm_layout *layout = &scene->layout;
    if (!color.alpha || mm_same_color(color, MM_WHITE) ||
        (scene->landscape.scenery && mm_scene_art(scene) != MM_LINE_ART))
        return;
    canvas->pen(canvas, (mm_pen){color, MM_FILL, 0});
    mm_draw_box(canvas, clipped(mm_box_grow(layout->box, layout->room, layout->room),
                                layout->medium.space));
}

static void warn_of_coarse_pictures(const mm_scene *scene, const mm_task *task)
{
    for (size_t end = 0; end < 2 && scene->layout.medium.is_for_press; end++) {
        const mm_end_picture *placed = &scene->ends[end];
        const double inches = mm_box_width(placed->box) * scene->layout.cell / 72;
        if (placed->picture && placed->picture->image.pixels &&
            placed->picture->image.width < 300 * inches)
            mm_warn_of(task, end ? "finish-picture" : "start-picture",
                       "a --%s-picture of %u x %u px prints at under the 300 dpi that a press asks "
                       "for: give one of %.0f px across or more, or an SVG",
                       end ? "finish" : "start", placed->picture->image.width,
                       placed->picture->image.height, 100 * ceil(3 * inches));
    }
}

static void draw_exercise(const mm_document *document, uint32_t puzzle, mm_diagram diagram,
                          const mm_scene *scene, mm_canvas *canvas, mm_box window, mm_task *task)
{
    mm_page_context context = mm_page_open(document, diagram.page, canvas, task);
    context.setter.fonts = mm_fonts_share(document->font_files, task);
    if (!context.setter.fonts)
        return;
    const mm_icons icons = mm_scene_icons(scene, document->setup.style->ink, MM_WHITE);
    context.setter.icons = &icons.set;
    context.setter.stacks_fractions = !document->setup.is_large_print; /* their figures are small */
    mm_draw_clues(scene, &context.setter, window,
                  diagram.role == MM_ANSWER ? mm_least_type(&context.setter) : 0);
    mm_draw_page_prompt(&context, &document->puzzles[puzzle], diagram.role, &scene->maze->exercise);
    mm_fonts_close(context.setter.fonts);
}

/* Without a canvas it is only tried, and so needs no scenery. */
bool mm_document_draw_diagram(mm_document *document, uint32_t puzzle, mm_diagram diagram,
                              const mm_maze *maze, mm_solutions *solutions, mm_canvas *canvas,
                              mm_task *task)
{
    mm_canvas nowhere = mm_null_canvas();
    const bool has_scenery = canvas && diagram.role == MM_PUZZLE;
    canvas = canvas ? canvas : &nowhere;
    if (diagram.role == MM_ANSWER && document->puzzles[puzzle].original != puzzle)
        return true;
    mm_placement *placed = &document->puzzles[puzzle].placed[diagram.role];
    const mm_look look = look_for(&document->puzzles[puzzle], diagram.role);
    mm_medium medium = medium_for(document, &document->puzzles[puzzle], diagram.role);
    mm_box window = mm_box_width(placed->frame) > 0 ? placed->frame : placed->space;
    if (document->pages[diagram.page].kind == MM_POSTER_PAGE) {
        const mm_poster_view view = mm_poster_view_of(document, placed, diagram.page);
        medium.space = view.space;
        window = view.window;
        canvas->pen(canvas, (mm_pen){.tip = MM_CLIP});
        mm_draw_box(canvas, window);
    }
    const char *const signs[] = {mm_label(document->setup.labels, "start"),
                                 mm_label(document->setup.labels, "finish")};
    mm_scene scene;
    if (mm_scene_init(&scene, maze, &look, &medium, solutions, task) &&
        (!has_scenery || mm_scene_add_scenery(&scene, signs, task))) {
        placed->drawn = scene.landscape.scenery
                            ? medium.space
                            : mm_box_grow(scene.layout.box, 0, scene.layout.room);
        if (diagram.role == MM_PUZZLE)
            document->puzzles[puzzle].icons =
                mm_scene_icons(&scene, document->setup.style->ink, MM_WHITE);
        warn_of_coarse_pictures(&scene, task);
        draw_background(&scene, canvas);
        if (mm_scene_draw(&scene, canvas, window, task) && mm_has_text_within(&scene))
            draw_exercise(document, puzzle, diagram, &scene, canvas, window, task);
    }
    mm_scene_free(&scene);
    return mm_ok(task);
}

bool mm_document_try_maze(mm_document *document, uint32_t puzzle, const mm_maze *maze,
                          mm_task *task)
{
    const mm_diagram diagrams[] = {
        mm_document_diagram(document, puzzle, 0),
        mm_document_diagram(document, puzzle, pages_per_puzzle(&document->setup))};
    for (size_t i = 0; i < (document->setup.answers ? 2U : 1U) && mm_ok(task); i++)
        mm_document_draw_diagram(document, puzzle, diagrams[i], maze, NULL, NULL, task);
    return mm_ok(task);
}
