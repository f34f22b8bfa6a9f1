#include "remake.h"

#include "names.h"
#include "recipe.h"
#include "stored_look.h"
#include "values.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    mm_source *source;
    const mm_options *options;
    mm_finder finder;
    mm_stored_row *row;
    mm_stored_options stored;
    mm_task *task;
} remaking;

/* A picture may name only a file beside it, or else in the current folder. */
static const char *locate(const remaking *work, mm_option_id id, const char *value, bool is_look)
{
    if (!mm_names_file(id, value) || work->finder.find)
        return value;
    const size_t folder = mm_folder_length(work->source->name);
    mm_sink path = {.task = work->task};
    mm_sink_write(&path, work->source->name, folder);
    mm_sink_text(&path, folder == 0 && strcmp(value, "-") == 0 ? "./" : "");
    mm_sink_text(&path, mm_base_name(value));
    char **beside = &work->row->paths[is_look][id];
    free(*beside);
    *beside = mm_sink_take(&path);
    const bool is_here = *beside && access(*beside, F_OK) != 0 && strcmp(value, "-") != 0 &&
                         access(*beside + folder, F_OK) == 0;
    return *beside ? *beside + (is_here ? folder : 0) : value;
}

static bool is_drawn(mm_option_id id)
{
    return id == MM_OPT_WEAVE || (id >= MM_OPT_START_PICTURE && id <= MM_OPT_PICTURE_FONT);
}

/* A file that the command line names again is taken from there, as it is now. */
static bool locate_files(remaking *work)
{
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        const char **value = &work->stored.recipe[id];
        const char *own = work->options->settings.given[id];
        if (*value && mm_names_file(id, *value)) {
            const bool is_accepted = mm_same_base_name(*value, own);
            *value = is_accepted ? own : locate(work, id, *value, false);
            work->stored.checksum = is_accepted ? NULL : work->stored.checksum;
            work->row->recipe_files[id] = is_drawn(id) && id != MM_OPT_PICTURE_FONT ? NULL : *value;
        }
        if (work->stored.look[id])
            work->stored.look[id] = locate(work, id, work->stored.look[id], true);
    }
    return mm_ok(work->task);
}

static bool set_option(mm_settings *settings, mm_option_id id, const char *value, mm_task *task)
{
    if (value && mm_ok(task) && !mm_settings_set(settings, id, value, task))
        mm_locate_error(task, "its --%s", mm_option_table[id].about.name);
    return mm_ok(task);
}

static mm_maze *make_from_recipe(const remaking *work, mm_task *task)
{
    mm_options options = {
        .settings = mm_default_settings(), .finder = work->finder, .limits = work->options->limits};
    options.settings.given[MM_OPT_ENCODING] = work->options->settings.given[MM_OPT_ENCODING];
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        if (!set_option(&options.settings, id, work->stored.recipe[id], task))
            return NULL;
    mm_series series;
    mm_maze *maze =
        mm_series_start(&series, &options, MM_ONE_MAZE, task) && mm_series_list(&series, NULL, task)
            ? mm_series_generate(&series, 0, task)
            : NULL;
    mm_series_free(&series);
    return maze;
}

static mm_maze *read_original(const remaking *work, mm_task *task)
{
    mm_settings settings = mm_default_settings();
    for (mm_option_id id = MM_OPT_SEED; id <= MM_OPT_CLOSED; id++)
        if (id != MM_OPT_SIZE && !set_option(&settings, id, work->stored.look[id], task))
            return NULL;
    return mm_read_named_maze(work->finder, work->stored.look[MM_OPT_INPUT], &settings, task);
}

static mm_maze *if_unchanged(const remaking *work, mm_maze *maze, mm_task *task)
{
    if (!maze || !work->stored.checksum ||
        strcmp(work->stored.checksum, mm_checksum_of(maze).text) == 0)
        return maze;
    mm_maze_free(maze);
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        if (work->row->recipe_files[id])
            mm_fail_as_changed(id, work->row->recipe_files[id], task);
    if (work->stored.look[MM_OPT_INPUT])
        (void)mm_fail(
            task, "%s is not as it was when this was drawn: put it back, or give that as --input",
            work->stored.look[MM_OPT_INPUT]);
    (void)mm_fail(task, "its options no longer make the maze that it shows: give the saved "
                        "maze that it was drawn from");
    return NULL;
}

