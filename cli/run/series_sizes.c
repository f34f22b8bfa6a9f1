/* An entry's level and size. */
#include "fitting.h"
#include "hidden.h"
#include "pool.h"
#include "series.h"
#include "sizing.h"

enum { HIDDEN_MARGINS = 8, FEWEST_CELLS = 14, USUAL_SIZE = 20, USUAL_PICTURE_SIZE = 40 };

/* A smooth picture has as many cells as this many squares a side. */
enum { USUAL_PICTURE_SQUARES = 15 };

static uint32_t between(uint32_t first, uint32_t last, mm_rank at)
{
    const uint64_t steps = MM_MAX(at.count - 1, 1);
    return (uint32_t)((first * (steps - at.index) + (uint64_t)last * at.index + steps / 2) / steps);
}

/* Each level or age gets an equal share; with too few puzzles for that, the two ends come first. */
static unsigned step_at(const unsigned range[2], mm_rank at)
{
    const uint32_t span = range[1] - range[0] + 1;
    return at.count < span ? between(range[0], range[1], at)
                           : range[0] + at.index * span / at.count;
}

/* As hard as that many squares a side: so about as many cells, in about square proportions. */
static mm_size graded_size(uint32_t squares, const mm_settings *settings)
{
    const mm_grid_kind *kind = mm_grid_kind_at(settings->grid);
    if (mm_has_rings(kind))
        return (mm_size){(squares + 1) / 2, (squares + 1) / 2};
    const int64_t side = settings->shape > 0 ? squares * 4 / 3 + 2 : squares;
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

static mm_size find_size(const mm_section *section, uint32_t cells, mm_task *task)
{
    const mm_grid_kind *kind = mm_grid_kind_at(section->row->settings.grid);
    const mm_outline outline = mm_section_outline(section);
    if (section->hidden)
        return mm_hidden_size(section->hidden, (uint32_t)mm_root(cells));
    if (section->silhouette)
        return mm_size_for_cells(section->silhouette, kind, cells, task);
    if (outline.dot_a_cell)
        return stencil_size(section->stencil, 0);
    const mm_size size = mm_outline_size(&outline, kind, cells, task);
    const uint32_t legible = section->stencil ? section->stencil->natural_size * 2 / 5 : 0;
    return (mm_size){MM_MAX(size.cols, legible), MM_MAX(size.rows, legible)};
}

static bool have_one_outline(const mm_section *a, const mm_section *b)
{
    return a->stencil == b->stencil && a->silhouette == b->silhouette && a->hidden == b->hidden &&
           a->row->settings.grid == b->row->settings.grid &&
           a->row->settings.shape == b->row->settings.shape;
}

static const mm_known_size *find_known(const mm_series *series, const mm_section *section,
                                       uint32_t cells)
{
    for (const mm_known_size *known = series->known_sizes;
         known < series->known_sizes + MM_KNOWN_SIZES; known++)
        if (known->section && known->cells == cells && have_one_outline(known->section, section))
            return known;
    return NULL;
}

/* At which the section's outline has about that many cells. */
static mm_size size_for_cells(mm_series *series, const mm_section *section, uint32_t cells,
                              mm_task *task)
{
    const mm_known_size *found = find_known(series, section, cells);
    if (found)
        return found->size;
    mm_known_size *known = series->known_sizes;
    memmove(known + 1, known, sizeof series->known_sizes - sizeof *known);
    *known = (mm_known_size){section, cells, find_size(section, cells, task)};
    return known->size;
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

static uint32_t side_of(mm_level level)
{
    return (uint32_t)mm_root(mm_level_at(level)->cells);
}

/* Named levels rise smoothly through a set, by the side of a square of as many cells. */
static mm_size usual_size(mm_series *series, mm_entry *entry, const unsigned levels[2], mm_rank at,
                          mm_task *task)
{
    const mm_section *section = entry->section;
    const mm_settings *settings = &section->row->settings;
    if (mm_is_numbered(entry->level) || section->lesson.kind || section->hidden) {
        entry->cells = section->hidden ? hidden_cells(section->hidden, entry->level)
                       : section->lesson.kind
                           ? mm_lesson_usual_cells(&section->lesson, entry->level)
                           : mm_level_at(entry->level)->cells;
        return settings->given[MM_OPT_SIZE] ? settings->sizes[0]
                                            : size_for_cells(series, section, entry->cells, task);
    }
    const uint32_t graded = entry->level ? between(side_of(levels[0]), side_of(levels[1]), at) : 0;
    const uint32_t squares = graded ? graded : USUAL_PICTURE_SQUARES;
    entry->cells = graded * graded;
    if (section->silhouette && !settings->given[MM_OPT_SIZE] &&
        (graded || settings->shape == MM_SHAPE_PICTURE))
        return size_for_cells(series, section, squares * squares, task);
    return section->stencil ? stencil_size(section->stencil, graded)
           : graded         ? graded_size(graded, settings)
                            : (mm_size){USUAL_SIZE, USUAL_SIZE};
}

/* Given only its rows or columns, a mask has room to spare the other way. */
static mm_size roomy_size(const mm_section *section, const mm_settings *settings)
{
    mm_size size = {settings->given[MM_OPT_COLS] ? settings->cols : MM_MAX_SIDE_CELLS,
                    settings->given[MM_OPT_ROWS] ? settings->rows : MM_MAX_SIDE_CELLS};
    mm_outline_fit(&(mm_outline){.stencil = section->stencil, .silhouette = section->silhouette},
                   mm_grid_kind_at(settings->grid), &size.cols, &size.rows);
    return (mm_size){MM_MIN(size.cols + 1, MM_MAX_SIDE_CELLS),
                     MM_MIN(size.rows + 1, MM_MAX_SIDE_CELLS)};
}

static uint32_t count_within(mm_growth growth, double cells)
{
    return (uint32_t)MM_CLAMP((cells * 1e6 - (double)growth.extra + 1) / (double)growth.step, 1,
                              MM_MAX_SIDE_CELLS);
}

/* The same for every format, since it decides the maze: in whole pixels, unless the cell is given
 * for paper. */
static bool fit_size(const mm_series *series, mm_entry *entry, mm_task *task)
{
    const mm_settings *settings = &entry->section->row->settings;
    const mm_look *look = &entry->section->look;
    const mm_grid_kind *kind = mm_grid_kind_at(settings->grid);
    if (!look->width.unit || !look->height.unit)
        return mm_refuse(task, "--size fit needs --width and --height; to fill a page, use --fill");
    const mm_medium medium = {
        .kind = look->cell.unit > MM_PX && !settings->given[MM_OPT_DPI] ? MM_SCREEN : MM_PIXELS};
    const mm_footprint one = {
        mm_settings_are_smooth(settings) && mm_can_be_fitted(kind) ? mm_fitted_kind(kind) : kind,
        {{0, 0}, {1, 1}},
        .woven = settings->weave > 0};
    mm_layout layout;
    mm_caption caption = {0};
    if (mm_layout_init(&layout, look, &one, &medium, task))
        mm_caption_init(&caption,
                        (mm_caption_request){settings->given[MM_OPT_CAPTION], series->font_files},
                        &(mm_exercise){0}, &layout, look, &one, task);
    mm_caption_free(&caption);
    const mm_point extent = mm_extent_within(look, &one, &medium, caption.height);
    const uint32_t rings =
        (uint32_t)MM_CLAMP(fmin(extent.x, extent.y) / 2 - 1, 1, MM_MAX_SIDE_CELLS);
    entry->size = mm_has_rings(kind) ? (mm_size){rings, rings}
                                     : (mm_size){count_within(kind->across, extent.x),
                                                 count_within(kind->down, extent.y)};
    return mm_ok(task);
}

static bool apply_given_size(const mm_series *series, mm_entry *entry, mm_rank at, mm_task *task)
{
    const mm_settings *settings = &entry->section->row->settings;
    const mm_size *sizes = settings->sizes;
    const bool rings = mm_has_rings(mm_grid_kind_at(settings->grid));
    if (settings->look.keeps_cell) {
        if (!fit_size(series, entry, task))
            return false;
    } else if (settings->given[MM_OPT_SIZE]) {
        entry->size = (mm_size){between(sizes[0].cols, sizes[1].cols, at),
                                between(sizes[0].rows, sizes[1].rows, at)};
        if (rings && entry->size.cols != entry->size.rows)
            return mm_refuse(task, "--size is one number on the polar grid: the rings");
    } else if ((entry->section->stencil || settings->shape == MM_SHAPE_PICTURE) &&
               mm_settings_give_size(settings)) {
        entry->size = roomy_size(entry->section, settings);
    }
    entry->size.rows = settings->given[MM_OPT_ROWS] ? settings->rows : entry->size.rows;
    entry->size.cols = settings->given[MM_OPT_COLS] && !rings ? settings->cols : entry->size.cols;
    return true;
}

static bool is_books_own_choice(const mm_series *series, const mm_section *section)
{
    return series->is_book && !mm_settings_give_size(&section->row->settings) &&
           !section->row->fingerprint;
}

/* Sets the entry's age and level, and returns the range of levels that it is in. */
static const unsigned *choose_level(mm_series *series, uint32_t index)
{
    static const unsigned all_levels[][2] = {{MM_EASY, MM_EXPERT},
                                             {MM_LEVEL_1 + 1, MM_LEVEL_1 + 7}};
    mm_entry *entry = &series->entries[index];
    const mm_plan_row *row = entry->section->row;
    const mm_settings *settings = &row->settings;
    const unsigned *levels =
        is_books_own_choice(series, entry->section) && !settings->given[MM_OPT_DIFFICULTY]
            ? all_levels[series->is_designed]
            : settings->levels;
    entry->age = settings->given[MM_OPT_AGE]
                     ? step_at(settings->ages, mm_series_rank(series, index, row->own_ages))
                     : 0;
    entry->level = entry->age && !settings->given[MM_OPT_DIFFICULTY]
                       ? mm_needs_at(entry->age).level
                       : step_at(levels, mm_series_rank(series, index, row->own_levels));
    return levels;
}

static bool find_listed_size(mm_worker *worker, void *context)
{
    mm_known_size *wanted = (mm_known_size *)context + worker->piece;
    wanted->size = find_size(wanted->section, wanted->cells, &worker->task);
    return mm_ok(&worker->task);
}

bool mm_series_size_smooth_outlines(mm_series *series, mm_task *task)
{
    size_t count = 0;
    for (uint32_t index = 0; index < series->count && count < MM_KNOWN_SIZES; index++) {
        const mm_entry *entry = &series->entries[index];
        const mm_section *section = entry->section;
        if (!section->silhouette || section->saved || section->lesson.kind || entry->is_sketch ||
            section->row->settings.given[MM_OPT_SIZE])
            continue;
        choose_level(series, index);
        if (mm_is_numbered(entry->level) &&
            !find_known(series, section, mm_level_at(entry->level)->cells))
            series->known_sizes[count++] =
                (mm_known_size){section, .cells = mm_level_at(entry->level)->cells};
    }
    return count == 0 || mm_pool_run(task, "sizing", count, find_listed_size, series->known_sizes);
}

bool mm_series_grade(mm_series *series, uint32_t index, mm_task *task)
{
    mm_entry *entry = &series->entries[index];
    const mm_section *section = entry->section;
    const mm_settings *settings = &section->row->settings;
    if (section->saved) {
        entry->level = mm_level_named(mm_pairs_get(&section->saved->record, "difficulty"));
        return true;
    }
    const unsigned *levels = choose_level(series, index);
    const mm_rank at = mm_series_rank(series, index, section->row->own_levels);
    if (entry->is_sketch) {
        entry->size =
            settings->sizes[0].cols ? settings->sizes[0] : (mm_size){USUAL_SIZE, USUAL_SIZE};
        return true;
    }
    entry->size = usual_size(series, entry, levels, at, task);
    entry->cells = mm_settings_give_size(settings) ? 0 : entry->cells;
    entry->fills =
        (settings->given[MM_OPT_FILL] ? settings->fill : is_books_own_choice(series, section)) &&
        mm_settings_can_fill(settings) && !section->row->fingerprint;
    return mm_ok(task) &&
           apply_given_size(series, entry, mm_series_rank(series, index, section->row->own_sizes),
                            task);
}

/* Squares are the easiest to fit a lesson into. */
static uint32_t fewest_cells(const mm_section *section)
{
    if (section->lesson.kind)
        return mm_lesson_least_cells(&section->lesson) *
               (mm_grid_kind_at(section->row->settings.grid)->is_rectilinear ? 9 : 11) / 8;
    if (!section->hidden)
        return FEWEST_CELLS;
    const uint32_t side = MM_MAX(section->hidden->natural_size * 7 / 10 + HIDDEN_MARGINS, 32);
    return side * side;
}

bool mm_series_coarsen(mm_series *series, uint32_t index, double growth, mm_task *task)
{
    mm_entry *entry = &series->entries[index];
    const uint32_t fewest = fewest_cells(entry->section);
    if (entry->cells <= fewest)
        return false;
    const double share = fmin(1 / (growth * growth), 0.9);
    entry->cells = MM_MAX((uint32_t)(entry->cells * share), fewest);
    entry->size = size_for_cells(series, entry->section, entry->cells, task);
    return mm_ok(task);
}
