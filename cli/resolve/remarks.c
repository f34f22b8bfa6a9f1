/* What a run tells before it begins, beside the options that are idle. */
#include "names.h"
#include "resolved.h"

#include <inttypes.h>
#include <stdlib.h>

void mm_announce_seed(const mm_settings *asked, const mm_task *task)
{
    if (!asked->values[MM_OPT_SEED])
        mm_note(task, MM_NOTE_SEED, NULL, "%" PRIu64, asked->seed);
}

bool mm_draws_seed(const mm_job *job)
{
    bool matters = false;
    for (const mm_resolved *part = job->parts; part < job->parts + job->part_count; part++)
        matters |= part->file
                       ? mm_ends_are_random(&job->asked->ends)
                       : !mm_comes_from(&part->settings, MM_OPT_SEED, MM_FROM_CELL) ||
                             (part->settings.values[MM_OPT_THEME] && !part->row->fingerprint);
    return matters && !job->asked->values[MM_OPT_SEED];
}

void mm_announce(const mm_job *job, const mm_task *task)
{
    const mm_plan *list = &job->sources->plan;
    const char *first = job->specs->words->name;
    if (job->sources->plan_option == MM_OPT_NAMES && list->count == 1)
        mm_note(task, MM_NOTE_PUPILS, NULL, "1 pupil: %.100s", first);
    else if (job->sources->plan_option == MM_OPT_NAMES)
        mm_note(task, MM_NOTE_PUPILS, NULL, "%zu pupils, from %.100s to %.100s", list->count, first,
                job->specs[job->count - 1].words->name);
    if (mm_draws_seed(job))
        mm_announce_seed(job->asked, task);
}

static bool is_lost_on(mm_color ink, mm_color ground)
{
    enum { LEAST_CONTRAST = 30 };
    return ink.alpha == 255 && ground.alpha == 255 &&
           abs(mm_lightness(ink) - mm_lightness(ground)) < LEAST_CONTRAST &&
           mm_lightness(ground) < 80;
}

static void warn_of_target(const mm_target *target, const mm_look *look, const mm_task *task)
{
    const mm_format *named = mm_format_of(target->pattern);
    if (target->with_route && named && named->traits & MM_PICTURE && named != target->format)
        mm_warn_of(task, "format", "--format also decides %.200s, which will hold %s",
                   target->pattern, target->format->name);
    if ((target->format->traits & (MM_PICTURE | MM_IS_VECTOR)) == MM_PICTURE &&
        (mm_is_current(look->ink) || mm_is_current(look->background) || mm_is_current(look->route)))
        mm_warn_of(task, "color", "currentColor is for SVG and HTML: in a PNG or PDF it is black");
    const char *unknown =
        target->kind == MM_ARCHIVE_TARGET ? NULL : mm_unknown_field(target->pattern);
    if (unknown)
        mm_warn(task,
                "%.*s is kept as it is in the file's name: the fields are {n}, {seed}, {name}, "
                "{title} and {difficulty}",
                (int)MM_MIN(strcspn(unknown, "}") + 1, 40), unknown);
}

static void warn_of_colors(const mm_page_setup *page, const mm_look *look, bool is_paged,
                           const mm_task *task)
{
    const bool is_painted = look->scenery && mm_art_on(look, is_paged) != MM_LINE_ART;
    if (is_painted && look->background.alpha == 0)
        mm_warn_of(task, "background", "a --scenery in colour covers a transparent --background");
    else if (!is_painted && mm_same_color(look->ink, look->background))
        mm_warn_of(task, "color",
                   "--color and --background are the same, so the maze will not show");
    else if (!is_painted && is_lost_on(look->ink, look->background))
        mm_warn_of(task, "color", "--color is hard to see on that --background: make one lighter");
    const bool colored = !mm_is_gray(look->ink) || !mm_is_gray(look->background) ||
                         (look->route_is_chosen && !mm_is_gray(look->route));
    if (is_paged && page->press && colored && page->stock != MM_COLOR_STOCK)
        mm_warn_of(task, "stock", "--press turns colours into grays, unless --stock is color");
}

void mm_warn_of_oddities(const mm_job *job, const mm_task *task)
{
    const mm_look *look = job->specs->look;
    bool is_drawn = false;
    bool is_paged = false;
    for (size_t i = 0; i < job->target_count; i++) {
        const mm_target *target = &job->targets[i];
        warn_of_target(target, look, task);
        is_drawn |= target->kind != MM_COVER_TARGET && target->format->traits & MM_PICTURE;
        is_paged |= target->kind != MM_COVER_TARGET && target->format->page_writer;
    }
    mm_warn_of_unasked_questions(job, task);
    if (is_drawn)
        warn_of_colors(&job->page, look, is_paged, task);
}
