#include "job.h"
#include "solve.h"

#include <stdlib.h>

typedef struct {
    mm_job *job;
    mm_task *task;
    mm_fonts *fonts; /* NULL unless there are pages */
} preflight;

static bool foresee(preflight *work, uint32_t index, mm_forecast *forecast)
{
    return mm_series_forecast(&work->job->series, index, forecast, work->task) &&
           mm_series_try_outline(&work->job->series, index, forecast, work->task);
}

/* By how much cells should grow, to suit the solver's age and to hold their clues in ample type. In
 * a book, their openings must also show in the answers. */
static double wanted_growth(const mm_series *series, const mm_layout *layout,
                            const mm_footprint *footprint, double corridor)
{
    enum { AMPLE_CLUE = 9, AMPLE_OPENING = 4 }; /* pt */
    const double opening = series->is_book ? AMPLE_OPENING : 0;
    return fmax(fmax(corridor / fmax(layout->corridor, 1), opening / fmax(layout->opening, 1)),
                AMPLE_CLUE * footprint->clue_ems / fmax(layout->cell, 1));
}

/* In points. A picture fills only part of a page, and its narrow parts offer no choices; so to stay
 * a maze it may have corridors a quarter narrower. */
static double corridor_for_age(const mm_entry *entry)
{
    const double millimetres = entry->age ? mm_needs_at(entry->age).corridor / 10.0 : 0;
    return mm_length_in_points((mm_length){millimetres, MM_MM}) *
           (entry->section->silhouette ? 0.75 : 1);
}

/* Takes cells away until they are large enough, unless their number or size was given. */
static bool widen_cells(preflight *work, const mm_paged_output *paged, uint32_t index)
{
    mm_series *series = &work->job->series;
    const mm_entry *entry = &series->entries[index];
    const mm_look *look = &entry->section->look;
    const bool is_fixed = look->cell.unit && !look->width.unit && !look->height.unit;
    const double pencil = entry->section->hidden || series->is_book ? 1.1 * MM_PENCIL_CORRIDOR : 0;
    mm_layout layout = {0};
    for (double growth = 2; growth > 1;) {
        mm_forecast forecast;
        if (!foresee(work, index, &forecast))
            return false;
        layout = mm_document_try_layout(&paged->document, index - paged->first, &forecast.footprint,
                                        entry->section->silhouette);
        growth = wanted_growth(series, &layout, &forecast.footprint,
                               fmax(corridor_for_age(entry), pencil));
        if (growth > 1 &&
            (is_fixed || !mm_series_coarsen(series, index, fmin(growth, 2), work->task)))
            break;
    }
    if (layout.corridor < corridor_for_age(entry) && mm_ok(work->task))
        mm_warn(work->task,
                "corridors are narrower than the %s mm that suits age %u: use fewer cells, "
                "larger --paper or fewer to a page",
                mm_decimal(mm_needs_at(entry->age).corridor / 10.0, 1).text, entry->age);
    return mm_ok(work->task);
}

static bool check_on_page(preflight *work, const mm_paged_output *paged, uint32_t index)
{
    mm_series *series = &work->job->series;
    mm_entry *entry = &series->entries[index];
    const mm_settings *settings = mm_series_settings(series, index);
    if (entry->original != index) {
        entry->size = series->entries[entry->original].size;
        entry->cells = 0;
        entry->fills = false;
    }
    if ((entry->age || entry->section->lesson.kind || entry->section->hidden ||
         (series->is_book && mm_is_numbered(entry->level))) &&
        !widen_cells(work, paged, index))
        return false;
    if (entry->fills)
        mm_fill_space(mm_paged_output_space(paged, index), &entry->section->look,
                      mm_grid_kind_at(settings->grid), &entry->size.cols, &entry->size.rows);
    entry->fills = false;
    mm_forecast forecast;
    return foresee(work, index, &forecast) &&
           mm_document_check(&paged->document, index - paged->first, &forecast.footprint,
                             work->task);
}

static bool check_pages(preflight *work, const mm_target *target, uint32_t index)
{
    if (target->is_shared)
        return check_on_page(work, target->paged, index);
    mm_paged_output *own = &target->paged[index];
    return mm_paged_output_lay_out(own, &work->job->series, index, 1, work->fonts,
                                   target->with_route, work->task) &&
           check_on_page(work, own, index);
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
    if (!foresee(work, index, &forecast))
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
        mm_read_exclusions(&job->excluded, series->options, task);
    if (mm_ok(task))
        mm_series_try_smooth_outlines(series, task);
    for (uint32_t index = 0;
         index < series->count && mm_progress(task, "planning", index, series->count); index++)
        if (!series->entries[index].is_sketch && !check_entry(&work, index))
            mm_series_blame(series, series->entries[index].section, task);
    mm_fonts_close(work.fonts);
    return mm_ok(task);
}
