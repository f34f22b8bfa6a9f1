/* The first half of a run: its sources are read and resolved, and its puzzles sized. What can be
 * foreseen is refused here, before any file is written. */
#ifndef MM_PUZZLES_H
#define MM_PUZZLES_H

#include "paged_output.h"

/* What is worked out about a puzzle, beside its spec. */
typedef struct {
    const mm_exercise *exercise; /* with as much text as its own will have */
    mm_exercise *sample;         /* that, if it is this puzzle's to free */
    uint32_t cells;              /* that its size was chosen for, or 0 */
    uint32_t most_cells;         /* as it had conceded before this round, or 0 */
    mm_box standard_space;       /* its place on a page with the usual headings */
    double corridor;             /* on its real page, in points; 0 unless an age may ask for it */

    mm_size laid_at; /* the size at which its outline was laid on; zeros before that */
    mm_box bounds;
    bool has_few_mazes;
    bool is_trivial; /* its outline leaves hardly any cells */

    mm_maze *maze; /* from trying it out, kept so that the work is not done twice; or NULL */
    bool is_carved;
    uint32_t specks;
    int64_t nanoseconds;

    uint32_t attempt; /* how many of its seeds gave a maze that the run has already */
    bool is_skipped;  /* by a preview */
} mm_puzzle_state;

/* Whether or not opening succeeds, free it; and until then do not move it. */
typedef struct {
    mm_settings asked;
    mm_inputs inputs; /* unless the options' finder has a log, since this run serves another */
    mm_sources sources;
    mm_assets assets;
    mm_job job;
    mm_puzzle_state *states;
    mm_paged_output **pages; /* by target: its one document, one for each puzzle, or NULL */
} mm_run;

/* Opening is these two steps, with the reading of any saved mazes between them. */
bool mm_run_read(mm_run *run, const mm_options *options, mm_request request, mm_task *task);
bool mm_run_list(mm_run *run, mm_task *task);
void mm_run_free(mm_run *run);

/* The one maze that those options make, for the caller to free. */
mm_maze *mm_make_alone(const mm_options *options, mm_task *task);

/* The document of that target which holds the puzzle; NULL for a target without pages. */
static inline mm_paged_output *mm_pages_of(const mm_run *run, size_t target, uint32_t index)
{
    return run->pages[target]
               ? run->pages[target] + (run->job.targets[target].is_shared ? 0 : index)
               : NULL;
}

/* Has the task's errors and warnings name that puzzle, if there are several. */
static inline void mm_work_on(const mm_run *run, uint32_t index, mm_task *task)
{
    task->puzzle = run->job.count > 1 ? index + 1 : 0;
}

#endif
