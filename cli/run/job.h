/* One run: a series of mazes, and the places that they go to. */
#ifndef MM_JOB_H
#define MM_JOB_H

#include "cover_output.h"
#include "exclusions.h"
#include "paged_output.h"

typedef enum { MM_DRAW_COMMAND, MM_BOOK_COMMAND, MM_SOLVE_COMMAND, MM_STATS_COMMAND } mm_command;

typedef enum { MM_MAZES_TARGET, MM_ARCHIVE_TARGET, MM_PLAN_TARGET, MM_COVER_TARGET } mm_target_kind;

typedef struct {
    const char *pattern; /* an archive's is a folder */
    const mm_format *format;
    bool with_route;
    mm_target_kind kind;
    bool is_shared;         /* one file for all the mazes, rather than a file for each */
    mm_paged_output *paged; /* that one document, or one for each maze; NULL without pages */
    uint32_t paged_count;
    uint32_t *repeats; /* by entry: how many before it would have its file name; or NULL */
} mm_target;

/* What a saved plan tells of a maze. */
typedef struct {
    uint64_t walls;
    double route, challenge;
} mm_maze_facts;

typedef struct {
    mm_command command;
    mm_series series;
    mm_target *targets;
    size_t target_count;
    mm_fingerprints excluded;
    mm_maze_facts *facts; /* by entry, if a plan is to be saved */
    mm_cover_output cover;
    const mm_format *format; /* in place of any that the options name, unless NULL */
    mm_write_fn write;       /* stands in for standard output, unless NULL */
    void *context;
} mm_job;

/* job.c. With a maze, that alone is written, to `path`; without, the options say everything. */
bool mm_job_run(mm_job job, const mm_options *options, const mm_maze *maze, const char *path,
                mm_task *task);

/* All of that but the making and writing. Free the job whether or not it succeeds. */
bool mm_job_prepare(mm_job *job, const mm_options *options, const mm_maze *maze, const char *path,
                    mm_task *task);
void mm_job_free(mm_job *job);

/* targets.c: `path`, if not NULL, is the only target. */
bool mm_job_find_targets(mm_job *job, const char *path, mm_task *task);
void mm_job_free_targets(mm_job *job);

/* target_names.c: where text in a pattern gives several mazes one name, tells them apart. */
bool mm_count_repeated_names(const mm_job *job, mm_target *target, mm_task *task);

/* The file for one maze, whose `seed` may be NULL. The caller frees it. */
char *mm_target_name(const mm_job *job, const mm_target *target, uint32_t index, const char *seed,
                     mm_task *task);

/* clashes.c: refuses a file that cannot be written, or that would cost the user another. */
bool mm_job_check_files(const mm_job *job, mm_task *task);

/* page_fitting.c: settles the entry's size, and checks that it fits. */
bool mm_fit_to_page(mm_series *series, const mm_paged_output *paged, uint32_t index, mm_task *task);

/* preflight.c: plans the documents, fits mazes to their places, and refuses whatever can be
 * seen to fail, before any maze is made. */
bool mm_job_preflight(mm_job *job, mm_task *task);

/* saved_plan.c */
bool mm_note_facts(mm_maze_facts *facts, const mm_maze *maze, mm_task *task);
void mm_job_write_plan(const mm_job *job, const mm_target *target, mm_sink *sink);

/* idle_options.c */
void mm_job_warn_of_idle_options(const mm_job *job, const mm_task *task);

/* oddities.c: options that have an effect, but hardly the one that was meant. */
void mm_job_warn_of_oddities(const mm_job *job, const mm_task *task);

/* delivery.c */
bool mm_job_deliver(mm_job *job, mm_task *task);

#endif
