#include "exclusions.h"

#include "fingerprint.h"
#include "series.h"

#include <stdlib.h>

static bool add(mm_fingerprints *list, uint64_t walls, mm_task *task)
{
    uint64_t *items = mm_grow(task, list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return false;
    items[list->count++] = walls;
    list->items = items;
    return true;
}

static void add_changed_rows(mm_fingerprints *list, const mm_options *options, mm_task *task)
{
    mm_series series;
    mm_series_open(&series, options, MM_BATCH, NULL, task);
    for (uint32_t index = 0; mm_ok(task) && index < series.count; index++) {
        const mm_section *section = series.entries[index].section;
        if (mm_saved_walls(section->row, &(uint64_t){0}))
            continue;
        mm_maze *maze = mm_series_generate(&series, index, task);
        if (maze)
            add(list, mm_maze_fingerprint(maze), task);
        else
            mm_series_blame(&series, section, task);
        mm_maze_free(maze);
    }
    mm_series_free(&series);
}

/* Returns whether any row needs making. */
static bool add_saved_rows(mm_fingerprints *list, const mm_plan *plan, mm_task *task)
{
    bool has_changed = false;
    for (size_t place = 0; place < plan->count && mm_ok(task); place++) {
        const mm_plan_row *row = &plan->rows[place];
        uint64_t walls = 0;
        if (mm_saved_walls(row, &walls))
            add(list, walls, task);
        else if (row->own_seed)
            has_changed = true;
        else
            (void)mm_refuse(task,
                            "--exclude: %s: row %u has no seed: give a plan that --save-plan wrote",
                            plan->name, (unsigned)row->line);
    }
    return has_changed && mm_ok(task);
}

bool mm_read_exclusions(mm_fingerprints *excluded, const mm_options *options, mm_finder finder,
                        mm_task *task)
{
    static const mm_option_id kept[] = {MM_OPT_ENCODING, MM_OPT_FONT, MM_OPT_PICTURE_FONT};
    const mm_note_fn on_note = task->listener.on_note;
    task->listener.on_note = NULL; /* what there is to say of them was said when they were made */
    for (size_t i = 0; i < options->exclusions.count && mm_ok(task); i++) {
        mm_options other = {
            .settings = mm_default_settings(), .finder = finder, .limits = options->limits};
        other.settings.given[MM_OPT_ENCODING] = options->settings.given[MM_OPT_ENCODING];
        const char *name = options->exclusions.files[i].name;
        mm_source source;
        mm_plan plan = {0};
        const bool read = mm_source_find(&source, finder, name, task) &&
                          mm_read_plan(&plan, &source, &other.settings);
        mm_source_close(&source);
        for (size_t k = 0; k < MM_COUNT(kept); k++)
            other.settings.given[kept[k]] = options->settings.given[kept[k]];
        other.settings.given[MM_OPT_PLAN] = name;
        if (read && add_saved_rows(excluded, &plan, task))
            add_changed_rows(excluded, &other, task);
        free(plan.text);
        free(plan.rows);
    }
    task->listener.on_note = on_note;
    return mm_ok(task);
}
