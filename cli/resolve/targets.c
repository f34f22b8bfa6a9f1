/* The files that a job writes. */
#include "names.h"
#include "outfile.h"
#include "resolved.h"

static const mm_format *choose_format(const mm_job *job, mm_named_file file, mm_task *task)
{
    const mm_settings *settings = job->asked;
    const mm_format *named = mm_format_for(settings, file.name);
    if (job->request.command > MM_BOOK_COMMAND && named && named->traits & MM_PICTURE &&
        !settings->values[MM_OPT_FORMAT]) {
        (void)mm_refuse(task,
                        "solve and stats write text, not a picture like %.200s: use mazemake "
                        "--input MAZE-FILE --solution",
                        file.name);
        return NULL;
    }
    if (job->request.command == MM_STATS_COMMAND)
        return settings->json || named == &mm_json_format ? &mm_stats_json_format
                                                          : &mm_stats_format;
    if (job->request.command == MM_SOLVE_COMMAND)
        return &mm_path_format;
    if (job->request.format)
        return job->request.format;
    if (named || file.usual_format)
        return named ? named : mm_format_named(file.usual_format);
    if (mm_is_stream(file.name))
        return mm_is_book(job) ? &mm_pdf_format : mm_format_at(0);
    (void)mm_refuse(
        task,
        "cannot tell the format of %.200s: end its name in .png, .svg, .pdf, .html, .json or "
        ".txt, or give --format",
        file.name);
    return NULL;
}

static bool check_holds_all(const mm_job *job, const mm_target *target, mm_task *task)
{
    const bool varies = mm_name_varies(target->pattern);
    if (mm_name_has_page(target->pattern) && !target->has_pages)
        return mm_refuse(task, "{page} is for the pages of a book as .png or .svg, so not %.200s",
                         target->pattern);
    if (mm_is_book(job) && (!target->format->page_writer || strstr(target->pattern, "{n}")))
        return mm_refuse(task,
                         "a book is one PDF, or a picture for each page, so not %.200s: give -o "
                         "book.pdf, or -o 'page-{page}.png'",
                         target->pattern);
    if (target->with_route && !(target->format->traits & MM_SHOWS_ROUTE))
        return mm_refuse_option(
            task, "solution-to",
            "--solution-to needs a picture (png, svg, pdf, text or ascii), not %s",
            target->format->name);
    if (job->count == 1 || varies || target->format->page_writer)
        return true;
    const char *extension = target->format->extension;
    return mm_refuse(
        task, "%u mazes cannot all go to %.200s: put {n} in the name, as in 'maze-{n}.%s'%s",
        job->count, strcmp(target->pattern, "-") == 0 ? "standard output" : target->pattern,
        *extension ? extension : "txt",
        job->request.command == MM_DRAW_COMMAND ? ", or write one PDF" : "");
}

static bool add_target(mm_job *job, mm_named_file file, bool with_route, mm_task *task)
{
    mm_target *target = &job->targets[job->target_count];
    *target = (mm_target){file.name, choose_format(job, file, task), .with_route = with_route};
    if (!target->format)
        return false;
    job->target_count++;
    target->has_pages = mm_is_book(job) && mm_name_has_page(file.name) &&
                        (target->format == &mm_png_format || target->format == &mm_svg_format);
    if (target->has_pages)
        target->format =
            target->format == &mm_png_format ? &mm_png_page_format : &mm_svg_page_format;
    target->is_shared = target->format->page_writer &&
                        (job->count == 1 || mm_is_book(job) || !mm_name_varies(file.name));
    return check_holds_all(job, target, task) && mm_count_repeated_names(job, target, task);
}

static bool names_parts(const char *pattern)
{
    return strstr(pattern, "{n}") || mm_name_has_page(pattern);
}

static bool add_plan_target(mm_job *job, mm_task *task)
{
    static const mm_format plan_format = {
        .name = "a plan", .extension = "csv", .traits = MM_KEEPS_ENDS};
    const char *name = mm_text_of(job->asked, MM_OPT_SAVE_PLAN);
    if (!name)
        return true;
    if (job->sources->file_count > 0)
        return mm_refuse_option(
            task, "save-plan",
            "--save-plan records how mazes are made, so it cannot go with saved ones");
    if (mm_is_book(job) ? names_parts(name) : mm_name_counts(name) || mm_name_has_page(name))
        return mm_refuse_option(task, "save-plan",
                                "--save-plan is one file, without {n} or {%s} in its name",
                                mm_is_book(job) ? "page" : "seed");
    job->targets[job->target_count++] =
        (mm_target){name, &plan_format, .kind = MM_PLAN_TARGET, .is_shared = true};
    return true;
}

static bool add_cover_targets(mm_job *job, mm_task *task)
{
    const mm_file_list *covers = &job->options->covers;
    if (covers->count > 0 && !mm_is_book(job))
        return mm_refuse_option(task, "cover", "--cover is for a book: use mazemake book");
    for (size_t place = 0; place < covers->count; place++) {
        const mm_named_file *file = &covers->files[place];
        const mm_format *format = mm_format_of(file->name);
        if ((format != &mm_pdf_format && format != &mm_png_format) || names_parts(file->name))
            return mm_refuse_option(task, "cover", "--cover is one .pdf or .png, not %.200s",
                                    file->name);
        job->targets[job->target_count++] =
            (mm_target){file->name, format, .kind = MM_COVER_TARGET, .is_shared = true};
    }
    return true;
}

bool mm_find_targets(mm_job *job, mm_task *task)
{
    const mm_options *options = job->options;
    job->targets =
        mm_alloc(task, options->outputs.count + options->covers.count + 4, sizeof *job->targets);
    if (!job->targets)
        return false;
    if (job->request.is_preview) {
        job->targets[job->target_count++] =
            (mm_target){"-", job->request.format, .is_shared = job->request.format->page_writer};
        return true;
    }
    if (job->request.path)
        return add_target(job, (mm_named_file){job->request.path, NULL}, false, task);
    for (size_t i = 0; i < MM_MAX(options->outputs.count, 1); i++)
        if (!add_target(job,
                        options->outputs.count ? options->outputs.files[i]
                                               : (mm_named_file){"-", NULL},
                        false, task))
            return false;
    const char *answer = mm_text_of(job->asked, MM_OPT_SOLUTION_TO);
    const char *archive = mm_text_of(job->asked, MM_OPT_ARCHIVE);
    if (answer && job->request.command > MM_BOOK_COMMAND)
        return mm_refuse_option(task, "solution-to",
                                "--solution-to draws a picture, which this command does not: use "
                                "mazemake --input FILE");
    if (answer && !add_target(job, (mm_named_file){answer, NULL}, true, task))
        return false;
    if (archive)
        job->targets[job->target_count++] =
            (mm_target){archive, &mm_json_format, .kind = MM_ARCHIVE_TARGET};
    return add_plan_target(job, task) && add_cover_targets(job, task);
}
