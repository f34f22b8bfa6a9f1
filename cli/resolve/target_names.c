#include "names.h"
#include "resolved.h"

#include <stdlib.h>

const char *mm_seed_text(const mm_spec *spec, char digits[MM_NUMBER_SIZE])
{
    if (spec->saved)
        return mm_pairs_get(&spec->saved->record, "seed");
    *mm_put_unsigned(digits, spec->recipe.seed) = '\0';
    return digits;
}

/* A file that holds several mazes is named after the whole run. */
static mm_name_fields fields_of(const mm_job *job, const mm_target *target, uint32_t index,
                                const char *seed, const char *run_seed)
{
    const mm_settings *run = &job->whole->settings;
    const mm_spec *spec = &job->specs[index];
    if (target->is_shared && (job->count > 1 || mm_is_book(job)))
        return (mm_name_fields){index + 1,
                                job->count,
                                mm_is_book(job) ? run_seed : seed,
                                mm_text_of(run, MM_OPT_NAME),
                                job->page.title,
                                mm_text_of(run, MM_OPT_DIFFICULTY),
                                0};
    return (mm_name_fields){index + 1,
                            job->count,
                            seed,
                            spec->words->name,
                            spec->words->title,
                            spec->recipe.level ? mm_level_at(spec->recipe.level)->name : NULL,
                            target->repeats ? target->repeats[index] : 0};
}

char *mm_target_name(const mm_job *job, const mm_target *target, uint32_t index, const char *seed,
                     mm_task *task)
{
    char digits[MM_NUMBER_SIZE];
    *mm_put_unsigned(digits, job->asked->seed) = '\0';
    if (target->kind != MM_ARCHIVE_TARGET)
        return mm_fill_name(target->pattern, fields_of(job, target, index, seed, digits), task);
    mm_sink name = {.task = task};
    mm_sink_text(&name, target->pattern);
    mm_sink_text(&name, "/maze-");
    mm_sink_text(&name, seed ? seed : mm_decimal(index + 1, 0).text);
    mm_sink_text(&name, ".json");
    return mm_sink_take(&name);
}

char *mm_page_name(const mm_job *job, const mm_target *target, mm_rank page, mm_task *task)
{
    char digits[MM_NUMBER_SIZE];
    *mm_put_unsigned(digits, job->asked->seed) = '\0';
    mm_name_fields fields = fields_of(job, target, 0, NULL, digits);
    fields.number = page.index + MM_MAX(job->page.first_page, 1);
    fields.count = page.count - 1 + MM_MAX(job->page.first_page, 1);
    return mm_fill_name(target->pattern, fields, task);
}

typedef struct {
    char *name;
    uint32_t index;
} named_maze;

static int by_name(const void *first, const void *second)
{
    const named_maze *a = first;
    const named_maze *b = second;
    const int order = strcmp(a->name, b->name);
    return order ? order : a->index < b->index ? -1 : 1;
}

/* Names that differ only in case count as one, since on many disks they are. */
bool mm_count_repeated_names(const mm_job *job, mm_target *target, mm_task *task)
{
    const uint32_t count = job->count;
    if (target->is_shared || !mm_name_has_text(target->pattern))
        return true;
    named_maze *mazes = mm_alloc(task, count, sizeof *mazes);
    if (!mazes)
        return false;
    for (uint32_t i = 0; i < count && mm_progress(task, "planning", i, count); i++) {
        char digits[MM_NUMBER_SIZE];
        mazes[i] = (named_maze){
            mm_target_name(job, target, i, mm_seed_text(&job->specs[i], digits), task), i};
        for (char *c = mazes[i].name; c && *c; c++)
            *c = mm_lower(*c);
    }
    target->repeats = mm_ok(task) ? mm_alloc(task, count, sizeof *target->repeats) : NULL;
    if (target->repeats)
        qsort(mazes, count, sizeof *mazes, by_name);
    for (uint32_t i = 1; target->repeats && i < count; i++)
        if (strcmp(mazes[i].name, mazes[i - 1].name) == 0)
            target->repeats[mazes[i].index] = target->repeats[mazes[i - 1].index] + 1;
    for (uint32_t i = 0; i < count; i++)
        free(mazes[i].name);
    free(mazes);
    return mm_ok(task);
}
