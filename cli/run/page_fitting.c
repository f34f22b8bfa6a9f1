/* The sizes that depend on a maze's place on its page. */
#include "job.h"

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
static bool widen_cells(mm_series *series, const mm_paged_output *paged, uint32_t index,
                        mm_task *task)
{
    const mm_entry *entry = &series->entries[index];
    const mm_look *look = &entry->section->look;
    const bool is_fixed = look->cell.unit && !look->width.unit && !look->height.unit;
    const double pencil = entry->section->hidden || series->is_book ? 1.1 * MM_PENCIL_CORRIDOR : 0;
    mm_layout layout = {0};
    for (double growth = 2; growth > 1;) {
        mm_forecast forecast;
        if (!mm_series_foresee(series, index, &forecast, task))
            return false;
        layout = mm_document_try_layout(&paged->document, index - paged->first, &forecast.footprint,
                                        entry->section->silhouette);
        growth = wanted_growth(series, &layout, &forecast.footprint,
                               fmax(corridor_for_age(entry), pencil));
        if (growth > 1 && (is_fixed || !mm_series_coarsen(series, index, fmin(growth, 2), task)))
            break;
    }
    if (layout.corridor < corridor_for_age(entry) && mm_ok(task))
        mm_warn(task,
                "corridors are narrower than the %s mm that suits age %u: use fewer cells, "
                "larger --paper or fewer to a page",
                mm_decimal(mm_needs_at(entry->age).corridor / 10.0, 1).text, entry->age);
    return mm_ok(task);
}

bool mm_fit_to_page(mm_series *series, const mm_paged_output *paged, uint32_t index, mm_task *task)
{
    mm_entry *entry = &series->entries[index];
    const mm_settings *settings = mm_series_settings(series, index);
    if (entry->original != index) {
        entry->size = series->entries[entry->original].size;
        entry->cells = 0;
        entry->fills = false;
    }
    if ((entry->age || entry->section->lesson.kind || entry->section->hidden ||
         (series->is_book && mm_is_numbered(entry->level))) &&
        !widen_cells(series, paged, index, task))
        return false;
    if (entry->fills)
        mm_fill_space(mm_paged_output_space(paged, index), &entry->section->look,
                      mm_grid_kind_at(settings->grid), &entry->size.cols, &entry->size.rows);
    entry->fills = false;
    mm_forecast forecast;
    return mm_series_foresee(series, index, &forecast, task) &&
           mm_document_check(&paged->document, index - paged->first, &forecast.footprint, task);
}
