/* A puzzle's size as it was asked for, or as its level, lesson and outline suggest. */
#include "checks.h"
#include "fitting.h"
#include "hidden.h"
#include "roads.h"
#include "sizes.h"
#include "sizing.h"

enum {
    HIDDEN_MARGINS = 8,
    FEWEST_CELLS = 14,

    USUAL_SIZE = 20,
    USUAL_PICTURE_SIZE = 40
};

/* A smooth picture has as many cells as this many squares a side. */
enum { USUAL_PICTURE_SQUARES = 15 };

enum { USUAL_ROADS_CELLS = 110, LEAST_TRACED_CELLS = 24, TRACED_CELLS_A_LEVEL = 4 };

/* As hard as that many squares a side: so about as many cells, in about square proportions. */
static mm_size graded_size(uint32_t squares, const mm_recipe *recipe)
{
    const mm_grid_kind *kind = recipe->kind;
    if (mm_has_rings(kind))
        return (mm_size){(squares + 1) / 2, (squares + 1) / 2};
    const int64_t side = mm_outline_is_whole(&recipe->outline) ? squares : squares * 4 / 3 + 2;
    const int64_t length =
        side * (int64_t)mm_root((uint64_t)(kind->across.step * kind->down.step)) / MM_UNIT;
    return (mm_size){(uint32_t)mm_growth_count(kind->across, length + kind->across.extra / MM_UNIT),
                     (uint32_t)mm_growth_count(kind->down, length)};
}

static mm_size stencil_size(const mm_stencil *stencil, uint32_t graded)
{
    if (stencil->dot_a_cell)
        return (mm_size){stencil->width, stencil->height};
    const uint32_t side =
        MM_MAX(stencil->natural_size ? stencil->natural_size : USUAL_PICTURE_SIZE, 2 * graded);
    return (mm_size){side, side};
}

static mm_size find_size(const mm_recipe *recipe, uint32_t cells, mm_task *task)
{
    const mm_outline *outline = &recipe->outline;
    if (recipe->hidden)
        return mm_hidden_size(recipe->hidden, (uint32_t)mm_root(cells));
    if (outline->silhouette)
        return mm_size_for_cells(outline->silhouette, recipe->kind, cells, task);
    if (outline->stencil && outline->dot_a_cell)
        return stencil_size(outline->stencil, 0);
    const mm_size size = mm_outline_size(outline, recipe->kind, cells, task);
    const uint32_t legible = outline->stencil ? outline->stencil->natural_size * 2 / 5 : 0;
    return (mm_size){MM_MAX(size.cols, legible), MM_MAX(size.rows, legible)};
}

static bool have_one_outline(const mm_recipe *a, const mm_recipe *b)
{
    return a->kind == b->kind && a->hidden == b->hidden && a->outline.shape == b->outline.shape &&
           a->outline.stencil == b->outline.stencil &&
           a->outline.silhouette == b->outline.silhouette &&
           a->outline.is_smooth == b->outline.is_smooth;
}

/* Of their page once that is laid out, or else of their picture, or else as of a page. */
static double aspect_of_place(const mm_sizing *work)
{
    const mm_box space = work->state->standard_space;
    const mm_look *look = work->spec->look;
    if (look->width.unit && look->height.unit)
        return mm_length_in(look->width, 72, look->dpi) / mm_length_in(look->height, 72, look->dpi);
    return mm_box_height(space) > 0 ? mm_box_width(space) / mm_box_height(space) : 0.8;
}

/* At least so many, and as large as they can be in those proportions. */
static mm_size boxes_for(uint32_t cells, double aspect)
{
    mm_size best = {0, 0};
    double least = INFINITY;
    for (uint32_t cols = 3; cols <= MM_MAX(cells / 3, 3); cols++) {
        const uint32_t rows = MM_MAX((cells + cols - 1) / cols, 3);
        const double span =
            fmax((double)mm_growth_length(mm_boxes.across, cols) / MM_UNIT / aspect, rows + 0.5) +
            0.01 * cols * rows;
        best = span < least ? (mm_size){cols, rows} : best;
        least = fmin(least, span);
    }
    return best;
}

