#include "items.h"

#include "mesh.h"

bool mm_carve_with_items(mm_maze *maze, const mm_recipe *recipe, uint32_t rule_share,
                         bool (*furnish)(mm_item_work *work), mm_task *task)
{
    /* A tiny maze has only a few best designs, which a run would use up, so chance goes first. */
    enum { MOST_DESIGNS = 24, FEWEST_DESIGNED_CELLS = 16 };
    const uint32_t by_chance = maze->cells < FEWEST_DESIGNED_CELLS ? MOST_DESIGNS : 0;
    const mm_level level = mm_lesson_level(recipe->level);
    mm_item_work work = {maze, mm_brief_for(level, maze->cells), level - MM_LEVEL_1,
                         mm_random_stream(recipe->seed, MM_STREAM_RULE, 0), task};
    const uint32_t cost = work.brief.route * rule_share / 100; /* in steps, four to a wasted cell */
    const uint32_t saved = MM_MIN(work.brief.wasted, cost / 4);
    work.brief.wasted -= saved;
    work.brief.route -= (cost - 4 * saved) / 3;
    for (uint32_t number = 0; number < by_chance + MOST_DESIGNS && mm_ok(task); number++) {
        maze->exercise.item_count = 0;
        const bool is_carved = number < by_chance
                                   ? mm_carve_tree(maze, recipe, number, task) &&
                                         mm_ends_stretch(maze, &recipe->ends, task)
                                   : mm_design_tree(maze, recipe, work.brief, number, task);
        if (is_carved && furnish(&work))
            return mm_ok(task);
    }
    return mm_refuse_option(task, "size",
                            "the maze has too little room for --puzzle %s: give a larger --size%s",
                            mm_rule_name(recipe->rule - MM_COLLECT),
                            mm_outline_is_whole(&recipe->outline) ? "" : ", or a broader outline");
}

/* No triangle is as roomy as other cells are, and a mesh has few that are. */
static bool has_room(const mm_grid *grid, mm_cell cell)
{
    const mm_mesh *mesh = mm_mesh_of(grid);
    return mesh ? mesh->cells[cell].room >= 330 && !mm_is_span(mesh, cell)
                : grid->kind == &mm_triangle || mm_is_roomy(grid, cell);
}

/* On roads an item is wider than its road, and would run into a clearing. */
static bool is_beside_clearing(const mm_maze *maze, mm_cell cell)
{
    mm_exit around[MM_MAX_SIDES];
    bool is = false;
    for (unsigned i = maze->grid.kind->has_roads ? mm_maze_neighbors(maze, cell, around) : 0;
         i-- > 0;)
        is |= mm_maze_is_end(maze, around[i].cell);
    return is;
}

bool mm_can_hold_item(const mm_maze *maze, mm_cell cell)
{
    enum { FEW_CELLS = 60 };
    const int64_t apart = maze->grid.kind->has_roads && maze->cells > FEW_CELLS ? 1800 : 1350;
    const mm_exercise *exercise = &maze->exercise;
    const mm_position at = mm_grid_center(&maze->grid, cell);
    bool can = has_room(&maze->grid, cell) && !mm_maze_is_end(maze, cell) &&
               !is_beside_clearing(maze, cell);
    for (size_t i = 0; can && i < exercise->item_count; i++)
        can = mm_whole_distance(at, mm_grid_center(&maze->grid, exercise->items[i].cell)) >= apart;
    return can;
}

void mm_add_item(mm_maze *maze, mm_cell cell, mm_item_role role, uint32_t variety)
{
    mm_exercise *exercise = &maze->exercise;
    if (exercise->item_count < MM_MOST_ITEMS)
        exercise->items[exercise->item_count++] = (mm_item){cell, role, variety};
}
