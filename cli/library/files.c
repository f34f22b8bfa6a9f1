/* The public calls that make, read and write. */
#include "catalogue.h"
#include "delivery.h"
#include "exclusions.h"
#include "given_passages.h"
#include "handle.h"
#include "making.h"
#include "notes.h"
#include "outcome.h"
#include "pool.h"
#include "preview.h"
#include "saved_mazes.h"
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
    const mm_options *options;
    mm_note_filter notes;
    mm_run run;
} call;

static void begin(call *made, const mazemake_options *options)
{
    static const mazemake_options defaults = {.on_note = NULL};
    options = options ? options : &defaults;
    *made = (call){.options = &options->parsed};
    const unsigned jobs = mm_resolve_caller(made->options).jobs;
    made->task = (mm_task){.listener = mm_note_filter_begin(&made->notes, mm_listener_of(options)),
                           .jobs = MM_MIN(jobs ? jobs : mm_processors(), (unsigned)MM_MAX_JOBS)};
}

static mazemake_status end(call *made, mazemake_error *error)
{
    if (!mm_ok(&made->task) && made->run.job.asked)
        mm_blame(&made->run.job, NULL, &made->task);
    mm_run_free(&made->run);
    mm_note_filter_end(&made->notes, !mm_ok(&made->task));
    return mm_conclude(&made->task, error);
}

/* With a maze of the caller's, that is the run's one puzzle. */
static bool open_run(call *made, mm_request request, const mm_maze *maze)
{
    mm_run *run = &made->run;
    request.is_one_maze |= maze != NULL;
    if (!mm_run_read(run, made->options, request, &made->task))
        return false;
    if (!maze)
        mm_read_saved_files(run, &made->task);
    else if (mm_add_saved_file(&run->sources, &made->task))
        run->sources.files->maze = maze;
    return mm_ok(&made->task) &&
           (run->sources.file_count > 0 || mm_read_exclusions(run, &made->task)) &&
           mm_run_list(run, &made->task);
}

static mazemake_status run(mm_request request, const mazemake_options *options, const mm_maze *maze,
                           mazemake_error *error)
{
    call made;
    begin(&made, options);
    if (open_run(&made, request, maze))
        mm_deliver(&made.run, false, &made.task);
    return end(&made, error);
}

mazemake_status mazemake_run(const mazemake_options *options, mazemake_command command,
                             mazemake_write_fn write, void *context, mazemake_error *error)
{
    return run((mm_request){(mm_command)command, .write = write, context}, options, NULL, error);
}

mazemake_status mazemake_preview(const mazemake_options *options, mazemake_command command,
                                 uint32_t page, mazemake_write_fn write, void *context,
                                 mazemake_page *shown, mazemake_error *error)
{
    call made;
    begin(&made, options);
    const mm_command own = command == MAZEMAKE_BOOK ? MM_BOOK_COMMAND : MM_DRAW_COMMAND;
    mm_preview facts = {.page = page};
    if (open_run(&made,
                 (mm_request){own, .is_preview = true, "-", mm_preview_format(made.options, own),
                              write, context},
                 NULL)) {
        facts = mm_focus_on_page(&made.run, page);
        mm_deliver(&made.run, facts.page == 0, &made.task);
    }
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
    mm_list_pictures(made.options, word, write, context, &made.task);
    return end(&made, error);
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
    call made;
    begin(&made, options);
    *maze = NULL;
    if (open_run(&made, ONE_MAZE, NULL)) {
        mm_announce(&made.run.job, &made.task);
        *maze = made.run.job.specs->saved ? take_saved_maze(&made.run)
                                          : mm_make_maze(&made.run, 0, &made.task);
    }
    return end(&made, error);
}

mazemake_status mazemake_make_from_passages(const mazemake_options *options, const uint32_t *cells,
                                            size_t count, mazemake_maze **maze,
                                            mazemake_error *error)
{
    call made;
    begin(&made, options);
    *maze = mm_run_read(&made.run, made.options, ONE_MAZE, &made.task) &&
                    mm_run_list(&made.run, &made.task)
                ? mm_maze_of_passages(&made.run.job.specs->recipe, cells, count, &made.task)
                : NULL;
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
    return end(&made, error);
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
