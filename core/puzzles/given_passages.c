#include "given_passages.h"

mm_maze *mm_maze_of_passages(const mm_recipe *recipe, const mm_cell *cells, size_t count,
                             mm_task *task)
{
    mm_maze *maze = mm_recipe_blank(recipe, &(uint32_t){0}, task);
    for (size_t i = 0; maze && i < count && mm_ok(task) && mm_tick(task, "reading", i, count);
         i++) {
        const mm_cell *pair = cells + 2 * i;
        const mm_edge edge = mm_maze_has(maze, pair[0]) && mm_maze_has(maze, pair[1])
                                 ? mm_maze_edge_between(maze, pair[0], pair[1])
                                 : MM_NONE;
        if (edge == MM_NONE)
            (void)mm_refuse(
                task, "passage %zu joins cells %u and %u, which are not neighbours in this maze", i,
                pair[0], pair[1]);
        else
            mm_bit_set(maze->open, edge);
    }
    if (maze && mm_ok(task) && mm_ends_stretch(maze, &recipe->ends, task))
        return maze;
    mm_maze_free(maze);
    return NULL;
}
