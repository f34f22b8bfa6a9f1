/* Every file that a run will write is looked up first, so that none lands on another, on an input,
 * or where it cannot be written. Only saved mazes and a plan's own seeds can repeat, so it is safe
 * to go by each maze's first seed. */
#include "clashes.h"

#include "destination.h"
#include "names.h"
#include "outfile.h"
#include "saved_maze.h"

#include <stdlib.h>
#include <unistd.h>

typedef struct {
    mm_destination place; /* first, so that a search by id alone finds it */
    char *name;
    const mm_target *target;
    uint32_t index; /* of its maze or page */
} output;

typedef struct {
    output *files;
    size_t count, capacity;
} output_list;

static bool add_output(output_list *list, const mm_job *job, const mm_target *target, mm_rank at,
                       mm_task *task)
{
    const uint32_t index = at.index;
    output *files = mm_grow(task, list->files, &list->capacity, list->count + 1, sizeof *files);
    if (!files)
        return false;
    list->files = files;
    char digits[MM_NUMBER_SIZE];
    const char *seed = target->kind == MM_ARCHIVE_TARGET || target->has_pages
                           ? "*"
                           : mm_seed_text(&job->specs[index], digits);
    output file = {.name = target->has_pages ? mm_page_name(job, target, at, task)
                                             : mm_target_name(job, target, index, seed, task),
                   .target = target,
                   .index = index};
    if (file.name && !(job->request.write && strcmp(file.name, "-") == 0) &&
        mm_outfile_check(file.name, target->format->traits & MM_BINARY, task))
        mm_find_destination(&file.place, file.name, task);
    if (file.place.missing)
        files[list->count++] = file;
    else
        free(file.name);
    return mm_ok(task);
}

static int by_destination(const void *first, const void *second)
{
    const output *a = first;
    const output *b = second;
    const int order = mm_compare_destinations(&a->place, &b->place);
    if (order || a->target != b->target)
        return order ? order : a->target < b->target ? -1 : 1;
    return a->index < b->index ? -1 : a->index > b->index;
}

static bool is_written_through(const output *file)
{
    return mm_descriptor_named(file->name) >= 0;
}

/* Naming one file twice for the same bytes is harmless. */
static bool check_pair(const output *a, const output *b, mm_task *task)
{
    if (!mm_destination_holds(&a->place, &b->place) ||
        (is_written_through(a) && is_written_through(b)))
        return true;
    if (mm_compare_destinations(&a->place, &b->place) != 0)
        return mm_refuse(task, "%.200s cannot be both a file and a folder of %.200s", a->name,
                         b->name);
    const char *name = is_written_through(b) ? a->name : b->name;
    if (a->target->with_route != b->target->with_route)
        return mm_refuse(task, "--solution-to and --output both name %.200s", name);
    if (a->target == b->target && a->index != b->index && strcmp(a->name, b->name) == 0)
        return mm_refuse(
            task, "two mazes have the same seed, and would both go to %.200s: put {n} in the name",
            name);
    return (a->index == b->index && a->target->format == b->target->format &&
            a->target->is_shared == b->target->is_shared && a->target->kind == b->target->kind) ||
           mm_refuse(task, "%.200s and %.200s are one file, so one output would replace the other",
                     a->name, b->name);
}

static const output *output_over(const output_list *list, const char *input)
{
    mm_file_id id;
    if (!mm_identify_file(input, STDIN_FILENO, &id))
        return NULL;
    const output *found =
        bsearch(&id, list->files, list->count, sizeof *list->files, mm_compare_file_ids);
    return found && !is_written_through(found) ? found : NULL;
}

/* To save a maze or a saved plan over itself is an edit; anything else would lose the input. */
static bool check_input(const output_list *list, const mm_input *input, const mm_plan *plan,
                        mm_task *task)
{
    const output *file = output_over(list, input->name);
    if (!file || (input->kind == MM_MAZE_INPUT && (file->target->format == &mm_json_format ||
                                                   file->target->format == &mm_walls_format)))
        return true;
    if (input->kind == MM_PLAN_INPUT && file->target->kind == MM_PLAN_TARGET &&
        plan->rows->fingerprint)
        return !plan->has_notes ||
               mm_refuse(task,
                         "%.200s has notes of yours, which saving over it would lose: give "
                         "--save-plan another name",
                         file->name);
    return mm_refuse(task,
                     "%.200s is read by this run, and would be overwritten: give another name",
                     file->name);
}

/* `solve m?.txt` hands the second maze over as the file to write. */
static bool check_spares_mazes(const output *file, mm_task *task)
{
    return *file->place.missing || is_written_through(file) ||
           file->target->kind == MM_ARCHIVE_TARGET || !mm_file_holds_maze(file->name, task) ||
           mm_refuse(task,
                     "%.200s holds a maze, which would be overwritten: this command takes one "
                     "maze, and then a file for its result",
                     file->name);
}

bool mm_check_destinations(const mm_job *job, uint32_t pages, mm_task *task)
{
    output_list list = {0};
    for (const mm_target *target = job->targets; target < job->targets + job->target_count;
         target++) {
        const uint32_t count = target->has_pages ? pages
                               : target->kind != MM_ARCHIVE_TARGET && !target->is_shared &&
                                       mm_name_varies(target->pattern)
                                   ? job->count
                                   : 1;
        for (uint32_t i = 0; i < count && mm_progress(task, "planning", i, count); i++)
            add_output(&list, job, target, (mm_rank){i, count}, task);
    }
    if (mm_ok(task) && list.count > 0) {
        qsort(list.files, list.count, sizeof *list.files, by_destination);
        const mm_inputs *inputs = job->assets->finder.log;
        for (size_t i = 0; i < inputs->count && !job->options->finder.find && mm_ok(task); i++)
            check_input(&list, &inputs->files[i], &job->sources->plan, task);
    }
    for (size_t i = 0; i < list.count; i++) {
        if (mm_ok(task) && i + 1 < list.count)
            check_pair(&list.files[i], &list.files[i + 1], task);
        if (mm_ok(task) && job->request.command > MM_BOOK_COMMAND)
            check_spares_mazes(&list.files[i], task);
        free(list.files[i].name);
        free(list.files[i].place.missing);
    }
    free(list.files);
    return mm_ok(task);
}
