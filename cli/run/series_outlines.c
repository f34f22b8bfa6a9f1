/* What an outline leaves of its grid, which is known only by laying it on. */
#include "pool.h"
#include "series.h"

/* A chain of this many loops has more mazes than a run can ask for. */
enum { PLENTY_OF_LOOPS = 37 };

/* In all the blanks of a run: about 50 MB. */
enum { MOST_KEPT_CELLS = 100000 };

static bool has_few_mazes(const mm_maze *blank)
{
    const uint64_t plenty = 2 * ((uint64_t)blank->cells - 1 + PLENTY_OF_LOOPS);
    uint64_t sides = 0;
    for (mm_cell cell = 0; cell < blank->grid.cells && sides < plenty; cell++) {
        mm_exit around[MM_MAX_SIDES];
        if (mm_maze_has(blank, cell))
            sides += mm_maze_neighbors(blank, cell, around);
    }
    return sides < plenty;
}

static bool same_size(mm_size a, mm_size b)
{
    return a.cols == b.cols && a.rows == b.rows;
}

static bool lay_on(mm_series *series, uint32_t index, mm_task *task)
{
    mm_entry *entry = &series->entries[index];
    const mm_recipe recipe = mm_series_recipe(series, index);
    uint32_t specks;
    mm_maze *blank = mm_recipe_blank(&recipe, &specks, task);
    if (!blank)
        return false;
    entry->tried = (mm_tried_outline){entry->size, recipe.seed, mm_maze_footprint(blank).bounds,
                                      has_few_mazes(blank)};
    mm_maze_free(entry->blank);
    entry->blank =
        recipe.outline.is_smooth && (uint64_t)series->count * blank->cells <= MOST_KEPT_CELLS
            ? blank
            : NULL;
    if (!entry->blank)
        mm_maze_free(blank);
    return true;
}

/* The entry before, if it is of the same section; or NULL. */
static const mm_entry *alike_before(const mm_series *series, uint32_t index)
{
    const mm_entry *entry = &series->entries[index];
    return index > 0 && entry[-1].section == entry->section ? entry - 1 : NULL;
}

/* A lone maze meets the same errors before it is carved, unless it is to be scaled to a width or
 * height. */
bool mm_series_foresee(mm_series *series, uint32_t index, mm_forecast *forecast, mm_task *task)
{
    if (!mm_series_forecast(series, index, forecast, task))
        return false;
    mm_entry *entry = &series->entries[index];
    const mm_entry *before = alike_before(series, index);
    const bool scaled = forecast->look->width.unit || forecast->look->height.unit;
    if (!forecast->outlined || entry->section->saved || (series->count == 1 && !scaled))
        return true;
    const bool is_tried = same_size(entry->tried.size, entry->size);
    if (!is_tried && before && same_size(before->tried.size, entry->size)) {
        entry->tried = before->tried;
        mm_maze_free(entry->blank);
        entry->blank = NULL;
    } else if (!is_tried && !lay_on(series, index, task)) {
        return false;
    }
    forecast->footprint.bounds = entry->tried.bounds;
    return true;
}

/* A failure is left for the entry's own turn, when it can be blamed on its row. */
static bool try_if_smooth(mm_worker *worker, void *context)
{
    mm_series *series = context;
    const uint32_t index = (uint32_t)worker->piece;
    const mm_entry *entry = &series->entries[index];
    const mm_entry *before = alike_before(series, index);
    mm_task trial = mm_trial_of(&worker->task);
    if (index > 0 && entry->section->silhouette && !entry->is_sketch &&
        !(before && same_size(before->size, entry->size)))
        lay_on(series, index, &trial);
    mm_end_trial(&worker->task, &trial);
    return mm_ok(&worker->task);
}

bool mm_series_try_smooth_outlines(mm_series *series, mm_task *task)
{
    return series->count == 1 || series->mask_count == 0 ||
           mm_pool_run(task, "planning", series->count, try_if_smooth, series);
}