static mm_size size_for_cells(const mm_sizing *work, uint32_t cells, mm_task *task)
{
    mm_sizer *sizer = work->sizer;
    const mm_recipe *recipe = &work->spec->recipe;
    mm_size size = {0, 0};
    if (mm_is_all_roads(recipe))
        return mm_roads_frame(cells, aspect_of_place(work), recipe->rule == MM_TRACE);
    if (recipe->kind->has_boxes)
        return boxes_for(cells, aspect_of_place(work));
    mm_worker_lock(work->worker);
    for (size_t i = 0; i < MM_MIN(sizer->known_count, (size_t)MM_KNOWN_SIZES) && !size.cols; i++)
        if (sizer->known[i].cells == cells && have_one_outline(sizer->known[i].recipe, recipe))
            size = sizer->known[i].size;
    mm_worker_unlock(work->worker);
    if (size.cols)
        return size;
    size = find_size(recipe, cells, task);
    mm_worker_lock(work->worker);
    if (mm_ok(task))
        sizer->known[sizer->known_count++ % MM_KNOWN_SIZES] = (mm_known_size){recipe, cells, size};
    mm_worker_unlock(work->worker);
    return size;
}

bool mm_take_size_for(const mm_sizing *work, uint32_t cells, mm_task *task)
{
    const mm_size size = size_for_cells(work, cells, task);
    work->state->cells = cells;
    work->spec->recipe.cols = size.cols;
    work->spec->recipe.rows = size.rows;
    return mm_ok(task);
}

/* A level only makes it larger. Letters get six cells to a stroke, or in a long word as few as
 * four. */
static uint32_t hidden_cells(const mm_stencil *picture, mm_level level)
{
    enum { LEAST_SIDE = 40, SIDE_A_LEVEL = 4, USUAL_SIDE = 60, LONG_WORD = 62 };
    const uint32_t side =
        level ? LEAST_SIDE + SIDE_A_LEVEL * (mm_lesson_level(level) - MM_LEVEL_1) : USUAL_SIDE;
    const uint32_t natural = picture->natural_size;
    const uint32_t legible = MM_MAX(MM_MIN(natural * 6 / 5, (uint32_t)LONG_WORD), natural * 4 / 5);
    const uint32_t longer = MM_MAX(side, legible + HIDDEN_MARGINS);
    return longer * longer;
}

/* The most that it may take. On a page, that leaves cells that a sharp pencil can follow. */
static mm_size photo_bounds(const mm_job *job)
{
    enum { USUAL_SIDE = 128 };
    const double cell = 7.2; /* pt */
    const mm_page_setup *page = &job->page;
    bool is_printed = false;
    for (size_t i = 0; i < job->target_count; i++)
        is_printed |= job->targets[i].format->page_writer && !page->poster_cols;
    const double share = sqrt(MM_MAX(page->per_page, 1));
    return !is_printed
               ? (mm_size){USUAL_SIDE, USUAL_SIDE}
               : (mm_size){
                     (uint32_t)MM_CLAMP((page->paper.x - 90) / cell / share, 20, USUAL_SIDE),
                     (uint32_t)MM_CLAMP((page->paper.y - 190) / cell / share, 20, USUAL_SIDE)};
}

static mm_size usual_size(const mm_sizing *work, mm_task *task)
{
    const mm_recipe *recipe = &work->spec->recipe;
    const uint32_t most = work->state->most_cells;
    const uint32_t graded = work->spec->asked.squares;
    const uint32_t squares = graded ? graded : USUAL_PICTURE_SQUARES;
    uint32_t *cells = &work->state->cells;
    if (recipe->rule == MM_TRACE) {
        *cells = LEAST_TRACED_CELLS +
                 TRACED_CELLS_A_LEVEL * (mm_lesson_level(recipe->level) - MM_LEVEL_1);
        return size_for_cells(work, *cells, task);
    }
    if (mm_is_numbered(recipe->level) || recipe->lesson.kind || recipe->hidden) {
        *cells = most                  ? most
                 : recipe->hidden      ? hidden_cells(recipe->hidden, recipe->level)
                 : recipe->lesson.kind ? mm_lesson_usual_cells(&recipe->lesson, recipe->level)
                                       : mm_level_at(recipe->level)->cells;
        return size_for_cells(work, *cells, task);
    }
    if (recipe->kind->has_roads) {
        *cells = graded ? graded * graded : USUAL_ROADS_CELLS;
        return size_for_cells(work, *cells, task);
    }
    *cells = graded * graded;
    if (recipe->outline.silhouette && (graded || work->spec->asked.is_picture))
        return size_for_cells(work, squares * squares, task);
    return recipe->outline.stencil ? stencil_size(recipe->outline.stencil, graded)
           : graded                ? graded_size(graded, recipe)
                                   : (mm_size){USUAL_SIZE, USUAL_SIZE};
}