/* What there was to say of the maze was said when it was first made. */
static mm_maze *remake(const remaking *work, mm_task *trial)
{
    if (work->stored.recipe[MM_OPT_SEED])
        return if_unchanged(work, make_from_recipe(work, trial), trial);
    if (work->stored.look[MM_OPT_INPUT])
        return if_unchanged(work, read_original(work, trial), trial);
    (void)mm_fail(trial, "it was drawn from a saved maze that had no name: give that maze");
    return NULL;
}

/* A plain PNG can be read from its pixels; if that finds the same maze, nothing is lacking. */
static mm_maze *read_pixels(const remaking *work)
{
    mm_task trial = mm_trial_of(work->task);
    const mm_settings plain = mm_default_settings();
    work->source->task = &trial;
    mm_maze *maze = if_unchanged(work, mm_read_maze(work->source, &plain), &trial);
    work->source->task = work->task;
    mm_end_trial(work->task, &trial);
    return maze;
}

static bool has_pages(const mm_options *options)
{
    const mm_settings *settings = &options->settings;
    bool has = settings->given[MM_OPT_FORMAT] && mm_format_at(settings->format)->page_writer;
    for (size_t i = 0; i < options->outputs.count; i++)
        has |= mm_format_of(options->outputs.files[i].name) == &mm_pdf_format;
    return has;
}

/* Any one of the cell, width and height overrules the three, and a page has sizes of its own. */
static bool is_overruled(const mm_settings *own, mm_option_id id, bool is_for_pages)
{
    const bool sets_size =
        id == MM_OPT_SIZE || id == MM_OPT_CELL || id == MM_OPT_WIDTH || id == MM_OPT_HEIGHT;
    return own->given[id] ||
           (is_for_pages && (sets_size || id == MM_OPT_THICKNESS || id == MM_OPT_MARGIN)) ||
           (sets_size &&
            (own->given[MM_OPT_CELL] || own->given[MM_OPT_WIDTH] || own->given[MM_OPT_HEIGHT]));
}

static bool adopt_look(const remaking *work, const mm_settings *own, bool is_book)
{
    mm_settings *settings = &work->row->row.settings;
    const bool is_for_pages = is_book || has_pages(work->options);
    *settings = *own;
    settings->given[MM_OPT_INPUT] = NULL;
    work->row->row.checksums = work->stored.checksums;
    if (work->stored.pixels_checksum && !own->given[MM_OPT_FONT] && !own->given[MM_OPT_CAPTION] &&
        !own->given[MM_OPT_START_PICTURE] && !own->given[MM_OPT_FINISH_PICTURE])
        work->row->pixels_checksum = (uint32_t)strtoul(work->stored.pixels_checksum, NULL, 16);
    for (mm_option_id id = 0; id < MM_OPTIONS && mm_ok(work->task); id++) {
        if (id == MM_OPT_INPUT || !is_overruled(own, id, is_for_pages))
            set_option(settings, id,
                       work->stored.look[id] ? work->stored.look[id]
                       : is_drawn(id)        ? work->stored.recipe[id]
                                             : NULL,
                       work->task);
    }
    return mm_ok(work->task);
}

static mm_maze *read_picture(remaking *work, const mm_settings *settings, bool is_book)
{
    mm_task *task = work->task;
    if (!mm_read_stored_options(&work->stored, work->row->notes, task) || !locate_files(work) ||
        !adopt_look(work, settings, is_book))
        return NULL;
    mm_task trial = mm_trial_of(task);
    mm_maze *maze = remake(work, &trial);
    if (!mm_end_trial(task, &trial) && mm_ok(task) && !work->stored.recipe[MM_OPT_QUIZ]) {
        maze = read_pixels(work);
        memset(work->row->recipe_files, 0, sizeof work->row->recipe_files);
    }
    if (!maze)
        (void)mm_fail(task, "%s", trial.error.message);
    return maze;
}

mm_maze *mm_read_or_remake(mm_source *source, const mm_options *options, mm_finder finder,
                           const mm_settings *settings, bool is_book, mm_stored_row **stored)
{
    mm_task *task = source->task;
    const mm_picture_notes notes = mm_read_picture_notes(source);
    const bool is_ours = notes.recipe || notes.look;
    *stored = is_ours ? mm_alloc(task, 1, sizeof **stored) : NULL;
    if (!*stored) {
        free(notes.recipe);
        free(notes.look);
        return mm_ok(task) ? mm_read_maze(source, settings) : NULL;
    }
    (*stored)->notes = notes;
    mm_maze *maze = read_picture(&(remaking){source, options, finder, *stored, .task = task},
                                 settings, is_book);
    if (!maze)
        mm_source_blame(source, 0);
    else if (mm_move_ends_as_asked(maze, source, settings))
        return maze;
    mm_maze_free(maze);
    return NULL;
}
