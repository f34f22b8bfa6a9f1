#include "generate.h"

#include "designer.h"
#include "fitting.h"
#include "rework.h"
#include "score.h"

/* Grading is bounded by counts of cells visited, never by the clock. */
enum {
    CANDIDATE_CELLS = 64000,
    FEWEST_CANDIDATES = 3,
    MOST_CANDIDATES = 31,
    TRIAL_CELLS = 1200000,
    FEWEST_TRIALS = 3,
    MOST_TRIALS = 1200
};

static bool check_combination(const mm_recipe *recipe, mm_task *task)
{
    const bool smooth = recipe->outline.is_smooth;
    const bool whole = mm_outline_is_whole(&recipe->outline) && !smooth;
    if (smooth && !mm_can_be_fitted(recipe->kind))
        return mm_refuse(task, "--smooth needs --grid square, hex or organic, not %s",
                         recipe->kind->name);
    if (recipe->algorithm->needs_rows && (recipe->kind != &mm_square || !whole))
        return mm_refuse(task,
                         "--algorithm %s needs whole rows of squares: for another grid or an "
                         "outline use kruskal, wilson or backtracker",
                         recipe->algorithm->name);
    if (recipe->unshuffled && recipe->algorithm->carve != mm_carve_kruskal)
        return mm_refuse(task, "--no-shuffle is for --algorithm kruskal, not %s",
                         recipe->algorithm->name);
    if (recipe->weave && recipe->kind != &mm_square)
        return mm_refuse(task, "--weave needs --grid square");
    if (recipe->weave && smooth)
        return mm_refuse(task, "--weave needs plain squares, so it cannot go with --smooth");
    if (mm_has_rings(recipe->kind) && !whole)
        return mm_refuse(task,
                         "--grid %s is always round: for a shape or mask use square, hex, "
                         "triangle, octagon or organic",
                         recipe->kind->name);
    return true;
}

bool mm_recipe_grid(const mm_recipe *recipe, mm_grid *grid, mm_task *task)
{
    uint32_t cols = recipe->cols;
    uint32_t rows = recipe->rows;
    if (!check_combination(recipe, task))
        return false;
    mm_outline_fit(&recipe->outline, recipe->kind, &cols, &rows);
    if (!mm_grid_init(grid, recipe->kind, cols, rows, task)) {
        mm_locate_error(task, "--size");
        return false;
    }
    if (recipe->outline.is_smooth &&
        (grid->cells > MM_MOST_MESH_CELLS || MM_MAX(cols, rows) > MM_MOST_MESH_SIDE))
        return mm_refuse(task,
                         "--size: %u x %u is too large for a smooth outline: the limit is 250,000 "
                         "cells, and 5,000 a side",
                         cols, rows);
    if (mm_is_numbered(recipe->level) && grid->cells > MM_MOST_TREE_CELLS)
        return mm_refuse(task,
                         "--size: %u cells are too many for a numbered level: the limit is a "
                         "million; easy, medium, hard and expert have none",
                         grid->cells);
    if (!mm_outline_is_whole(&recipe->outline) || recipe->outline.is_smooth ||
        !recipe->ends.start.given || !recipe->ends.finish.given)
        return mm_ends_check(&recipe->ends, grid, task);
    /* Two given ends may collide, and placing them needs no passages. */
    mm_maze bare = {.grid = *grid, .cells = grid->cells, .bounds = {.high = mm_grid_extent(grid)}};
    return mm_ends_place(&bare, &recipe->ends, recipe->seed, false, task);
}

static bool carve_candidate(mm_maze *maze, const mm_recipe *recipe, uint32_t number, mm_task *task)
{
    mm_carve_fn *algorithm =
        recipe->unshuffled ? mm_carve_kruskal_unshuffled : recipe->algorithm->carve;
    if (recipe->level != MM_UNGRADED)
        mm_maze_reset(maze);
    return algorithm(maze, mm_random_stream(recipe->seed, MM_STREAM_CARVE, number), task) &&
           mm_weave(maze, recipe->weave, mm_random_stream(recipe->seed, MM_STREAM_WEAVE, number),
                    task);
}

/* The number of the candidate that has `rank` others below it; earlier ones win ties. */
static uint32_t candidate_of_rank(const uint64_t *scores, uint32_t count, uint32_t rank)
{
    for (uint32_t candidate = 0;; candidate++) {
        uint32_t below = 0;
        for (uint32_t other = 0; other < count; other++)
            below += scores[other] < scores[candidate] + (other < candidate);
        if (below == rank)
            return candidate;
    }
}

