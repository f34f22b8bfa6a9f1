#include "generate.h"

#include "fitting.h"
#include "puzzle_kinds.h"
#include "roads.h"

/* Clearings are far apart and placed by chance in any case. */
static mm_clearing_request clearing_at(mm_place place, const mm_grid *frame)
{
    if (place.kind == MM_AT_SPOT)
        return (mm_clearing_request){
            place.given,
            {MM_CLAMP(place.spot.col * 1000L / (frame->cols - 1), 0, 1000),
             MM_CLAMP(place.spot.row * 1000L / (frame->rows - 1), 0, 1000)}};
    return (mm_clearing_request){place.given && place.kind <= MM_BOTTOM_RIGHT,
                                 {place.kind % 3 * 500L, place.kind / 3 * 500L}};
}

static bool make_mesh(mm_grid *grid, const mm_recipe *recipe, mm_task *task)
{
    const mm_random random = mm_random_stream(recipe->seed, MM_STREAM_SITES, 0);
    if (!grid->kind->has_roads)
        return mm_fit_mesh(grid, recipe->outline.silhouette, random, task);
    if (mm_kind_to_make(recipe)->lay_roads)
        return mm_kind_to_make(recipe)->lay_roads(grid, recipe, task);
    const mm_clearing_request ends[] = {clearing_at(recipe->ends.start, grid),
                                        clearing_at(recipe->ends.finish, grid)};
    /* Three ways that could not cross would be told apart at a glance. */
    const bool is_race = recipe->rule == MM_CHOOSE;
    /* Loops that a valley kept to one bank would leave the other an easy way round. */
    const bool has_loops = recipe->rule == MM_COLLECT || recipe->rule == MM_AVOID;
    return mm_make_roads(grid, recipe->outline.silhouette, is_race ? NULL : ends,
                         is_race && !recipe->outline.silhouette ? MM_WHOLE : recipe->overpasses,
                         !has_loops, random, task);
}

mm_maze *mm_recipe_blank(const mm_recipe *recipe, uint32_t *specks, mm_task *task)
{
    mm_grid grid;
    const mm_outline *outline = &recipe->outline;
    const mm_puzzle_kind *kind = mm_kind_to_make(recipe);
    *specks = 0;
    if (!mm_recipe_grid(recipe, &grid, task) ||
        (outline->is_smooth && !make_mesh(&grid, recipe, task)))
        return NULL;
    mm_maze *maze = mm_maze_new(&grid, task);
    if (maze)
        maze->is_weave = recipe->weave > 0;
    if (maze && recipe->is_seamless) {
        maze->tile = (mm_size){grid.cols - 2 * MM_TILE_MARGIN, grid.rows - 2 * MM_TILE_MARGIN};
        maze->bounds = mm_tile_bounds(&grid);
        return maze;
    }
    if (maze && (outline->is_smooth || mm_outline_apply(outline, maze, specks, task)) &&
        mm_ends_place(maze, &recipe->ends, recipe->seed, false, task) &&
        (!kind->add_ends || kind->add_ends(maze, recipe, task)))
        return maze;
    mm_maze_free(maze);
    return NULL;
}

mm_maze *mm_carve_blank(mm_maze *maze, const mm_recipe *recipe, mm_task *task)
{
    const mm_puzzle_kind *kind = mm_kind_to_make(recipe);
    maze->exercise.rule = recipe->rule;
    if (kind->carve(maze, recipe, task) &&
        (!maze->grid.kind->has_roads || kind->lay_roads ||
         mm_bend_roads(maze, mm_random_stream(recipe->seed, MM_STREAM_ROADS, 0), task)))
        return maze;
    mm_maze_free(maze);
    return NULL;
}
