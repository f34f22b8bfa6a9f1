/* For a preview: which entries may stay sketches. */
#include "series.h"

static bool same_text(const char *a, const char *b)
{
    return a == b || (a && b && strcmp(a, b) == 0);
}

/* A maze that an earlier entry has taken gets another seed, which only happens to small ones. */
static bool may_take_maze_of(const mm_entry *earlier, const mm_entry *entry)
{
    enum { FEW_CELLS = 100 };
    const mm_settings *a = &earlier->section->row->settings;
    const mm_settings *b = &entry->section->row->settings;
    return earlier->level == entry->level && a->grid == b->grid &&
           same_text(a->given[MM_OPT_SHAPE], b->given[MM_OPT_SHAPE]) &&
           (!entry->level || mm_level_at(entry->level)->cells <= FEW_CELLS ||
            mm_settings_give_size(b));
}

void mm_series_apply_focus(mm_series *series)
{
    const mm_focus *focus = series->options->focus;
    for (uint32_t index = 0; index < series->count; index++) {
        mm_entry *entry = &series->entries[index];
        entry->is_shown = !focus;
        entry->is_sketch = focus && !series->base.settings.same_maze && !entry->section->saved;
    }
    for (size_t i = 0; focus && i < focus->count; i++) {
        mm_entry *shown = &series->entries[focus->entries[i]];
        for (mm_entry *earlier = series->entries; !shown->is_shown && earlier < shown; earlier++)
            earlier->is_sketch &= !may_take_maze_of(earlier, shown);
        shown->is_sketch = false;
        shown->is_shown = true;
    }
}
