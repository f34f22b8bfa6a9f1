#include "io/names.h"
#include "io/outfile.h"
#include "job.h"

#include <stdlib.h>

static const mm_format *choose_format(const mm_job *job, mm_named_file file, mm_task *task)
{
    const mm_settings *settings = &job->series.base.settings;
    const mm_format *named =
        settings->given[MM_OPT_FORMAT] ? mm_format_at(settings->format) : mm_format_of(file.name);
    if (job->command > MAZEMAKE_BOOK && named && named->traits & MM_PICTURE &&
        !settings->given[MM_OPT_FORMAT]) {
        (void)mm_refuse(task,
                        "solve and stats write text, not a picture like %.200s: use mazemake "
                        "--input MAZE-FILE --solution",
                        file.name);
        return NULL;
    }
    if (job->command == MAZEMAKE_STATS)
        return settings->json || named == &mm_json_format ? &mm_stats_json_format
                                                          : &mm_stats_format;
    if (job->command == MAZEMAKE_SOLVE)
        return &mm_path_format;
    if (named || file.usual_format)
        return named ? named : mm_format_named(file.usual_format);
    if (mm_is_stream(file.name))
        return job->series.is_book ? &mm_pdf_format : mm_format_at(0);
    (void)mm_refuse(task,
                    "cannot tell the format of %.200s: end its name in .png, .svg, .pdf, .json or "
                    ".txt, or give --format",
                    file.name);
    return NULL;
}

static bool check_holds_all(const mm_job *job, const mm_target *target, mm_task *task)
{
    const mm_series *series = &job->series;
    const bool varies = mm_name_varies(target->pattern);
    if (series->is_book && (!target->format->binding || varies))
        return mm_refuse(
            task,
            "a book is one PDF, without {n} or {seed} in its name, so not %.200s: give -o book.pdf",
            target->pattern);
    if (target->with_route && !(target->format->traits & MM_SHOWS_ROUTE))
        return mm_refuse(task,
                         "--solution-to needs a picture (png, svg, pdf, text or ascii), not %s",
                         target->format->name);
    if (series->count == 1 || varies || target->format->binding)
        return true;
    const char *extension = target->format->extension;
    return mm_refuse(
        task, "%u mazes cannot all go to %.200s: put {n} in the name, as in 'maze-{n}.%s'%s",
        series->count, strcmp(target->pattern, "-") == 0 ? "standard output" : target->pattern,
        *extension ? extension : "txt", job->command == MAZEMAKE_DRAW ? ", or write one PDF" : "");
}

char *mm_target_name(const mm_job *job, const mm_target *target, uint32_t index, const char *seed,
                     mm_task *task)
{
    if (!target->is_archive)
        return mm_fill_name(target->pattern, index + 1, job->series.count, seed, task);
    mm_sink name = {.task = task};
    mm_sink_text(&name, target->pattern);
    mm_sink_text(&name, "/maze-");
    mm_sink_text(&name, seed ? seed : mm_decimal(index + 1, 0).text);
    mm_sink_text(&name, ".json");
    return mm_sink_take(&name);
}

typedef struct {
    mm_file_id *ids; /* sorted */
    size_t count;
} file_set;

static void add_file(file_set *set, const char *path)
{
    set->count += path && mm_identify_file(path, &set->ids[set->count]);
}

/* Saving a maze over itself as a maze is an edit; anything else over an input would lose it. */
static file_set inputs_at_risk(const mm_series *series, const mm_format *format, mm_task *task)
{
    const mm_file_list *mazes = &series->options->inputs;
    file_set set = {mm_alloc(task, 2 + series->mask_count + mazes->count, sizeof *set.ids), 0};
    if (!set.ids)
        return set;
    add_file(&set, series->base.settings.given[MM_OPT_PLAN]);
    add_file(&set, series->base.settings.given[MM_OPT_FONT]);
    for (size_t i = 0; i < series->mask_count; i++)
        add_file(&set, series->masks[i].lettering ? NULL : series->masks[i].source);
    const bool saves_maze = format == &mm_json_format || format == &mm_walls_format;
    for (size_t i = 0; !saves_maze && i < mazes->count; i++)
        add_file(&set, mazes->files[i].name);
    qsort(set.ids, set.count, sizeof *set.ids, mm_compare_file_ids);
    return set;
}

