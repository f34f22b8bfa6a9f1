#include "job.h"

/* The outputs are checked last, when every input has been read. */
bool mm_job_prepare(mm_job *job, const mm_options *options, const mm_maze *maze, const char *path,
                    mm_task *task)
{
    const mm_series_kind kind = maze                              ? MM_ONE_MAZE
                                : job->command == MM_BOOK_COMMAND ? MM_BOOK
                                                                  : MM_BATCH;
    return mm_series_open(&job->series, options, kind, maze, task) &&
           mm_job_find_targets(job, path, task) && mm_job_preflight(job, task) &&
           (options->receiver.take || mm_job_check_files(job, task));
}

void mm_job_free(mm_job *job)
{
    mm_job_free_targets(job);
    mm_series_free(&job->series);
}

bool mm_job_run(mm_job job, const mm_options *options, const mm_maze *maze, const char *path,
                mm_task *task)
{
    if (mm_job_prepare(&job, options, maze, path, task)) {
        if (!maze) {
            mm_job_warn_of_idle_options(&job, task);
            mm_job_warn_of_oddities(&job, task);
            mm_series_announce_pupils(&job.series, task);
            mm_series_announce_seed(&job.series, task);
        }
        mm_job_deliver(&job, task);
    }
    mm_job_free(&job);
    return mm_ok(task);
}
