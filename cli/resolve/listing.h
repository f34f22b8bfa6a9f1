/* The list of a job's puzzles, while it is being made. */
#ifndef MM_LISTING_H
#define MM_LISTING_H

#include "resolved.h"

typedef struct {
    mm_job *job;
    const mm_scene_share *shares; /* by puzzle; or NULL */
    const uint32_t *order;        /* of a mixed book; or NULL */
    mm_scene_order *scene_orders; /* by theme */
    uint32_t total;               /* of the puzzles */
    mm_task *task;
} mm_listing;

static inline bool mm_derives_seeds(const mm_job *job)
{
    return job->sources->plan.count || mm_is_book(job) || job->quiz_sheets > 1 ||
           (!job->request.is_one_maze && job->asked->count);
}

static inline bool mm_is_saved_row(const mm_resolved *part)
{
    return part->row && part->row->fingerprint;
}

/* specs.c: adds the job's next puzzle; and once all are there, gives one its seed. */
void mm_add_spec(const mm_listing *list, const mm_resolved *part, mm_rank in_row,
                 mm_scene_share scene);
void mm_choose_seed(const mm_listing *list, mm_spec *spec);

/* specs.c: the solver's age at that place in the run, or the age that the level there is for. */
uint32_t mm_age_at(const mm_settings *settings, mm_rank at);

#endif