/* Given only its rows or columns, a mask has room to spare the other way. */
static mm_size roomy_size(const mm_spec *spec)
{
    const mm_outline *outline = &spec->recipe.outline;
    mm_size size = {spec->asked.size.cols ? spec->asked.size.cols : MM_MAX_SIDE_CELLS,
                    spec->asked.size.rows ? spec->asked.size.rows : MM_MAX_SIDE_CELLS};
    mm_outline_fit(&(mm_outline){outline->shape, .stencil = outline->stencil,
                                 .silhouette = outline->silhouette},
                   spec->recipe.kind, &size.cols, &size.rows);
    return (mm_size){MM_MIN(size.cols + 1, MM_MAX_SIDE_CELLS),
                     MM_MIN(size.rows + 1, MM_MAX_SIDE_CELLS)};
}

static uint32_t count_within(mm_growth growth, double cells)
{
    return (uint32_t)MM_CLAMP((cells * 1e6 - (double)growth.extra + 1) / (double)growth.step, 1,
                              MM_MAX_SIDE_CELLS);
}

/* The nearest, with an even number of rows for hexagons. */
static mm_size size_of_tile(const mm_look *look, const mm_grid_kind *kind)
{
    const double cell =
        look->cell.unit ? fmax(mm_length_in(look->cell, look->dpi, look->dpi), 1) : 20;
    const double width = mm_length_in(look->width, look->dpi, look->dpi);
    const double cols = MM_CLAMP(round(width / cell), 3, MM_MAX_SIDE_CELLS);
    const double rows = mm_length_in(look->height, look->dpi, look->dpi) * cols / width * 1e6 /
                        (double)kind->down.step;
    return (mm_size){(uint32_t)cols,
                     (uint32_t)MM_CLAMP(kind == &mm_hex ? 2 * round(rows / 2) : round(rows), 3,
                                        MM_MAX_SIDE_CELLS)};
}

/* For --size fit. It is the same for every format, since it decides the maze. */
static mm_size size_in_picture(const mm_sizing *work, mm_task *task)
{
    const mm_spec *spec = work->spec;
    const mm_exercise *exercise = work->state->exercise;
    const mm_look *look = spec->look;
    const mm_grid_kind *kind = spec->recipe.kind;
    if (!look->width.unit || !look->height.unit)
        return (void)mm_refuse_option(
                   task, "size",
                   "--size fit needs --width and --height; to fill a page, use --fill"),
               (mm_size){0, 0};
    if (spec->recipe.is_seamless)
        return size_of_tile(look, kind);
    const mm_medium medium = {.kind = spec->asked.fits_on};
    mm_footprint one = {
        spec->recipe.outline.is_smooth && mm_can_be_fitted(kind) ? mm_fitted_kind(kind) : kind,
        {{0, 0}, {1, 1}},
        .woven = spec->recipe.weave > 0};
    mm_make_room_for(&one, exercise);
    mm_layout layout;
    mm_caption caption = {0};
    if (mm_layout_init(&layout, look, &one, &medium, task))
        mm_caption_init(&caption, mm_caption_for(work->sizer->run, spec, exercise), exercise,
                        &layout, look, &one, task);
    mm_caption_free(&caption);
    const mm_point extent =
        mm_extent_within(look, &one, &medium, caption.height + caption.story_height);
    const uint32_t rings =
        (uint32_t)MM_CLAMP(fmin(extent.x, extent.y) / 2 - 1, 1, MM_MAX_SIDE_CELLS);
    return mm_has_rings(kind) ? (mm_size){rings, rings}
                              : (mm_size){count_within(kind->across, extent.x),
                                          count_within(kind->down, extent.y)};
}

/* A photograph is cropped to columns and rows that differ, or to a picture's width and height.
 * Equal ones only bound it, so a square crop is a row short, and its recipe makes it again. */
