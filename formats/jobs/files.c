/* The public calls that make, read and write. */
#define _GNU_SOURCE /* NOLINT: for the processors that this process may use */

#include "crew.h"
#include "job.h"

#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

static unsigned processors(void)
{
#ifdef CPU_COUNT
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        return (unsigned)CPU_COUNT(&allowed);
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 1 ? (unsigned)online : 1;
}

static mm_task task_for(const mazemake_options *options)
{
    const unsigned jobs = options->settings.jobs ? options->settings.jobs : processors();
    return (mm_task){.listener = options->listener, .jobs = MM_MIN(jobs, (unsigned)MM_MAX_JOBS)};
}

/* With a maze, that alone is written, to `path`; without, the options say everything. */
static void run(mm_job job, const mazemake_options *options, const mm_maze *maze, const char *path,
                mm_task *task)
{
    const mm_series_kind kind = maze                           ? MM_ONE_MAZE
                                : job.command == MAZEMAKE_BOOK ? MM_BOOK
                                                               : MM_BATCH;
    if (mm_series_open(&job.series, options, kind, maze, task) &&
        mm_job_find_targets(&job, path, task) && mm_job_rehearse(&job, task)) {
        if (!maze) {
            mm_job_warn_of_idle_options(&job, task);
            mm_series_announce_seed(&job.series, task);
        }
        mm_job_deliver(&job, task);
    }
    for (size_t i = 0; i < job.target_count; i++)
        mm_volume_close(&job.targets[i].volume);
    free(job.targets);
    mm_series_free(&job.series);
}

mazemake_status mazemake_run(const mazemake_options *options, mazemake_command command,
                             mazemake_write_fn write, void *context, mazemake_error *error)
{
    mm_task task = task_for(options);
    run((mm_job){.command = command, .write = write, .context = context}, options, NULL, NULL,
        &task);
    return mm_conclude(&task, error);
}

mazemake_status mazemake_make(const mazemake_options *options, mazemake_maze **maze,
                              mazemake_error *error)
{
    mm_task task = task_for(options);
    mm_series series;
    *maze = NULL;
    if (mm_series_open(&series, options, MM_ONE_MAZE, NULL, &task)) {
        mm_series_announce_seed(&series, &task);
        *maze = series.file_count ? series.files[--series.file_count]
                                  : mm_series_generate(&series, 0, &task);
    }
    mm_series_free(&series);
    return mm_conclude(&task, error);
}

mazemake_status mazemake_read_memory(const mazemake_options *options, const void *bytes,
                                     size_t size, mazemake_maze **maze, mazemake_error *error)
{
    mm_task task = task_for(options);
    mm_source source;
    mm_source_over(&source, "memory", bytes, size, &task);
    *maze = mm_read_maze(&source, &options->settings);
    return mm_conclude(&task, error);
}

mazemake_status mazemake_write_file(const mazemake_options *options, const mazemake_maze *maze,
                                    const char *path, mazemake_error *error)
{
    mm_task task = task_for(options);
    run((mm_job){.command = MAZEMAKE_DRAW}, options, maze, path, &task);
    return mm_conclude(&task, error);
}

mazemake_status mazemake_write_callback(const mazemake_options *options, const mazemake_maze *maze,
                                        mazemake_write_fn write, void *context,
                                        mazemake_error *error)
{
    mm_task task = task_for(options);
    run((mm_job){.command = MAZEMAKE_DRAW, .write = write, .context = context}, options, maze, "-",
        &task);
    return mm_conclude(&task, error);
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
    if (mazemake_write_callback(options, maze, keep, &memory, &writing) != MAZEMAKE_OK &&
        mm_ok(&keeping))
        keeping.error = writing;
    *bytes = mm_sink_take(&memory);
    *size = *bytes ? memory.used : 0;
    return mm_conclude(&keeping, error);
}
