/* The public calls that make, read and write. */
#include "catalogue.h"
#include "given_passages.h"
#include "handle.h"
#include "outcome.h"
#include "pool.h"
#include "preview.h"
#include "remake.h"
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

static void begin(call *made, const mazemake_options *options)
{
    made->defaults = (mazemake_options){.parsed.settings = mm_default_settings()};
    made->options = options ? options : &made->defaults;

    const unsigned jobs = made->options->parsed.settings.jobs;
    made->task =
        (mm_task){.listener = mm_note_filter_begin(&made->notes, mm_listener_of(made->options)),
                  .jobs = MM_MIN(jobs ? jobs : mm_processors(), (unsigned)MM_MAX_JOBS)};
}

static mazemake_status end(call *made, mazemake_error *error)
{
    mm_note_filter_end(&made->notes, !mm_ok(&made->task));
    return mm_conclude(&made->task, error);
}

static mazemake_status run(mm_job job, const mazemake_options *options, const mm_maze *maze,
                           const char *path, mazemake_error *error)
{
    call made;
    begin(&made, options);
    mm_job_run(job, &made.options->parsed, maze, path, &made.task);
    return end(&made, error);
}

mazemake_status mazemake_run(const mazemake_options *options, mazemake_command command,
                             mazemake_write_fn write, void *context, mazemake_error *error)
{
    return run((mm_job){.command = (mm_command)command, .write = write, .context = context},
               options, NULL, NULL, error);
}

mazemake_status mazemake_preview(const mazemake_options *options, mazemake_command command,
                                 uint32_t page, mazemake_write_fn write, void *context,
                                 mazemake_page *shown, mazemake_error *error)
{
    call made;
    begin(&made, options);
    mm_preview facts;
    mm_write_preview(
        (mm_job){.command = command == MAZEMAKE_BOOK ? MM_BOOK_COMMAND : MM_DRAW_COMMAND,
                 .write = write,
                 .context = context},
        &made.options->parsed, page, &facts, &made.task);
    *shown = (mazemake_page){facts.page,         facts.page_count,        facts.first_puzzle,
                             facts.puzzle_count, facts.first_puzzle_page, facts.first_answer_page};
    return end(&made, error);
}

mazemake_status mazemake_list_pictures(const mazemake_options *options, const char *word,
                                       mazemake_write_fn write, void *context,
                                       mazemake_error *error)
{
    call made;
    begin(&made, options);
    mm_list_pictures(&made.options->parsed, word, write, context, &made.task);
    return end(&made, error);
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
        *maze = series.file_count ? series.files->maze : mm_series_generate(&series, 0, &made.task);
        if (series.file_count)
            series.files->maze = NULL;
    }
    mm_series_free(&series);
    return end(&made, error);
}

mazemake_status mazemake_make_from_passages(const mazemake_options *options, const uint32_t *cells,
                                            size_t count, mazemake_maze **maze,
                                            mazemake_error *error)
{
    call made;
    begin(&made, options);
    mm_series series;
    *maze = NULL;
    if (mm_series_start(&series, &made.options->parsed, MM_ONE_MAZE, &made.task) &&
        mm_series_list(&series, NULL, &made.task)) {
        const mm_recipe recipe = mm_series_recipe(&series, 0);
        *maze = mm_maze_of_passages(&recipe, cells, count, &made.task);
    }
    mm_series_free(&series);
    return end(&made, error);
}

static bool find_nothing(void *context, const char *name, const void **bytes, size_t *size)
{
    (void)context, (void)name;
    *bytes = NULL;
    *size = 0;
    return false;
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
    mm_options sealed = made.options->parsed; /* bytes from elsewhere must not name files here */
    sealed.finder = sealed.finder.find ? sealed.finder : (mm_finder){.find = find_nothing};
    mm_stored_row *stored = NULL;
    *maze = mm_ok(&made.task)
                ? mm_read_or_remake(&source, &sealed, sealed.finder, &settings, false, &stored)
                : NULL;
    mm_stored_row_free(stored);
    mm_source_close(&source);
    return end(&made, error);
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

static mazemake_status write_to_memory(const mm_format *format, const mazemake_options *options,
                                       const mazemake_maze *maze, void **bytes, size_t *size,
                                       mazemake_error *error)
{
    mm_task keeping = {0};
    mm_sink memory = {.task = &keeping};
    mazemake_error writing;
    if (run(
            (mm_job){
                .command = MM_DRAW_COMMAND, .format = format, .write = keep, .context = &memory},
            options, maze, "-", &writing) != MAZEMAKE_OK &&
        mm_ok(&keeping))
        memcpy(&keeping.error, &writing, sizeof writing);
    *bytes = mm_sink_take(&memory);
    *size = *bytes ? memory.used : 0;
    return mm_conclude(&keeping, error);
}

mazemake_status mazemake_write_memory(const mazemake_options *options, const mazemake_maze *maze,
                                      void **bytes, size_t *size, mazemake_error *error)
{
    return write_to_memory(NULL, options, maze, bytes, size, error);
}

mazemake_status mazemake_write_pixels(const mazemake_options *options, const mazemake_maze *maze,
                                      uint8_t **rgba, uint32_t *width, uint32_t *height,
                                      mazemake_error *error)
{
    void *bytes = NULL;
    size_t size = 0;
    uint32_t sides[2] = {0, 0};
    const mazemake_status status =
        write_to_memory(&mm_rgba_format, options, maze, &bytes, &size, error);
    *rgba = bytes;
    if (bytes)
        memcpy(sides, *rgba + size - sizeof sides, sizeof sides);
    *width = sides[0];
    *height = sides[1];
    return status;
}
