#include "call.h"

#include "exclusions.h"
#include "outcome.h"
#include "pool.h"
#include "saved_mazes.h"
#include "system.h"

void mm_call_resume(mm_call *made, const mazemake_options *options)
{
    static const mazemake_options defaults = {.on_note = NULL};
    options = options ? options : &defaults;
    made->options = &options->parsed;
    const unsigned jobs = mm_resolve_caller(made->options).jobs;
    made->task = (mm_task){.listener = mm_note_filter_begin(&made->notes, mm_listener_of(options)),
                           .jobs = MM_MIN(jobs ? jobs : mm_processors(), (unsigned)MM_MAX_JOBS)};
}

void mm_call_begin(mm_call *made, const mazemake_options *options)
{
    *made = (mm_call){.options = NULL};
    mm_call_resume(made, options);
}

bool mm_call_open(mm_call *made, mm_request request, const mm_maze *maze)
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

mazemake_status mm_call_pause(mm_call *made, mazemake_error *error)
{
    if (!mm_ok(&made->task) && made->run.job.asked)
        mm_blame(&made->run.job, NULL, &made->task);
    mm_note_filter_end(&made->notes, !mm_ok(&made->task));
    return mm_conclude(&made->task, error);
}

mazemake_status mm_call_end(mm_call *made, mazemake_error *error)
{
    const mazemake_status status = mm_call_pause(made, error);
    mm_run_free(&made->run);
    return status;
}
