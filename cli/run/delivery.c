/* The files of one maze, or the documents of a whole run, are all finished before any of them takes
 * its place, so a failure leaves the old ones as they were. */
#include "delivery.h"

#include "checks.h"

#include "clashes.h"
#include "cover_output.h"
#include "distinct.h"
#include "making.h"
#include "metrics.h"
#include "outfile.h"
#include "page_pictures.h"
#include "recipe.h"

#include <stdlib.h>

typedef struct {
    char *name;
    mm_outfile file;
} output;

/* One maze; or with no maze, the documents that all have gone into. */
typedef struct {
    const mm_run *run;
    const mm_job *job;
    const mm_cover *cover;
    bool only_cover;
    mm_maze_facts *facts; /* by puzzle, if a plan is to be saved */
    uint32_t index;
    const mm_maze *maze;
    mm_rank page; /* while pages are written as pictures; or zeros */
} delivery;

static mm_look look_for(const mm_spec *spec, const mm_target *target)
{
    mm_look look = *spec->look;
    look.animate &= (target->format->traits & MM_ANIMATES) != 0;
    look.solution |= target->with_route || (look.animate && spec->animation_solves);
    look.animate &= look.solution;
    return look;
}

static void write_one_maze(const delivery *what, const mm_target *target, mm_sink *sink)
{
    const mm_spec *spec = &what->job->specs[what->index];
    mm_look look = look_for(spec, target);
    if (look.scenery && (spec->is_bare || mm_has_free_size(spec)) &&
        !mm_is_open_land(&what->maze->grid))
        mm_make_room_for_scenery(&look, what->maze);
    const bool is_picture = target->format->traits & MM_PICTURE;
    char *command = is_picture ? mm_recipe_command(&what->maze->record, sink->task) : NULL;
    char *look_command =
        command ? mm_look_command(what->job, spec, &look, what->maze, sink->task) : NULL;
    const mm_subject subject = {
        what->maze,
        look,
        spec->words->title,
        mm_caption_for(what->run, spec, &what->maze->exercise),
        command,
        look_command,
        &what->job->labels,
        target->kind == MM_ARCHIVE_TARGET ? what->run->states[what->index].nanoseconds : -1};
    if (mm_ok(sink->task))
        target->format->write(&subject, sink);
    free(command);
    free(look_command);
}

static void write_content(const delivery *what, const mm_target *target, mm_sink *sink)
{
    const mm_page_writer *page_writer = target->format->page_writer;
    mm_paged_output *paged =
        mm_pages_of(what->run, (size_t)(target - what->job->targets), what->index);
    if (target->kind == MM_PLAN_TARGET) {
        mm_write_plan(what->job, target, what->facts, sink);
    } else if (target->kind == MM_COVER_TARGET || what->only_cover) {
        mm_write_cover(*what->cover, what->run, target->format, sink);
    } else if (target->has_pages) {
        mm_write_page_picture(what->run, &paged->document, what->page.index, page_writer, sink);
    } else if (!paged) {
        write_one_maze(what, target, sink);
    } else if (target->is_shared) {
        page_writer->finish(paged->state, sink);
    } else {
        if (mm_paged_output_begin(paged, page_writer, sink->task) &&
            mm_paged_output_add(paged, what->job, what->index, what->maze, sink->task))
            page_writer->finish(paged->state, sink);
        mm_paged_output_close(paged);
    }
}

static char *name_of(const delivery *what, const mm_target *target, mm_task *task)
{
    if (target->has_pages)
        return mm_page_name(what->job, target, what->page, task);
    return mm_target_name(what->job, target, what->index,
                          what->maze ? mm_pairs_get(&what->maze->record, "seed") : NULL, task);
}

static bool hand_over(const delivery *what, const mm_target *target, mm_receiver receiver,
                      mm_task *task)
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

