/* One run: a series of mazes, and the places that they go to. */
#ifndef MM_JOB_H
#define MM_JOB_H

#include "paged_output.h"

typedef enum { MM_DRAW_COMMAND, MM_BOOK_COMMAND, MM_SOLVE_COMMAND, MM_STATS_COMMAND } mm_command;

typedef struct {
    const char *pattern;
    const mm_format *format;
    bool with_route;
    bool is_archive;        /* the pattern is a folder */
    bool is_shared;         /* one document for all the mazes, rather than a file for each */
    mm_paged_output *paged; /* that one document, or one for each maze; NULL without pages */
    uint32_t paged_count;
} mm_target;

typedef struct {
    mm_command command;
    mm_series series;
    mm_target *targets;
    size_t target_count;
    mm_write_fn write; /* stands in for standard output, unless NULL */
    void *context;
} mm_job;

/* targets.c: `path`, if not NULL, is the only target. */
bool mm_job_find_targets(mm_job *job, const char *path, mm_task *task);
void mm_job_free_targets(mm_job *job);

/* The file for one maze, whose `seed` may be NULL. The caller frees it. */
char *mm_target_name(const mm_job *job, const mm_target *target, uint32_t index, const char *seed,
                     mm_task *task);

/* clashes.c: refuses a file that cannot be written, or that would cost the user another. */
bool mm_job_check_files(const mm_job *job, mm_task *task);

/* preflight.c: plans the documents, fills mazes out to their places, and refuses whatever can be
 * seen to fail, before any maze is made. */
bool mm_job_preflight(mm_job *job, mm_task *task);

/* idle_options.c */
void mm_job_warn_of_idle_options(const mm_job *job, const mm_task *task);

/* delivery.c */
bool mm_job_deliver(mm_job *job, mm_task *task);

#endif
