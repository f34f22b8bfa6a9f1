/* From an entry's place in its series to its recipe, and so to its maze. */
#include "clue_lines.h"
#include "fitting.h"
#include "recipe.h"
#include "series.h"

enum { FEWEST_SMOOTH_CELLS = 10 };

/* A row with a seed of its own and one puzzle is that very maze, so a seed can be reused. */
static uint64_t seed_of(const mm_series *series, uint32_t index)
{
    index = series->entries[index].original;
    const mm_entry *entry = &series->entries[index];
    const mm_plan_row *row = entry->section->row;
    const mm_rank at = mm_series_rank(series, index, row->own_seed);
    if ((!series->derives_seeds || (row->own_seed && at.count == 1)) &&
        entry->attempt + entry->redone == 0)
        return row->settings.seed;
    return mm_hash(mm_random_stream(row->settings.seed, MM_STREAM_SERIES, at.index).state,
                   entry->attempt + ((uint64_t)entry->redone << 32)) >>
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

mm_outline mm_section_outline(const mm_section *section)
{
    const mm_settings *settings = &section->row->settings;
    const mm_stencil *stencil = section->stencil;
    const mm_shape *shape = mm_shape_at(stencil || section->silhouette ? 0 : settings->shape);
    const bool smooth = mm_settings_are_smooth(settings);
    const bool already_round =
        mm_has_rings(mm_grid_kind_at(settings->grid)) && strcmp(shape->name, "circle") == 0;
    return (mm_outline){already_round ? mm_shape_at(0) : shape, stencil,
                        stencil && stencil->dot_a_cell && !smooth, smooth, section->silhouette};
}

mm_recipe mm_series_recipe(const mm_series *series, uint32_t index)
{
    const mm_entry *entry = &series->entries[index];
    const mm_settings *settings = mm_series_settings(series, index);
    const mm_grid_kind *kind = mm_grid_kind_at(settings->grid);
    const mm_outline outline = mm_section_outline(entry->section);
    return (mm_recipe){
        .kind = kind,
        .cols = entry->size.cols,
        .rows = entry->size.rows,
        .outline = outline,
        .algorithm = mm_settings_algorithm(settings, entry->level),
        .unshuffled = settings->no_shuffle,
        .level = entry->level,
        .ends = settings->ends,
        .wants_room = {entry->section->look.pictures[0], entry->section->look.pictures[1]},
        .braid = settings->braid,
        .weave = settings->weave,
        .hidden = entry->section->hidden,
        .lesson = entry->section->lesson,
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

/* NULL unless one is kept for that seed and the entry's size. Only one thread makes an entry. */
static mm_maze *take_blank(mm_entry *entry, uint64_t seed)
{
    mm_maze *blank = entry->blank;
    if (entry->tried.seed != seed || entry->tried.size.cols != entry->size.cols ||
        entry->tried.size.rows != entry->size.rows)
        return NULL;
    entry->blank = NULL;
    return blank;
}

mm_maze *mm_series_generate(const mm_series *series, uint32_t index, mm_task *task)
{
    const mm_entry *entry = &series->entries[index];
    const mm_recipe recipe = mm_series_recipe(series, index);
    uint32_t specks = 0;
    mm_maze *blank = take_blank(&series->entries[index], recipe.seed);
    mm_maze *maze =
        blank ? mm_carve_blank(blank, &recipe, task) : mm_generate(&recipe, &specks, task);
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
                                        series->font_files};
    const mm_maze *saved = series->entries[index].section->saved;
    const mm_look *look = &series->entries[index].section->look;
    const mm_exercise *exercise = mm_series_exercise(series, index);
    if (saved) {
        const bool moved = saved->start.cell != 0 || saved->finish.cell != saved->grid.cells - 1;
        *forecast = (mm_forecast){
            saved->grid, saved->inside != NULL, moved, mm_maze_footprint(saved), look, caption,
            exercise};
        return true;
    }
    if (series->entries[index].is_sketch) {
        const mm_grid one = {&mm_square, 1, 1, 1, NULL};
        *forecast = (mm_forecast){one,  false,   false,   mm_grid_footprint(&one, false),
                                  look, caption, exercise};
        return true;
    }
    const mm_recipe recipe = mm_series_recipe(series, index);
    mm_grid grid;
    if (!mm_recipe_grid(&recipe, &grid, task))
        return false;
    mm_footprint footprint = mm_grid_footprint(&grid, recipe.weave > 0);
    if (recipe.outline.is_smooth)
        footprint.kind = grid.kind = mm_fitted_kind(grid.kind);
    footprint.clue_ems = mm_clue_ems(exercise, footprint.kind);
    const bool moved = recipe.hidden || is_moved(recipe.ends.start, MM_TOP_LEFT) ||
                       is_moved(recipe.ends.finish, MM_BOTTOM_RIGHT);
    *forecast = (mm_forecast){
        grid, !mm_outline_is_whole(&recipe.outline), moved, footprint, look, caption, exercise};
    return true;
}
