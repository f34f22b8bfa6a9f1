/* Writing. The files of one maze, or the documents of a whole run, are all finished before any of
 * them takes its place, so a failure leaves the old ones as they were. */
#include "distinct.h"

#include "job.h"
#include "outfile.h"
#include "recipe.h"
#include "stored_look.h"

#include <stdlib.h>

typedef struct {
    char *name;
    mm_outfile file;
} output;

/* What is being delivered: one maze, or with no maze, the documents that all have gone into. */
typedef struct {
    mm_job *job;
    uint32_t index;
    const mm_maze *maze;
    int64_t nanoseconds;
} delivery;

/* For a picture that was made again, the file that it was first drawn from. */
static const char *input_of(const mm_series *series, uint32_t index)
{
    if (series->file_count == 0)
        return series->entries[index].section->saved ? "-" : NULL;
    const mm_stored_row *stored = series->files[index].stored;
    const char *name = stored ? stored->row.settings.given[MM_OPT_INPUT]
                              : series->options->inputs.files[index].name;
    return name ? name : "-";
}

/* An animation shows the route, unless another file is for that. */
static mm_look look_for(const delivery *what, const mm_target *target)
{
    const mm_series *series = &what->job->series;
    mm_look look = series->entries[what->index].section->look;
    look.animate &= (target->format->traits & MM_ANIMATES) != 0;
    look.solution |=
        target->with_route || (look.animate && !series->base.settings.given[MM_OPT_SOLUTION_TO] &&
                               !mm_series_settings(series, what->index)->given[MM_OPT_SOLUTION]);
    look.animate &= look.solution;
    return look;
}

static void write_one_maze(const delivery *what, const mm_target *target, mm_sink *sink)
{
    const mm_series *series = &what->job->series;
    mm_settings settings = *mm_series_settings(series, what->index);
    if (!settings.given[MM_OPT_TITLE])
        settings.given[MM_OPT_TITLE] = series->base.settings.given[MM_OPT_TITLE];
    const mm_look look = look_for(what, target);
    const bool is_picture = target->format->traits & MM_PICTURE;
    char *command = is_picture ? mm_recipe_command(&what->maze->record, sink->task) : NULL;
    settings.given[MM_OPT_FONT] =
        series->base.settings.given[MM_OPT_FONT]; /* a row's is only for lettering */
    const bool has_text = settings.given[MM_OPT_CAPTION] || mm_has_clues(&what->maze->exercise);
    char *checksums =
        is_picture ? mm_series_picture_checksums(series, series->entries[what->index].section,
                                                 has_text, sink->task)
                   : NULL;
    char *look_command = checksums ? mm_look_command(&settings, &look, what->maze, checksums,
                                                     input_of(series, what->index), sink->task)
                                   : NULL;
    free(checksums);
    const mm_subject subject = {what->maze,
                                look,
                                settings.given[MM_OPT_TITLE],
                                {settings.given[MM_OPT_CAPTION], series->font_files},
                                command,
                                look_command,
                                &series->labels,
                                target->kind == MM_ARCHIVE_TARGET ? what->nanoseconds : -1};
    if (mm_ok(sink->task))
        target->format->write(&subject, sink);
    free(command);
    free(look_command);
}

static void write_content(const delivery *what, mm_target *target, mm_sink *sink)
{
    const mm_page_writer *page_writer = target->format->page_writer;
    const mm_focus *focus = what->job->series.options->focus;
    if (target->kind == MM_PLAN_TARGET) {
        mm_job_write_plan(what->job, target, sink);
    } else if (target->kind == MM_COVER_TARGET || (focus && focus->is_cover)) {
        mm_cover_output_write(&what->job->cover, target->format, sink);
    } else if (target->is_shared) {
        page_writer->finish(target->paged->state, sink);
    } else if (page_writer) {
        mm_paged_output *own = &target->paged[what->index];
        if (mm_paged_output_begin(own, page_writer, sink->task) &&
            mm_paged_output_add(own, what->index, what->maze, sink->task))
            page_writer->finish(own->state, sink);
        mm_paged_output_close(own);
    } else {
        write_one_maze(what, target, sink);
    }
}

static char *name_of(const delivery *what, const mm_target *target, mm_task *task)
{
    return mm_target_name(what->job, target, what->index,
                          what->maze ? mm_pairs_get(&what->maze->record, "seed") : NULL, task);
}

static bool hand_over(const delivery *what, mm_target *target, mm_receiver receiver, mm_task *task)
{
    mm_sink memory = {.task = task};
    char *name = name_of(what, target, task);
    if (name)
        write_content(what, target, &memory);
    if (mm_ok(task) && !receiver.take(receiver.context, name, memory.bytes, memory.used))
        (void)mm_fail(task, "cannot write %s", name);
    free(memory.bytes);
    free(name);
    return mm_ok(task);
}

static bool write_output(const delivery *what, mm_target *target, output *into, mm_task *task)
{
    const mm_job *job = what->job;
    const bool to_caller =
        job->write && target->kind != MM_ARCHIVE_TARGET && strcmp(target->pattern, "-") == 0;
    mm_sink sink = {.write = job->write, .context = job->context, .task = task};
    if (!to_caller) {
        if (job->series.options->receiver.take)
            return hand_over(what, target, job->series.options->receiver, task);
        into->name = name_of(what, target, task);
        if (!into->name ||
            !mm_outfile_open(&into->file, into->name, target->kind != MM_ARCHIVE_TARGET, task))
            return false;
        sink.write = mm_outfile_write;
        sink.context = &into->file;
    }
    write_content(what, target, &sink);
    return mm_sink_close(&sink) && (to_caller || mm_outfile_close(&into->file));
}

/* So that all its files go together. */
static bool is_lone(const mm_job *job)
{
    return job->series.count == 1 && job->series.entries->is_shown;
}

static bool is_due(const delivery *what, const mm_target *target)
{
    return is_lone(what->job) || target->is_shared == !what->maze;
}

static bool deliver(const delivery *what, mm_task *task)
{
    mm_job *job = what->job;
    output *outputs = mm_alloc(task, job->target_count, sizeof *outputs);
    if (!outputs)
        return false;
    for (size_t i = 0; i < job->target_count && mm_ok(task); i++)
        if (is_due(what, &job->targets[i]))
            write_output(what, &job->targets[i], &outputs[i], task);
    mm_progress(task, "writing", 1, 1); /* the last chance to cancel */
    for (size_t i = 0; i < job->target_count; i++) {
        if (mm_ok(task) && outputs[i].name)
            mm_outfile_commit(&outputs[i].file);
        mm_outfile_discard(&outputs[i].file);
        free(outputs[i].name);
    }
    free(outputs);
    return mm_ok(task);
}

static bool deliver_maze(void *context, uint32_t index, const mm_maze *maze, int64_t nanoseconds,
                         mm_task *task)
{
    mm_job *job = context;
    for (size_t i = 0; i < job->target_count; i++)
        if (job->targets[i].is_shared && job->targets[i].paged &&
            !mm_paged_output_add(job->targets[i].paged, index, maze, task))
            return mm_series_blame(&job->series, job->series.entries[index].section, task), false;
    return (!job->facts || mm_note_facts(&job->facts[index], maze, task)) &&
           deliver(&(delivery){job, index, maze, nanoseconds}, task);
}

bool mm_job_deliver(mm_job *job, mm_task *task)
{
    return mm_for_each_maze(&job->series, &job->excluded, deliver_maze, job, task) &&
           (is_lone(job) || deliver(&(delivery){.job = job}, task));
}
