#include "generate.h"

#include "fitting.h"
#include "puzzle_kinds.h"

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

mm_maze *mm_carve_blank(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    if (mm_kind_to_make(recipe)->carve(maze, recipe, task))
        return maze;
    mm_maze_free(maze);
    return NULL;
}