/* Scores several candidates and carves the chosen one again, so that only one is ever held. */
static bool pick_candidate(mm_maze *maze, const mm_recipe *recipe, uint32_t percentile,
                           mm_task *task)
{
    const uint32_t count = MM_CLAMP(CANDIDATE_CELLS / maze->cells, (uint32_t)FEWEST_CANDIDATES,
                                    (uint32_t)MOST_CANDIDATES);
    const mm_end ends[] = {maze->start, maze->finish};
    uint64_t scores[MOST_CANDIDATES] = {0};
    mm_survey survey;
    mm_survey_init(&survey, maze, task);
    for (uint32_t i = 0; i < count && mm_ok(task); i++) {
        if (carve_candidate(maze, recipe, i, task) && mm_ends_stretch(maze, &recipe->ends, task) &&
            mm_survey_run(&survey, maze, task))
            scores[i] = survey.score;
        maze->start = ends[0];
        maze->finish = ends[1];
    }
    mm_survey_free(&survey);
    const uint32_t chosen = candidate_of_rank(scores, count, (count - 1) * percentile / 100);
    return mm_ok(task) && (chosen == count - 1 || carve_candidate(maze, recipe, chosen, task));
}

static bool carve_graded(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    const mm_level_info *level = mm_level_at(recipe->level);
    if (!level)
        return carve_candidate(maze, recipe, 0, task);
    if (mm_is_numbered(recipe->level))
        return carve_candidate(maze, recipe, 0, task) &&
               mm_ends_stretch(maze, &recipe->ends, task) &&
               mm_design(maze, mm_brief_for(recipe->level, maze->cells),
                         mm_random_stream(recipe->seed, MM_STREAM_DESIGN, 0), task);
    if (!pick_candidate(maze, recipe, level->percentile, task))
        return false;
    const uint32_t most = MM_MIN(4 * maze->cells, (uint32_t)MOST_TRIALS);
    const uint32_t trials = MM_CLAMP(TRIAL_CELLS / maze->cells, (uint32_t)FEWEST_TRIALS, most);
    return !level->reshaped ||
           (mm_ends_stretch(maze, &recipe->ends, task) &&
            mm_reshape(maze, trials, mm_random_stream(recipe->seed, MM_STREAM_RESHAPE, 0), task));
}

static bool carve_between_ends(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    return carve_graded(maze, recipe, task) &&
           mm_braid(maze, recipe->braid, mm_random_stream(recipe->seed, MM_STREAM_BRAID, 0),
                    task) &&
           mm_ends_stretch(maze, &recipe->ends, task) &&
           mm_ends_separate(maze, &recipe->ends, recipe->seed, false, task);
}

/* A level was picked for the ends as they stood, so it is picked again if one had to move away. */
static bool carve(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    const mm_cell start = maze->start.cell;
    const mm_cell finish = maze->finish.cell;
    if (!carve_between_ends(maze, recipe, task))
        return false;
    const bool moved = (recipe->ends.start.kind != MM_FARTHEST && maze->start.cell != start) ||
                       (recipe->ends.finish.kind != MM_FARTHEST && maze->finish.cell != finish);
    return !moved || recipe->level == MM_UNGRADED || carve_between_ends(maze, recipe, task);
}

static bool clear_rooms(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    const mm_end ends[] = {maze->start, maze->finish};
    for (size_t i = 0; i < 2; i++)
        if (recipe->wants_room[i] &&
            !mm_clear_room(maze, ends[i], ends[!i], recipe->braid > 0, task))
            return false;
    return true;
}

mm_maze *mm_recipe_blank(const mm_recipe *recipe, uint32_t *specks, mm_task *task)
{
    mm_grid grid;
    const mm_outline *outline = &recipe->outline;
    *specks = 0;
    if (!mm_recipe_grid(recipe, &grid, task) ||
        (outline->is_smooth &&
         !mm_fit_mesh(&grid, outline->silhouette,
                      mm_random_stream(recipe->seed, MM_STREAM_SITES, 0), task)))
        return NULL;
    mm_maze *maze = mm_maze_new(&grid, task);
    if (maze)
        maze->is_weave = recipe->weave > 0;
    if (maze && (outline->is_smooth || mm_outline_apply(outline, maze, specks, task)) &&
        mm_ends_place(maze, &recipe->ends, recipe->seed, false, task))
        return maze;
    mm_maze_free(maze);
    return NULL;
}

mm_maze *mm_generate(const mm_recipe *recipe, uint32_t *specks, mm_task *task)
{
    mm_maze *maze = mm_recipe_blank(recipe, specks, task);
    if (maze && carve(maze, recipe, task) && clear_rooms(maze, recipe, task))
        return maze;
    mm_maze_free(maze);
    return NULL;
}
