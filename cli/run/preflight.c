#include "job.h"
#include "solve.h"

#include <stdlib.h>

typedef struct {
    mm_job *job;
    mm_task *task;
    mm_fonts *fonts; /* NULL unless there are pages */
} preflight;

static bool check_pages(preflight *work, const mm_target *target, uint32_t index)
{
    if (target->is_shared)
        return mm_fit_to_page(&work->job->series, target->paged, index, work->task);
    mm_paged_output *own = &target->paged[index];
    return mm_paged_output_lay_out(own, &work->job->series, index, 1, work->fonts,
                                   target->with_route, work->task) &&
           mm_fit_to_page(&work->job->series, own, index, work->task);
}

static bool needs_route(const mm_target *target, const mm_settings *settings)
{
    return target->format == &mm_path_format || target->with_route ||
           (target->format->traits & MM_SHOWS_ROUTE && settings->look.solution) ||
           (target->format->page_writer && settings->answers);
}

/* Only a saved maze can lack a route. A lone one shows that before any file is replaced. */
static bool check_route(const mm_job *job, uint32_t index, mm_task *task)
{
    const mm_maze *saved = job->series.entries[index].section->saved;
    bool needed = false;
    for (size_t i = 0; saved && job->series.count > 1 && i < job->target_count; i++)
        needed |= needs_route(&job->targets[i], mm_series_settings(&job->series, index));
    mm_route route = {0};
    if (needed && mm_solve(saved, &route, task))
        mm_require_route(&route, task);
    free(route.edges);
    return mm_ok(task);
}

/* Pages come first, since they may change the maze's size. */
static bool check_entry(preflight *work, uint32_t index)
{
    const mm_job *job = work->job;
    const mm_target *end = job->targets + job->target_count;
    for (const mm_target *target = job->targets; target < end; target++)
        if (target->paged && !check_pages(work, target, index))
            return false;
    mm_forecast forecast;
    if (!mm_series_foresee(&work->job->series, index, &forecast, work->task))
        return false;
    for (const mm_target *target = job->targets; target < end; target++) {
        if (target->kind == MM_COVER_TARGET)
            continue;
        if (target->format->check && !target->format->check(&forecast, work->task))
            return false;
        if (forecast.moved_ends && !(target->format->traits & MM_KEEPS_ENDS))
            mm_warn(work->task, "a wall list does not keep the start and finish, so readers will "
                                "assume the corners: JSON keeps them");
    }
    return check_route(job, index, work->task);
}

static bool check_entries(preflight *work, uint32_t first, uint32_t last)
{
    const mm_series *series = &work->job->series;
    for (uint32_t index = first;
         index < last && mm_progress(work->task, "planning", index, series->count); index++)
        if (!series->entries[index].is_sketch && !check_entry(work, index))
            mm_series_blame(series, series->entries[index].section, work->task);
    return mm_ok(work->task);
}

static bool prepare_documents(preflight *work, mm_target *target)
{
    const mm_series *series = &work->job->series;
    mm_task *task = work->task;
    const uint32_t count = target->is_shared ? 1 : series->count;
    work->fonts = work->fonts ? work->fonts : mm_fonts_share(series->font_files, task);
    target->paged = work->fonts ? mm_alloc(task, count, sizeof *target->paged) : NULL;
    if (!target->paged)
        return false;
    target->paged_count = count;
    if (!target->is_shared)
        return mm_fonts_check_embeddable(work->fonts, task);
    return mm_paged_output_lay_out(target->paged, series, 0, series->count, work->fonts,
                                   target->with_route, task) &&
           mm_paged_output_begin(target->paged, target->format->page_writer, task);
}

bool mm_job_preflight(mm_job *job, mm_task *task)
{
    mm_series *series = &job->series;
    preflight work = {.job = job, .task = task};
    for (size_t i = 0; i < job->target_count && mm_ok(task); i++)
        if (job->targets[i].format->page_writer && job->targets[i].kind == MM_MAZES_TARGET)
            prepare_documents(&work, &job->targets[i]);
    const mm_focus *focus = series->options->focus;
    if (mm_ok(task) && (focus ? focus->is_cover : series->options->covers.count > 0) &&
        series->is_book)
        mm_cover_output_open(&job->cover, series, &job->targets[0].paged->document, task);
    if (mm_ok(task) && !series->sections->saved && (!focus || focus->count > 0))
        mm_read_exclusions(&job->excluded, series->options, series->finder, task);
    /* Most wrong calls show in the first, which need not wait for the others' outlines. */
    if (check_entries(&work, 0, MM_MIN(series->count, 1)) &&
        mm_series_try_smooth_outlines(series, task))
        check_entries(&work, 1, series->count);
    mm_fonts_close(work.fonts);
    return mm_ok(task);
}