static bool write_output(const delivery *what, const mm_target *target, output *into, mm_task *task)
{
    const mm_job *job = what->job;
    const bool to_caller = job->request.write && target->kind != MM_ARCHIVE_TARGET &&
                           strcmp(target->pattern, "-") == 0;
    mm_sink sink = {.write = job->request.write, .context = job->request.context, .task = task};
    if (!to_caller) {
        if (job->options->receiver.take)
            return hand_over(what, target, job->options->receiver, task);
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
static bool is_lone(const mm_run *run)
{
    return run->job.count == 1 && !run->states->is_skipped;
}

static bool is_due(const delivery *what, const mm_target *target)
{
    if (target->has_pages || what->page.count > 0)
        return target->has_pages && what->page.count > 0;
    return is_lone(what->run) || target->is_shared == !what->maze;
}

static bool deliver(const delivery *what, mm_task *task)
{
    const mm_job *job = what->job;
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

static bool note_facts(const delivery *what, mm_task *task)
{
    const mm_paged_output *paged = what->job->targets->is_shared ? what->run->pages[0] : NULL;
    double figures[MM_STATS];
    if (!mm_measure(what->maze, figures, task))
        return false;
    what->facts[what->index] =
        (mm_maze_facts){mm_seed_of(what->run, what->index), mm_maze_fingerprint(what->maze),
                        figures[MM_STAT_SOLUTION_LENGTH], figures[MM_STAT_CHALLENGE],
                        paged ? paged->document.puzzles[what->index].placed[MM_PUZZLE].page +
                                    MM_MAX(what->job->page.first_page, 1)
                              : 0};
    return true;
}

static bool deliver_maze(void *context, uint32_t index, const mm_maze *maze, mm_task *task)
{
    delivery what = *(const delivery *)context;
    const mm_job *job = what.job;
    what.index = index;
    what.maze = maze;
    for (size_t i = 0; i < job->target_count; i++)
        if (job->targets[i].is_shared && what.run->pages[i] &&
            !mm_paged_output_add(what.run->pages[i], job, index, maze, task))
            return mm_blame(job, &job->specs[index], task), false;
    return (!what.facts || note_facts(&what, task)) && deliver(&what, task);
}

static uint32_t count_page_pictures(const mm_run *run)
{
    for (size_t i = 0; i < run->job.target_count; i++)
        if (run->job.targets[i].has_pages && run->pages && run->pages[i])
            return (uint32_t)run->pages[i]->document.page_count;
    return 0;
}

/* The outputs' places are checked last, when every input has been read. */
static bool prepare(delivery *what, mm_cover *cover, mm_task *task)
{
    const mm_run *run = what->run;
    const mm_job *job = what->job;
    bool has_cover = what->only_cover;
    for (size_t i = 0; i < job->target_count && mm_ok(task); i++) {
        has_cover |= job->targets[i].kind == MM_COVER_TARGET;
        if (job->targets[i].kind == MM_PLAN_TARGET)
            what->facts = mm_alloc(task, job->count, sizeof *what->facts);
        if (job->targets[i].is_shared && run->pages[i] && !job->targets[i].has_pages)
            mm_paged_output_begin(run->pages[i], job->targets[i].format->page_writer, task);
    }
    return mm_ok(task) && (!has_cover || mm_plan_cover(cover, run, task)) &&

           (job->options->receiver.take ||
            mm_check_destinations(job, count_page_pictures(run), task));
}

bool mm_deliver(const mm_run *run, bool only_cover, mm_task *task)
{
    mm_cover cover;

    delivery what = {run, &run->job, &cover, .only_cover = only_cover};
    if (prepare(&what, &cover, task) && !run->job.request.is_one_maze) {
        mm_warn_of_idle_options(&run->job, task);
        mm_warn_of_oddities(&run->job, task);
        mm_announce(&run->job, task);
    }
    if (mm_ok(task) && mm_for_each_maze(run, deliver_maze, &what, task) && !is_lone(run))
        deliver(&what, task);

    for (what.page.count = count_page_pictures(run);
         what.page.index < what.page.count &&
         mm_progress(task, "drawing", what.page.index, what.page.count);
         what.page.index++)
        deliver(&what, task);
    free(what.facts);
    return mm_ok(task);
}
