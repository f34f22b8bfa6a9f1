#include "making.h"

#include "recipe.h"

#include <time.h>

enum { FEWEST_SMOOTH_CELLS = 10 };

static int64_t now(void)
{
    struct timespec time = {0};
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (int64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

bool mm_make_blank(mm_puzzle_state *state, const mm_recipe *recipe, mm_task *task)
{
    const int64_t began = now();
    mm_maze_free(state->maze);
    state->maze = mm_recipe_blank(recipe, &state->specks, task);
    state->is_carved = false;
    state->nanoseconds = now() - began;
    return state->maze != NULL;
}

bool mm_carve_kept(mm_puzzle_state *state, const mm_recipe *recipe, mm_task *task)
{
    const int64_t began = now();
    if (!state->is_carved)
        state->maze = mm_carve_blank(state->maze, recipe, task);
    state->is_carved = true;
    state->nanoseconds += now() - began;
    return state->maze != NULL;
}

uint64_t mm_seed_of(const mm_run *run, uint32_t index)
{
    const uint32_t original = run->job.specs[index].original;
    const uint32_t attempt = run->states[original].attempt;
    return attempt ? mm_later_seed(&run->job.specs[original], attempt)
                   : run->job.specs[index].recipe.seed;
}

static void remark_on_outline(const mm_maze *maze, const mm_outline *outline, uint32_t specks,
                              const mm_task *task)
{
    if (outline->silhouette && maze->cells < FEWEST_SMOOTH_CELLS)
        mm_warn_of(task, "size",
                   "at this size the outline holds fewer than %d cells: give a larger --size",
                   FEWEST_SMOOTH_CELLS);
    if (!outline->stencil || outline->is_smooth)
        return;
    if (specks > 0)
        mm_warn_of(task, "size", "dropped %u speck%s from the mask, too small to hold any maze",
                   specks, specks > 1 ? "s" : "");
    if (MM_MAX(maze->grid.cols, maze->grid.rows) < outline->stencil->natural_size / 3)
        mm_warn_of(task, "size",
                   "at this size the letters' strokes are under 2 cells wide: try --size %u",
                   outline->stencil->natural_size);
}

mm_maze *mm_make_maze(const mm_run *run, uint32_t index, mm_task *task)
{
    const mm_spec *spec = &run->job.specs[index];
    mm_puzzle_state *state = &run->states[index];
    mm_recipe recipe = spec->recipe;
    recipe.seed = mm_seed_of(run, index);
    const bool is_kept = state->maze && recipe.seed == spec->recipe.seed &&
                         mm_same_size(state->laid_at, (mm_size){recipe.cols, recipe.rows});
    if (!(is_kept || mm_make_blank(state, &recipe, task)) || !mm_carve_kept(state, &recipe, task))
        return NULL;
    mm_maze *maze = state->maze;
    state->maze = NULL;
    remark_on_outline(maze, &recipe.outline, state->specks, task);
    if (mm_record_recipe(&maze->record, spec, &recipe, task))
        return maze;
    mm_maze_free(maze);
    return NULL;
}
