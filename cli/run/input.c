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

bool mm_move_ends_as_asked(mm_maze *maze, const mm_source *source, const mm_settings *settings)
{
    const mm_maze_request request = {&settings->ends, settings->seed, NULL};
    return mm_move_saved_ends(maze, &request, true, source) &&
           mm_amend_recipe(maze, settings, source->task);
}

mm_maze *mm_read_named_maze(mm_finder finder, const char *name, const mm_settings *settings,
                            mm_task *task)
{
    mm_source source;
    mm_maze *maze =
        mm_source_find(&source, finder, name, task) ? mm_read_maze(&source, settings) : NULL;
    mm_source_close(&source);
    return maze;
}

mm_bytes mm_read_font(mm_finder finder, const char *name, mm_task *task)
{
    mm_bytes font = {NULL, 0};
    if (name && mm_ok(task))
        font.data =
            (const uint8_t *)mm_read_input(finder, name, MM_MOST_FILE_BYTES, &font.size, task);
    return font;
}
