/* The public calls that make, read and write. */
#include "call.h"
#include "catalogue.h"
#include "delivery.h"
#include "given_passages.h"
#include "handle.h"
#include "making.h"
#include "outcome.h"
#include "saved_mazes.h"

#include <mazemake/files.h>
#include <stdlib.h>

MM_SAME_NUMBER(MAZEMAKE_DRAW, MM_DRAW_COMMAND);
MM_SAME_NUMBER(MAZEMAKE_BOOK, MM_BOOK_COMMAND);
MM_SAME_NUMBER(MAZEMAKE_SOLVE, MM_SOLVE_COMMAND);
MM_SAME_NUMBER(MAZEMAKE_STATS, MM_STATS_COMMAND);

static mazemake_status run(mm_request request, const mazemake_options *options, const mm_maze *maze,
                           mazemake_error *error)
{
    mm_call made;
    mm_call_begin(&made, options);
    if (mm_call_open(&made, request, maze))
        mm_deliver(&made.run, false, &made.task);
    return mm_call_end(&made, error);
}

mazemake_status mazemake_run(const mazemake_options *options, mazemake_command command,
                             mazemake_write_fn write, void *context, mazemake_error *error)
{
    return run((mm_request){(mm_command)command, .write = write, context}, options, NULL, error);
}

mazemake_status mazemake_list_pictures(const mazemake_options *options, const char *word,
                                       mazemake_write_fn write, void *context,
                                       mazemake_error *error)
{
    mm_call made;
    mm_call_begin(&made, options);
    mm_list_pictures(made.options, word, write, context, &made.task);
    return mm_call_end(&made, error);
}

static const mm_request ONE_MAZE = {.is_one_maze = true, .has_no_output = true};

static mm_maze *take_saved_maze(mm_run *run)
{
    run->sources.files->name = NULL;
    return (mm_maze *)run->sources.files->maze;
}

mazemake_status mazemake_make(const mazemake_options *options, mazemake_maze **maze,
                              mazemake_error *error)
{
    mm_call made;
    mm_call_begin(&made, options);
    *maze = NULL;
    if (mm_call_open(&made, ONE_MAZE, NULL)) {
        mm_announce(&made.run.job, &made.task);
        *maze = made.run.job.specs->saved ? take_saved_maze(&made.run)
                                          : mm_make_maze(&made.run, 0, &made.task);
    }
    return mm_call_end(&made, error);
}

mazemake_status mazemake_make_from_passages(const mazemake_options *options, const uint32_t *cells,
                                            size_t count, mazemake_maze **maze,
                                            mazemake_error *error)
{
    mm_call made;
    mm_call_begin(&made, options);
    *maze = mm_run_read(&made.run, made.options, ONE_MAZE, &made.task) &&
                    mm_run_list(&made.run, &made.task)
                ? mm_maze_of_passages(&made.run.job.specs->recipe, cells, count, &made.task)
                : NULL;
    return mm_call_end(&made, error);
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
    mm_call made;
    mm_call_begin(&made, options);
    mm_source source;
    mm_source_over(&source, "memory", bytes, size, &made.task);
    *maze = NULL;
    if (mm_run_read(&made.run, made.options, ONE_MAZE, &made.task)) {
        mm_finder *finder =
            &made.run.assets.finder; /* bytes from elsewhere must not name files here */
        finder->find = finder->find ? finder->find : find_nothing;
        if (mm_ends_are_random(&made.run.asked.ends))
            mm_announce_seed(&made.run.asked, &made.task);
        *maze = mm_read_saved_file(&made.run, &source) ? take_saved_maze(&made.run) : NULL;
    }
    mm_source_close(&source);
    return mm_call_end(&made, error);
}

mazemake_status mazemake_write_file(const mazemake_options *options, const mazemake_maze *maze,
                                    const char *path, mazemake_error *error)
{
    return run((mm_request){.path = path}, options, maze, error);
}

mazemake_status mazemake_write_callback(const mazemake_options *options, const mazemake_maze *maze,
                                        mazemake_write_fn write, void *context,
                                        mazemake_error *error)
{
    return run((mm_request){.path = "-", .write = write, context}, options, maze, error);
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
    if (run((mm_request){.path = "-", format, keep, &memory}, options, maze, &writing) !=
            MAZEMAKE_OK &&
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