static mm_size size_of_photo(const mm_sizing *work, mm_task *task)
{
    const mm_look *look = work->spec->look;
    const mm_tones *photo = work->spec->recipe.outline.photo;
    const mm_size asked = work->spec->asked.size;
    if (asked.cols && asked.rows && asked.cols != asked.rows)
        return asked;
    const mm_size most = asked.cols || asked.rows
                             ? (mm_size){asked.cols ? asked.cols : MM_MAX_SIDE_CELLS,
                                         asked.rows ? asked.rows : MM_MAX_SIDE_CELLS}
                             : photo_bounds(&work->sizer->run->job);
    const bool is_framed = look->width.unit && look->height.unit;
    const double ratio = is_framed ? mm_length_in(look->width, look->dpi, look->dpi) /
                                         mm_length_in(look->height, look->dpi, look->dpi)
                                   : (double)photo->width / photo->height;
    const mm_size size =
        look->keeps_cell ? size_in_picture(work, task)
                         : (mm_size){(uint32_t)MM_CLAMP(round(most.rows * ratio), 1, most.cols),
                                     (uint32_t)MM_CLAMP(round(most.cols / ratio), 1, most.rows)};
    return (mm_size){size.cols, size.rows - (is_framed && size.cols == size.rows && size.rows > 1)};
}

/* One that is to fill its place may yet double, unless it has given up all the room that it can. */
static bool sample_lesson(const mm_spec *spec, mm_puzzle_state *state, mm_task *task)
{
    const mm_recipe *recipe = &spec->recipe;
    const uint64_t cells = state->most_cells == mm_fewest_cells(recipe)
                               ? state->most_cells
                               : (uint64_t)recipe->cols * recipe->rows *
                                     (mm_has_rings(recipe->kind) ? 6
                                      : spec->asked.fills        ? 2
                                                                 : 1);
    state->exercise = state->sample = mm_alloc(task, 1, sizeof *state->sample);
    return state->sample &&
           mm_sample_lesson(state->sample, &recipe->lesson, mm_lesson_level(recipe->level),
                            (uint32_t)MM_MIN(cells, MM_MOST_LESSON_CELLS), task);
}

bool mm_take_first_size(const mm_sizing *work, mm_task *task)
{
    static const mm_exercise by_rule[MM_RULES] = {{.rule = MM_NO_RULE}, {.rule = MM_COLLECT},
                                                  {.rule = MM_AVOID},   {.rule = MM_KEYS},
                                                  {.rule = MM_CHOOSE},  {.rule = MM_TRACE}};
    static const mm_exercise shading = {.is_shaded = true};
    mm_spec *spec = work->spec;
    mm_recipe *recipe = &spec->recipe;
    const mm_size asked = spec->asked.size;
    work->state->exercise = spec->saved      ? &spec->saved->exercise
                            : recipe->hidden ? &shading
                                             : &by_rule[recipe->rule];
    if (spec->saved)
        return true;
    if (recipe->outline.photo) {
        const mm_size cropped = size_of_photo(work, task);
        recipe->cols = cropped.cols;
        recipe->rows = cropped.rows;
        return mm_ok(task);
    }
    const mm_size size =
        asked.cols && asked.rows ? asked
        : spec->look->keeps_cell ? size_in_picture(work, task)
        : !mm_has_free_size(spec) && (recipe->outline.stencil || spec->asked.is_picture)
            ? roomy_size(spec)
            : usual_size(work, task);
    recipe->cols = asked.cols ? asked.cols : size.cols;
    recipe->rows = asked.rows ? asked.rows : size.rows;
    return mm_ok(task) && (!recipe->lesson.kind || sample_lesson(spec, work->state, task));
}

/* Squares are the easiest to fit a lesson into. */
uint32_t mm_fewest_cells(const mm_recipe *recipe)
{
    if (recipe->lesson.is_boxed)
        return MM_MAX(mm_lesson_least_cells(&recipe->lesson), 9);
    if (recipe->lesson.kind)
        return mm_lesson_least_cells(&recipe->lesson) * (recipe->kind->is_rectilinear ? 9 : 11) / 8;
    if (!recipe->hidden)
        return FEWEST_CELLS;
    const uint32_t side = MM_MAX(recipe->hidden->natural_size * 7 / 10 + HIDDEN_MARGINS,
                                 recipe->hides_bold_shape ? 24U : 32U);
    return side * side;
}
