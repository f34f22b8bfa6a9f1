/* The public calls that make, read and write. */
#include "catalogue.h"
#include "handle.h"
#include "job.h"
#include "outcome.h"
#include "pool.h"
#include "system.h"

#include <mazemake/files.h>
#include <stdlib.h>

MM_SAME_NUMBER(MAZEMAKE_DRAW, MM_DRAW_COMMAND);
MM_SAME_NUMBER(MAZEMAKE_BOOK, MM_BOOK_COMMAND);
MM_SAME_NUMBER(MAZEMAKE_SOLVE, MM_SOLVE_COMMAND);
MM_SAME_NUMBER(MAZEMAKE_STATS, MM_STATS_COMMAND);

/* One call into the library. */
typedef struct {
    mm_task task;
    const mazemake_options *options;
    mazemake_options defaults; /* which stand in for NULL */
    mm_note_filter notes;
} call;

static void relay_note(void *context, mm_note_kind kind, const char *text)
{
    const mazemake_options *options = ((const call *)context)->options;
    options->on_note(options->note_context,
                     kind == MM_NOTE_SEED ? MAZEMAKE_NOTE_SEED : MAZEMAKE_NOTE_WARNING, text);
}

static void begin(call *made, const mazemake_options *options)
{
    made->defaults = (mazemake_options){.parsed.settings = mm_default_settings()};
    made->options = options ? options : &made->defaults;
    const mm_listener listener = {made->options->on_progress, made->options->progress_context,
                                  made->options->on_note ? relay_note : NULL, made};
    const unsigned jobs = made->options->parsed.settings.jobs;
    made->task = (mm_task){.listener = mm_without_repeats(&made->notes, listener),
                           .jobs = MM_MIN(jobs ? jobs : mm_processors(), (unsigned)MM_MAX_JOBS)};
}

/* With a maze, that alone is written, to `path`; without, the options say everything. */
static mazemake_status run(mm_job job, const mazemake_options *options, const mm_maze *maze,
                           const char *path, mazemake_error *error)
{
    call made;
    begin(&made, options);
    mm_task *task = &made.task;
    const mm_series_kind kind = maze                             ? MM_ONE_MAZE
                                : job.command == MM_BOOK_COMMAND ? MM_BOOK
                                                                 : MM_BATCH;
    if (mm_series_open(&job.series, &made.options->parsed, kind, maze, task) &&
        mm_job_find_targets(&job, path, task) && mm_job_check_files(&job, task) &&
        mm_job_preflight(&job, task)) {
        if (!maze) {
            mm_job_warn_of_idle_options(&job, task);
            mm_series_announce_seed(&job.series, task);
        }
        mm_job_deliver(&job, task);
    }
    mm_job_free_targets(&job);
    mm_series_free(&job.series);
    return mm_conclude(task, error);
}

mazemake_status mazemake_run(const mazemake_options *options, mazemake_command command,
                             mazemake_write_fn write, void *context, mazemake_error *error)
{
    return run((mm_job){.command = (mm_command)command, .write = write, .context = context},
               options, NULL, NULL, error);
}

mazemake_status mazemake_list_pictures(const mazemake_options *options, const char *word,
                                       mazemake_write_fn write, void *context,
                                       mazemake_error *error)
{
    call made;
    begin(&made, options);
    mm_list_pictures(&made.options->parsed, word, write, context, &made.task);
    return mm_conclude(&made.task, error);
}

mazemake_status mazemake_make(const mazemake_options *options, mazemake_maze **maze,
                              mazemake_error *error)
{
    call made;
    begin(&made, options);
    mm_series series;
    *maze = NULL;
    if (mm_series_open(&series, &made.options->parsed, MM_ONE_MAZE, NULL, &made.task)) {
        mm_series_announce_seed(&series, &made.task);
        *maze = series.file_count ? series.files[--series.file_count]
                                  : mm_series_generate(&series, 0, &made.task);
    }
    mm_series_free(&series);
    return mm_conclude(&made.task, error);
}

mazemake_status mazemake_read_memory(const mazemake_options *options, const void *bytes,
                                     size_t size, mazemake_maze **maze, mazemake_error *error)
{
    call made;
    begin(&made, options);
    mm_settings settings = made.options->parsed.settings;
    if (mm_ends_are_random(&settings.ends) && !settings.given[MM_OPT_SEED] &&
        mm_draw_seed(&settings.seed, &made.task))
        mm_announce_seed(&settings, &made.task);
    mm_source source;
    mm_source_over(&source, "memory", bytes, size, &made.task);
    *maze = mm_ok(&made.task) ? mm_read_maze(&source, &settings) : NULL;
    return mm_conclude(&made.task, error);
}

mazemake_status mazemake_write_file(const mazemake_options *options, const mazemake_maze *maze,
                                    const char *path, mazemake_error *error)
{
    return run((mm_job){.command = MM_DRAW_COMMAND}, options, maze, path, error);
}

mazemake_status mazemake_write_callback(const mazemake_options *options, const mazemake_maze *maze,
                                        mazemake_write_fn write, void *context,
                                        mazemake_error *error)
{
    return run((mm_job){.command = MM_DRAW_COMMAND, .write = write, .context = context}, options,
               maze, "-", error);
}

static bool keep(void *context, const void *bytes, size_t size)
{
    mm_sink *memory = context;
    mm_sink_write(memory, bytes, size);
    return mm_ok(memory->task);
}

mazemake_status mazemake_write_memory(const mazemake_options *options, const mazemake_maze *maze,
                                      void **bytes, size_t *size, mazemake_error *error)
{
    mm_task keeping = {0};
    mm_sink memory = {.task = &keeping};
    mazemake_error writing;
    if (mazemake_write_callback(options, maze, keep, &memory, &writing) != MAZEMAKE_OK)
        mm_record_error(&keeping, (mm_status)writing.status, "%s", writing.message);
    *bytes = mm_sink_take(&memory);
    *size = *bytes ? memory.used : 0;
    return mm_conclude(&keeping, error);
}
