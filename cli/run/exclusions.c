#include "exclusions.h"

#include "fingerprint.h"
#include "making.h"

#include <stdlib.h>

static bool add(mm_hashes *list, uint64_t hash, mm_task *task)
{
    uint64_t *items = mm_grow(task, list->items, &list->capacity, list->count + 1, sizeof *items);
    if (!items)
        return false;
    items[list->count++] = hash;
    list->items = items;
    return true;
}

/* Returns whether any row needs making. */
static bool add_saved_rows(mm_hashes *list, const mm_plan *plan, mm_task *task)
{
    bool has_changed = false;
    for (size_t row = 0; row < plan->count && mm_ok(task); row++) {
        uint64_t walls = 0;
        if (mm_saved_walls(plan, &plan->rows[row], &walls))
            add(list, walls, task);
        else if (mm_cell_text(plan, row, MM_OPT_SEED))
            has_changed = true;
        else
            (void)mm_refuse(task,
                            "--exclude: %s: row %u has no seed: give a plan that --save-plan wrote",
                            plan->name, plan->rows[row].line);
    }
    return has_changed && mm_ok(task);
}

static void add_changed_rows(mm_hashes *list, const mm_run *run, mm_task *task)
{
    const mm_plan *plan = &run->sources.plan;
    size_t row = 0;
    for (uint32_t index = 0; mm_ok(task) && index < run->job.count; index++) {
        const mm_spec *spec = &run->job.specs[index];
        row += index > 0 && spec->in_row.index == 0;
        if (mm_saved_walls(plan, &plan->rows[row], &(uint64_t){0}))
            continue;
        mm_maze *maze = mm_make_maze(run, index, task);
        if (maze)
            add(list, mm_maze_fingerprint(maze), task);
        else
            mm_blame(&run->job, spec, task);
        mm_maze_free(maze);
    }
}

/* What there is to say of those mazes was said when they were made. */
bool mm_read_exclusions(mm_run *run, mm_task *task)
{
    mm_hashes *excluded = &run->sources.used_walls;
    static const mm_option_id kept[] = {MM_OPT_ENCODING, MM_OPT_FONT, MM_OPT_PICTURE_FONT};
    const mm_options *options = run->job.options;
    mm_task quiet = mm_trial_of(task);
    for (size_t i = 0; i < options->exclusions.count && mm_ok(&quiet); i++) {
        mm_options other = {.finder = run->assets.finder, .limits = options->limits};
        for (size_t k = 0; k < MM_COUNT(kept); k++)
            mm_options_put(&other, kept[k], mm_text_of(&run->asked, kept[k]));
        mm_options_put(&other, MM_OPT_PLAN, options->exclusions.files[i].name);
        mm_run volume;
        if (mm_run_read(&volume, &other, (mm_request){.has_no_output = true}, &quiet) &&
            add_saved_rows(excluded, &volume.sources.plan, &quiet) && mm_run_list(&volume, &quiet))
            add_changed_rows(excluded, &volume, &quiet);
        const mm_plan *plan = &volume.sources.plan;
        for (size_t row = 0; row < plan->count && mm_ok(&quiet); row++) {
            const mm_values scene = mm_row_values(plan, &plan->rows[row]);
            add(&run->sources.used_scenes, mm_scene_key(scene), &quiet);
            add(&run->sources.used_scenes, mm_outline_key(scene), &quiet);
            const mm_value *story = mm_find_value(scene, MM_OPT_STORY);
            if (story)
                add(&run->sources.used_scenes, mm_story_key(story->text), &quiet);
        }
        mm_run_free(&volume);
    }
    mm_sort_used_scenes(&run->sources);
    task->error = quiet.error;
    mm_set_error_option(task, "exclude");
    return mm_ok(task);
}
