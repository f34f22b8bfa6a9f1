/* An error's place, which the steps after the resolver do not know. */
#include "resolved.h"

static void blame_value(const mm_settings *settings, mm_task *task)
{
    const mm_option_id id = mm_option_named(task->error.option);
    const mm_value *value = id < MM_OPTIONS ? settings->values[id] : NULL;
    if (value && value->origin == MM_FROM_SCENE && value->file)
        mm_locate_error(task, "%s: row %u", value->file, value->line);
    if (value && value->file)
        mm_set_error_file(task, value->file, value->line);
}

void mm_blame_part(const mm_job *job, const mm_resolved *part, mm_task *task)
{
    const mm_sources *sources = job->sources;
    blame_value(&part->settings, task);
    if (part->row) {
        mm_locate_error(task, "%s: row %u", sources->plan.name, part->row->line);
        mm_set_error_file(task, sources->plan.name, part->row->line);
    } else if (part->file && (sources->file_count > 1 || part->file->stored)) {
        mm_blame_file(task, part->file->name);
    }
}

/* A fault of the first puzzle is most likely that of all, so only a later one is named. */
void mm_blame(const mm_job *job, const mm_spec *spec, mm_task *task)
{
    if (!spec) {
        blame_value(job->asked, task);
        return;
    }
    const uint32_t number = (uint32_t)(spec - job->specs) + 1;
    task->error.puzzle = job->count > 1 ? number : 0;
    if (number > 1 && !spec->resolved->row && !spec->saved)
        mm_locate_error(task, "maze %u", number);
    mm_blame_part(job, spec->resolved, task);
}
