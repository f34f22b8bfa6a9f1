#include "saved_mazes.h"

#include "checksums.h"
#include "names.h"
#include "notes.h"
#include "recipe.h"
#include "saved_maze.h"

#include <stdlib.h>

mm_maze *mm_read_maze(mm_source *source, const mm_settings *asked)
{
    source->encoding = mm_text_of(asked, MM_OPT_ENCODING);
    const mm_maze_request request = {&asked->ends, asked->seed, mm_is_recipe_option};
    mm_maze *maze = mm_read_saved_maze(source, &request);
    if (maze && mm_restore_recipe(maze, source->task) && mm_amend_recipe(maze, asked, source->task))
        return maze;
    mm_maze_free(maze);
    return NULL;
}

/* A file that the command line names again is taken from there, as it is now. */
static void accept_named_files(mm_stored_values *stored, const mm_settings *asked)
{
    for (mm_value *value = stored->recipe.items;
         value < stored->recipe.items + stored->recipe.count; value++) {
        if (mm_names_file(value->id, value->text) &&
            mm_same_base_name(value->text, mm_text_of(asked, value->id))) {
            free(value->path);
            *value = *asked->values[value->id];
            stored->walls_checksum = NULL;
        }
    }
}

static mm_maze *make_from_recipe(const mm_run *run, const mm_stored_values *stored, mm_task *task)
{
    mm_options options = {stored->recipe, .finder = run->assets.finder,
                          .limits = run->job.options->limits};
    mm_options_put(&options, MM_OPT_ENCODING, run->assets.encoding);
    return mm_make_alone(&options, task);
}

/* The saved maze that the picture was drawn from, with its ends as they were moved then. */
static mm_maze *read_original(const mm_run *run, const mm_stored_values *stored, mm_task *task)
{
    const mm_options options = {.values = stored->look};
    const mm_settings settings = mm_resolve_caller(&options);
    mm_source source;
    mm_maze *maze =
        mm_source_find(&source, run->assets.finder, mm_path_of(&settings, MM_OPT_INPUT), task)
            ? mm_read_maze(&source, &settings)
            : NULL;
    mm_source_close(&source);
    return maze;
}

static mm_maze *if_unchanged(const mm_stored_values *stored, mm_maze *maze, mm_task *task)
{
    if (!maze || !stored->walls_checksum ||
        strcmp(stored->walls_checksum, mm_checksum_of(maze).text) == 0)
        return maze;
    mm_maze_free(maze);
    const mm_value *input = mm_find_value(mm_values_of(&stored->look), MM_OPT_INPUT);
    for (const mm_value *value = stored->recipe.items;
         value < stored->recipe.items + stored->recipe.count; value++)
        if (mm_names_file(value->id, value->text) &&
            mm_option_table[value->id].need != MM_IF_END_PICTURE)
            mm_fail_as_changed(value->id, value->path ? value->path : value->text, task);
    if (input)
        (void)mm_fail(
            task, "%s is not as it was when this was drawn: put it back, or give that as --input",
            input->path ? input->path : input->text);
    (void)mm_fail(task, "its options no longer make the maze that it shows: give the saved maze "
                        "that it was drawn from");
    return NULL;
}

static mm_maze *remake(const mm_run *run, const mm_stored_values *stored, mm_task *task)
{
    if (mm_find_value(mm_values_of(&stored->recipe), MM_OPT_SEED))
        return if_unchanged(stored, make_from_recipe(run, stored, task), task);
    if (mm_find_value(mm_values_of(&stored->look), MM_OPT_INPUT))
        return if_unchanged(stored, read_original(run, stored, task), task);
    (void)mm_fail(task, "it was drawn from a saved maze that had no name: give that maze");
    return NULL;
}

/* A plain PNG can be read from its pixels; if that finds the same maze, nothing is lacking. */
static mm_maze *read_pixels(mm_source *source, const mm_stored_values *stored)
{
    mm_task *task = source->task;
    mm_task trial = mm_trial_of(task);
    const mm_settings plain = mm_default_settings();
    source->task = &trial;
    mm_maze *maze = if_unchanged(stored, mm_read_maze(source, &plain), &trial);
    source->task = task;
    mm_end_trial(task, &trial);
    return maze;
}

/* What there was to say of the maze was said when it was first made. */
static mm_maze *read_picture(const mm_run *run, mm_source *source, mm_stored_values *stored)
{
    mm_task *task = source->task;
    mm_task trial = mm_trial_of(task);
    accept_named_files(stored, &run->asked);
    mm_maze *maze = remake(run, stored, &trial);
    stored->is_remade = mm_end_trial(task, &trial);
    if (!stored->is_remade && mm_ok(task) &&
        !mm_find_value(mm_values_of(&stored->recipe), MM_OPT_QUIZ))
        maze = read_pixels(source, stored);
    const mm_maze_request request = {&run->asked.ends, run->asked.seed, NULL};
    if (!maze)
        (void)mm_fail_at(source, 0, "%s", trial.error.message);
    else if (mm_move_saved_ends(maze, &request, true, source) &&
             mm_amend_recipe(maze, &run->asked, task))
        return maze;
    mm_maze_free(maze);
    return NULL;
}

bool mm_read_saved_file(mm_run *run, mm_source *source)
{
    mm_saved_file *file = mm_add_saved_file(&run->sources, source->task);
    if (!file)
        return false;
    *file = (mm_saved_file){source->name, NULL, mm_read_stored_values(source, run->assets.finder)};
    if (mm_ok(source->task))
        file->maze = file->stored ? read_picture(run, source, file->stored)
                                  : mm_read_maze(source, &run->asked);
    return mm_ok(source->task);
}

/* All are read now, at a few bits a cell, since a pipe cannot be read twice. */
bool mm_read_saved_files(mm_run *run, mm_task *task)
{
    const mm_file_list *inputs = &run->job.options->inputs;
    task->option = mm_option_name(MM_OPT_INPUT);
    if (run->job.request.is_one_maze && inputs->count > 1)
        (void)mm_refuse(task, "this takes one maze file, not %zu", inputs->count);
    if (inputs->count > MM_MOST_MAZES)
        (void)mm_refuse(task, "too many maze files: the limit is 100,000 mazes a run");
    for (size_t i = 0; i < inputs->count && mm_progress(task, "reading", i, inputs->count); i++) {
        mm_source source;
        if (mm_source_find(&source, mm_finder_for(run->assets.finder, MM_MAZE_INPUT),
                           inputs->files[i].name, task) &&
            mm_read_saved_file(run, &source))
            run->sources.files[i].name = inputs->files[i].name;
        mm_source_close(&source);
    }
    task->option = NULL;
    return mm_ok(task);
}