static bool check_not_input(file_set inputs, const char *name, mm_task *task)
{
    mm_file_id id;
    if (inputs.count == 0 || !mm_identify_file(name, &id) || mm_is_stream(name) ||
        !bsearch(&id, inputs.ids, inputs.count, sizeof id, mm_compare_file_ids))
        return true;
    return mm_refuse(
        task, "%.200s is read by this run, and would be overwritten: give another name", name);
}

static bool check_writable(const mm_job *job, const mm_target *target, const char *name,
                           mm_task *task)
{
    return (job->write && strcmp(name, "-") == 0) ||
           mm_outfile_check(name, target->format->traits & MM_BINARY, task);
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* Only saved mazes and a plan's own seeds can repeat, so it is safe to go by each first attempt. */
static bool check_names(const mm_job *job, const mm_target *target, mm_task *task)
{
    const uint32_t count = mm_name_varies(target->pattern) ? job->series.count : 1;
    char **names = mm_alloc(task, count, sizeof *names);
    if (!names)
        return false;
    const file_set inputs = inputs_at_risk(&job->series, target->format, task);
    for (uint32_t i = 0; i < count && mm_progress(task, "planning", i, count); i++) {
        char digits[MM_NUMBER_SIZE];
        names[i] =
            mm_target_name(job, target, i, mm_series_seed_text(&job->series, i, digits), task);
        if (names[i] && check_not_input(inputs, names[i], task) && i == 0)
            check_writable(job, target, names[i], task);
    }
    free(inputs.ids);
    if (mm_ok(task))
        qsort(names, count, sizeof *names, compare_names);
    for (uint32_t i = 0; i < count; i++) {
        if (mm_ok(task) && i + 1 < count && strcmp(names[i], names[i + 1]) == 0)
            (void)mm_refuse(
                task,
                "two mazes have the same seed, and would both go to %.200s: put {n} in the name",
                names[i]);
        free(names[i]);
    }
    free(names);
    return mm_ok(task);
}

static bool check_apart(const mm_job *job, const mm_target *target, mm_task *task)
{
    for (const mm_target *other = job->targets; other < target && !mm_is_stream(target->pattern);
         other++)
        if (other->with_route != target->with_route &&
            mm_same_file(other->pattern, target->pattern))
            return mm_refuse(task, "--solution-to and --output both name %.200s", target->pattern);
    return true;
}

static bool add_archive(mm_job *job, const char *folder, mm_task *task)
{
    mm_target *target = &job->targets[job->target_count++];
    *target = (mm_target){folder, &mm_json_format, .is_archive = true};
    char *unused_name = mm_target_name(job, target, 0, "*", task);
    const bool writable = unused_name && mm_outfile_check(unused_name, false, task);
    free(unused_name);
    return writable;
}

static bool add_target(mm_job *job, mm_named_file file, bool with_route, mm_task *task)
{
    mm_target *target = &job->targets[job->target_count];
    *target = (mm_target){file.name, choose_format(job, file, task), .with_route = with_route};
    if (!target->format)
        return false;
    job->target_count++;
    target->is_shared =
        target->format->binding && (job->series.count == 1 || !mm_name_varies(file.name));
    return check_holds_all(job, target, task) && check_apart(job, target, task) &&
           check_names(job, target, task);
}

bool mm_job_find_targets(mm_job *job, const char *path, mm_task *task)
{
    const mazemake_options *options = job->series.options;
    job->targets = mm_alloc(task, options->outputs.count + 3, sizeof *job->targets);
    if (!job->targets)
        return false;
    if (path)
        return add_target(job, (mm_named_file){path, NULL}, false, task);
    for (size_t i = 0; i < MM_MAX(options->outputs.count, 1); i++)
        if (!add_target(job,
                        options->outputs.count ? options->outputs.files[i]
                                               : (mm_named_file){"-", NULL},
                        false, task))
            return false;
    const char *answer = options->settings.given[MM_OPT_SOLUTION_TO];
    const char *archive = options->settings.given[MM_OPT_ARCHIVE];
    if (answer && job->command > MAZEMAKE_BOOK)
        return mm_refuse(task, "--solution-to draws a picture, which this command does not: use "
                               "mazemake --input FILE");
    if (answer && !add_target(job, (mm_named_file){answer, NULL}, true, task))
        return false;
    return !archive || add_archive(job, archive, task);
}
