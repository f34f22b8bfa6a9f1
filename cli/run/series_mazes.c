/* From an entry's place in its series to its recipe, and so to its maze. */
#include "fitting.h"
#include "recipe.h"
#include "series.h"
#include "sizing.h"

enum { USUAL_SIZE = 20, USUAL_PICTURE_SIZE = 40 };

/* A smooth picture has as many cells as this many squares a side. */
enum { USUAL_PICTURE_SQUARES = 15 };

enum { FEWEST_SMOOTH_CELLS = 10 };

/* Where an entry stands in the stretch over which a range rises. */
typedef struct {
    uint32_t index, count;
} rank;

static rank rank_of(const mm_series *series, uint32_t index, bool within_section)
{
    const mm_section *section = series->entries[index].section;
    return within_section ? (rank){index - section->first, section->count}
                          : (rank){index, series->count};
}

static uint32_t between(uint32_t first, uint32_t last, rank at)
{
    const uint64_t steps = MM_MAX(at.count - 1, 1);
    return (uint32_t)((first * (steps - at.index) + (uint64_t)last * at.index + steps / 2) / steps);
}

/* Each level gets an equal share; with too few puzzles for that, the two ends come first. */
static mm_level level_at(const unsigned levels[2], rank at)
{
    const uint32_t span = levels[1] - levels[0] + 1;
    return at.count < span ? between(levels[0], levels[1], at)
                           : levels[0] + at.index * span / at.count;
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

/* A frame in which the silhouette has about as many cells as that many squares a side. */
static mm_size fitted_size(mm_series *series, uint32_t index, uint32_t squares, mm_task *task)
{
    mm_entry *entry = &series->entries[index];
    const mm_grid_kind *kind = mm_grid_kind_at(entry->section->row->settings.grid);
    const bool is_as_before = index > entry->section->first && entry[-1].squares == squares;
    entry->squares = squares;
    entry->fitted =
        is_as_before ? entry[-1].fitted
                     : mm_size_for_cells(entry->section->silhouette, kind, squares * squares, task);
    return entry->fitted;
}

static mm_size usual_size(mm_series *series, uint32_t index, uint32_t graded, mm_task *task)
{
    const mm_section *section = series->entries[index].section;
    const mm_settings *settings = &section->row->settings;
    if (section->silhouette && !settings->given[MM_OPT_SIZE] &&
        (graded || settings->shape == MM_SHAPE_PICTURE))
        return fitted_size(series, index, graded ? graded : USUAL_PICTURE_SQUARES, task);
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

static bool apply_given_size(mm_entry *entry, rank at, mm_task *task)
{
    const mm_settings *settings = &entry->section->row->settings;
    const mm_size *sizes = settings->sizes;
    const bool rings = mm_has_rings(mm_grid_kind_at(settings->grid));
    if (settings->given[MM_OPT_SIZE]) {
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

bool mm_series_grade(mm_series *series, uint32_t index, mm_task *task)
{
    static const unsigned all_levels[] = {MM_EASY, MM_EXPERT};
    mm_entry *entry = &series->entries[index];
    const mm_section *section = entry->section;
    const mm_settings *settings = &section->row->settings;
    if (section->saved) {
        entry->level = mm_level_named(mm_pairs_get(&section->saved->record, "difficulty"));
        return true;
    }
    const bool books_own_choice = series->is_book && !mm_settings_give_size(settings);
    const unsigned *levels =
        books_own_choice && !settings->given[MM_OPT_DIFFICULTY] ? all_levels : settings->levels;
    const rank at = rank_of(series, index, section->row->own_levels);
    entry->level = level_at(levels, at);
    const uint32_t graded =
        entry->level ? between(mm_level_at(levels[0])->size, mm_level_at(levels[1])->size, at) : 0;
    entry->size = usual_size(series, index, graded, task);
    entry->fills = (settings->given[MM_OPT_FILL] ? settings->fill : books_own_choice) &&
                   mm_settings_can_fill(settings);
    return mm_ok(task) &&
           apply_given_size(entry, rank_of(series, index, section->row->own_sizes), task);
}

/* A row with a seed of its own and one puzzle is that very maze, so a seed can be reused. */
static uint64_t seed_of(const mm_series *series, uint32_t index)
{
    const mm_entry *entry = &series->entries[index];
    const mm_plan_row *row = entry->section->row;
    const rank at = rank_of(series, index, row->own_seed);
    if (!series->derives_seeds || (row->own_seed && at.count == 1 && entry->attempt == 0))
        return row->settings.seed;
    return mm_hash(mm_random_stream(row->settings.seed, MM_STREAM_SERIES, at.index).state,
                   entry->attempt) >>
           16;
}

const char *mm_series_seed_text(const mm_series *series, uint32_t index,
                                char digits[MM_NUMBER_SIZE])
{
    const mm_maze *saved = series->entries[index].section->saved;
    if (saved)
        return mm_pairs_get(&saved->record, "seed");
    *mm_put_unsigned(digits, seed_of(series, index)) = '\0';
    return digits;
}

mm_recipe mm_series_recipe(const mm_series *series, uint32_t index)
{
    const mm_entry *entry = &series->entries[index];
    const mm_settings *settings = mm_series_settings(series, index);
    const mm_stencil *stencil = entry->section->stencil;
    const bool is_chosen = settings->given[MM_OPT_ALGORITHM] || settings->no_shuffle;
    const mm_grid_kind *kind = mm_grid_kind_at(settings->grid);
    const mm_shape *shape =
        mm_shape_at(stencil || entry->section->silhouette ? 0 : settings->shape);
    const bool smooth = mm_settings_are_smooth(settings);
    const bool already_round = mm_has_rings(kind) && strcmp(shape->name, "circle") == 0;
    return (mm_recipe){
        .kind = kind,
        .cols = entry->size.cols,
        .rows = entry->size.rows,
        .outline = {already_round ? mm_shape_at(0) : shape, stencil,
                    stencil && stencil->dot_a_cell && !smooth, smooth, entry->section->silhouette},
        .algorithm = is_chosen ? mm_algorithm_at(settings->algorithm)
                               : mm_usual_algorithm(kind, smooth, entry->level),
        .unshuffled = settings->no_shuffle,
        .level = entry->level,
        .ends = settings->ends,
        .wants_room = {entry->section->look.pictures[0], entry->section->look.pictures[1]},
        .braid = settings->braid,
        .weave = settings->weave,
        .seed = seed_of(series, index)};
}

static void remark_on_outline(const mm_maze *maze, const mm_stencil *stencil, uint32_t specks,
                              const mm_task *task)
{
    if (specks > 0)
        mm_warn(task, "dropped %u speck%s from the mask, too small to hold any maze", specks,
                specks > 1 ? "s" : "");
    if (MM_MAX(maze->grid.cols, maze->grid.rows) < stencil->natural_size / 3)
        mm_warn(task, "at this size the letters' strokes are under 2 cells wide: try --size %u",
                stencil->natural_size);
}

mm_maze *mm_series_generate(const mm_series *series, uint32_t index, mm_task *task)
{
    const mm_entry *entry = &series->entries[index];
    const mm_recipe recipe = mm_series_recipe(series, index);
    uint32_t specks = 0;
    mm_maze *maze = mm_generate(&recipe, &specks, task);
    if (!maze ||
        !mm_record_recipe(&maze->record, mm_series_settings(series, index), &recipe, task)) {
        mm_maze_free(maze);
        return NULL;
    }
    if (entry->section->silhouette && maze->cells < FEWEST_SMOOTH_CELLS)
        mm_warn(task, "at this size the outline holds fewer than %d cells: give a larger --size",
                FEWEST_SMOOTH_CELLS);
    if (entry->section->stencil && !recipe.outline.is_smooth && index == entry->section->first)
        remark_on_outline(maze, entry->section->stencil, specks, task);
    return maze;
}

static bool is_moved(mm_place place, mm_place_kind usual)
{
    return place.given && place.kind != usual;
}

bool mm_series_forecast(const mm_series *series, uint32_t index, mm_forecast *forecast,
                        mm_task *task)
{
    const mm_caption_request caption = {mm_series_settings(series, index)->given[MM_OPT_CAPTION],
                                        series->font};
    const mm_maze *saved = series->entries[index].section->saved;
    const mm_look *look = &series->entries[index].section->look;
    if (saved) {
        const bool moved = saved->start.cell != 0 || saved->finish.cell != saved->grid.cells - 1;
        *forecast = (mm_forecast){
            saved->grid, saved->inside != NULL, moved, mm_maze_footprint(saved), look, caption};
        return true;
    }
    const mm_recipe recipe = mm_series_recipe(series, index);
    mm_grid grid;
    if (!mm_recipe_grid(&recipe, &grid, task))
        return false;
    mm_footprint footprint = mm_grid_footprint(&grid, recipe.weave > 0);
    if (recipe.outline.is_smooth)
        footprint.kind = grid.kind = mm_fitted_kind(grid.kind);
    const bool moved =
        is_moved(recipe.ends.start, MM_TOP_LEFT) || is_moved(recipe.ends.finish, MM_BOTTOM_RIGHT);
    *forecast =
        (mm_forecast){grid, !mm_outline_is_whole(&recipe.outline), moved, footprint, look, caption};
    return true;
}
