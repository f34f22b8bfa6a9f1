#include "options/recipe.h"
#include "readers.h"

mm_maze *mm_read_maze(mm_source *source, const mm_settings *settings)
{
    mm_source head = mm_source_head(source);
    int32_t first = mm_source_get(&head);
    while (first == '\n' || mm_is_blank(first))
        first = mm_source_get(&head);
    const bool json = first == '{';
    const uint64_t seed = mm_ends_are_random(&settings->ends) ? settings->seed : 0;
    mm_maze *maze = json ? mm_read_json(source) : mm_read_wall_list(source);
    if (maze && mm_ends_move(maze, &settings->ends, seed, json, source->task) &&
        mm_amend_recipe(maze, settings, source->task))
        return maze;
    mazemake_maze_free(maze);
    return NULL;
}

mm_maze *mm_read_maze_file(const char *path, const mm_settings *settings, mm_task *task)
{
    mm_source source;
    mm_maze *maze = mm_source_open(&source, path, task) ? mm_read_maze(&source, settings) : NULL;
    mm_source_close(&source);
    return maze;
}

bool mm_file_holds_maze(const char *path, mm_task *task)
{
    const mm_settings settings = mm_default_settings();
    mm_task trial = {.listener = {task->listener.on_progress, task->listener.progress_context}};
    mm_maze *maze = mm_read_maze_file(path, &settings, &trial);
    const bool holds = maze != NULL;
    mazemake_maze_free(maze);
    if (trial.error.status > MAZEMAKE_INVALID)
        task->error = trial.error;
    return holds;
}
