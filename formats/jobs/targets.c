#include "io/names.h"
#include "io/outfile.h"
#include "job.h"

#include <stdlib.h>

static const mm_format *choose_format(const mm_job *job, mm_named_file file, mm_task *task)
{
    const mm_settings *settings = &job->series.base.settings;
    const mm_format *named =
        settings->given[MM_OPT_FORMAT] ? mm_format_at(settings->format) : mm_format_of(file.name);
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
        return mm_refuse(task, "a book is one PDF, which %.200s is not: give -o book.pdf",
                         target->pattern);
    if (target->with_route && !(target->format->traits & MM_SHOWS_ROUTE))
        return mm_refuse(task,
                         "--solution-to needs a picture (png, svg, pdf, text or ascii), not %s",
                         target->format->name);
    if (series->count == 1 || varies || target->format->binding)
        return true;
    const char *extension = target->format->extension;
    return mm_refuse(task,
                     "%u mazes cannot all go to %.200s: put {n} in the name, as in 'maze-{n}.%s', "
                     "or write one PDF",
                     series->count,
                     strcmp(target->pattern, "-") == 0 ? "standard output" : target->pattern,
                     *extension ? extension : "txt");
}

/* Saving a maze over itself as a maze is an edit; anything else over an input would lose it. */
static bool check_harms_nothing(const mm_job *job, const mm_target *target, mm_task *task)
{
    static const mm_option_id sources[] = {MM_OPT_MASK, MM_OPT_PLAN, MM_OPT_FONT};
    const mazemake_options *options = job->series.options;
    bool is_input = false;
    for (size_t i = 0; i < MM_COUNT(sources); i++)
        is_input |= options->settings.given[sources[i]] &&
                    mm_same_file(options->settings.given[sources[i]], target->pattern);
    const bool saves_maze = target->format == &mm_json_format || target->format == &mm_walls_format;
    for (size_t i = 0; !saves_maze && i < options->inputs.count; i++)
        is_input |= mm_same_file(options->inputs.files[i].name, target->pattern);
    if (is_input)
        return mm_refuse(task,
                         "%.200s is read by this run, and would be overwritten: give another name",
                         target->pattern);
    for (const mm_target *other = job->targets; other < target && !mm_is_stream(target->pattern);
         other++)
        if (other->with_route != target->with_route &&
            (strcmp(other->pattern, target->pattern) == 0 ||
             mm_same_file(other->pattern, target->pattern)))
            return mm_refuse(task, "--solution-to and --output both name %.200s", target->pattern);
    return true;
}

static bool check_writable(const mm_job *job, const mm_target *target, mm_task *task)
{
    if (job->write && strcmp(target->pattern, "-") == 0)
        return true;
    char *name = mm_fill_name(target->pattern, 1, job->series.count, "0", task);
    const bool writable = name && mm_outfile_check(name, target->format->traits & MM_BINARY, task);
    free(name);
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
    return check_holds_all(job, target, task) && check_harms_nothing(job, target, task) &&
           check_writable(job, target, task);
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
    if (archive)
        job->targets[job->target_count++] =
            (mm_target){archive, &mm_json_format, .is_archive = true};
    return true;
}
