#include "input.h"

#include "recipe.h"
#include "saved_maze.h"

mm_maze *mm_read_maze(mm_source *source, const mm_settings *settings)
{
    source->encoding = settings->given[MM_OPT_ENCODING];
    const mm_maze_request request = {&settings->ends, settings->seed, mm_is_recipe_option};
    mm_maze *maze = mm_read_saved_maze(source, &request);
    if (maze && mm_restore_recipe(maze, source->task) &&
        mm_amend_recipe(maze, settings, source->task))
        return maze;
    mm_maze_free(maze);
    return NULL;
}

mm_maze *mm_read_named_maze(mm_resolver resolver, const char *name, const mm_settings *settings,
                            mm_task *task)
{
    mm_source source;
    mm_maze *maze =
        mm_source_resolve(&source, resolver, name, task) ? mm_read_maze(&source, settings) : NULL;
    mm_source_close(&source);
    return maze;
}
