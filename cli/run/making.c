#include "making.h"

#include "recipe.h"

#include <time.h>

enum { FEWEST_SMOOTH_CELLS = 10 };

/* In all the mazes that a run keeps from trying them, counting a grid's as a few cells: about 50
 * MB. */
enum { MOST_KEPT_CELLS = 100000 };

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

static mm_recipe recipe_of(const mm_run *run, uint32_t index)
{
    mm_recipe recipe = run->job.specs[index].recipe;
    recipe.seed = mm_seed_of(run, index);
    return recipe;
}

const mm_maze *mm_make_and_keep(const mm_run *run, uint32_t index, mm_task *task)
{
    mm_puzzle_state *state = &run->states[index];
    const mm_recipe recipe = recipe_of(run, index);
    const mm_size size = {recipe.cols, recipe.rows};
    if (!(state->maze && recipe.seed == run->job.specs[index].recipe.seed &&
          mm_same_size(state->laid_at, size)) &&
        mm_make_blank(state, &recipe, task) && mm_outline_is_whole(&recipe.outline))
        state->laid_at = size;
    return mm_ok(task) && mm_carve_kept(state, &recipe, task) ? state->maze : NULL;
}

mm_maze *mm_make_again(const mm_run *run, uint32_t index, mm_task *task)
{
    const mm_recipe recipe = recipe_of(run, index);
    uint32_t specks = 0;
    mm_maze *blank = mm_recipe_blank(&recipe, &specks, task);
    return blank ? mm_carve_blank(blank, &recipe, task) : NULL;
}

mm_maze *mm_make_maze(const mm_run *run, uint32_t index, mm_task *task)
{
    const mm_spec *spec = &run->job.specs[index];
    mm_puzzle_state *state = &run->states[index];
    const mm_recipe recipe = recipe_of(run, index);
    if (!mm_make_and_keep(run, index, task))
        return NULL;
    mm_maze *maze = state->maze;
    state->maze = NULL;
    remark_on_outline(maze, &recipe.outline, state->specks, task);
    if (mm_record_recipe(&maze->record, spec, &recipe, task))
        return maze;
    mm_maze_free(maze);
    return NULL;
}

void mm_keep_or_free_maze(const mm_run *run, uint32_t index)
{
    mm_puzzle_state *state = &run->states[index];
    const mm_maze *maze = state->maze;
    const uint64_t count = run->job.count;
    if (maze && count > 1 &&
        count * (maze->grid.kind->is_mesh ? maze->cells : 20 + maze->grid.cells / 100) >
            MOST_KEPT_CELLS) {
        mm_maze_free(state->maze);
        state->maze = NULL;
    }
}
