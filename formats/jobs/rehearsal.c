#include "job.h"

#define PENCIL_CORRIDOR 5.6 /* pt: 2 mm */

typedef struct {
    mm_job *job;
    mm_task *task;
    bool warned_of_pencil, warned_of_ends;
} rehearsal;

static bool check_on_page(rehearsal *work, const mm_volume *volume, uint32_t index)
{
    mm_series *series = &work->job->series;
    mm_entry *entry = &series->entries[index];
    const mm_settings *settings = mm_series_settings(series, index);
    if (entry->fills)
        mm_fill_space(mm_volume_space(volume, index), &settings->look,
                      mm_grid_kind_at(settings->grid), &entry->size.cols, &entry->size.rows);
    entry->fills = false;
    mm_forecast forecast;
    double corridor = 0;
    if (!mm_series_forecast(series, index, &forecast, work->task) ||
        !mm_document_check(&volume->document, index - volume->first, &forecast.footprint, &corridor,
                           work->task))
        return false;
    if (corridor < PENCIL_CORRIDOR && !work->warned_of_pencil) {
        work->warned_of_pencil = true;
        mm_warn(work->task,
                "corridors of %s mm are too narrow for a pencil (2 mm): use a smaller --size, "
                "larger --paper, "
                "fewer to a page or --poster",
                mm_decimal(floor(corridor / 72 * 254) / 10, 1).text);
    }
    return true;
}

static bool check_pages(rehearsal *work, const mm_target *target, uint32_t index)
{
    if (target->is_shared)
        return check_on_page(work, &target->volume, index);
    mm_volume own;
    if (mm_volume_open(&own, &work->job->series, index, 1, target->format->binding,
                       target->with_route, work->task))
        check_on_page(work, &own, index);
    mm_volume_close(&own);
    return mm_ok(work->task);
}

/* Pages come first, since they may change the maze's size. */
static bool check_entry(rehearsal *work, uint32_t index)
{
    const mm_job *job = work->job;
    const mm_target *end = job->targets + job->target_count;
    for (const mm_target *target = job->targets; target < end; target++)
        if (target->format->binding && !check_pages(work, target, index))
            return false;
    mm_forecast forecast;
    if (!mm_series_forecast(&job->series, index, &forecast, work->task))
        return false;
    for (const mm_target *target = job->targets; target < end; target++) {
        if (target->format->check && !target->format->check(&forecast, work->task))
            return false;
        if (forecast.moved_ends && !(target->format->traits & MM_KEEPS_ENDS) &&
            !work->warned_of_ends) {
            work->warned_of_ends = true;
            mm_warn(work->task, "a wall list does not keep the start and finish, so readers will "
                                "assume the corners: JSON keeps them");
        }
    }
    return true;
}

bool mm_job_rehearse(mm_job *job, mm_task *task)
{
    mm_series *series = &job->series;
    for (mm_target *target = job->targets; target < job->targets + job->target_count; target++)
        if (target->is_shared && !mm_volume_open(&target->volume, series, 0, series->count,
                                                 target->format->binding, target->with_route, task))
            return false;
    rehearsal work = {.job = job, .task = task};
    for (uint32_t index = 0;
         index < series->count && mm_progress(task, "planning", index, series->count); index++)
        if (!check_entry(&work, index))
            mm_series_blame(series, series->entries[index].section, task);
    return mm_ok(task);
}
