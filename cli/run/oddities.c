#include "job.h"
#include "names.h"

#include <stdlib.h>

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
        mm_warn(task, "--format also decides %.200s, which will hold %s", target->pattern,
                target->format->name);
    if ((target->format->traits & (MM_PICTURE | MM_IS_VECTOR)) == MM_PICTURE &&
        (mm_is_current(look->ink) || mm_is_current(look->background) || mm_is_current(look->route)))
        mm_warn(task, "currentColor is for SVG and HTML: in a PNG or PDF it is black");
    const char *unknown =
        target->kind == MM_ARCHIVE_TARGET ? NULL : mm_unknown_field(target->pattern);
    if (unknown)
        mm_warn(task,
                "%.*s is kept as it is in the file's name: the fields are {n}, {seed}, {name}, "
                "{title} and {difficulty}",
                (int)MM_MIN(strcspn(unknown, "}") + 1, 40), unknown);
}

static void warn_of_colors(const mm_settings *settings, const mm_look *look, bool is_paged,
                           const mm_task *task)
{
    if (mm_same_color(look->ink, look->background))
        mm_warn(task, "--color and --background are the same, so the maze will not show");
    else if (is_lost_on(look->ink, look->background))
        mm_warn(task, "--color is hard to see on that --background: make one lighter");
    const bool colored = !mm_is_gray(look->ink) || !mm_is_gray(look->background) ||
                         (look->route_is_chosen && !mm_is_gray(look->route));
    if (is_paged && settings->given[MM_OPT_PRESS] && colored && settings->stock != MM_COLOR_STOCK)
        mm_warn(task, "--press turns colours into grays, unless --stock is color");
}

void mm_job_warn_of_oddities(const mm_job *job, const mm_task *task)
{
    const mm_settings *settings = &job->series.base.settings;
    const mm_look *look = job->series.file_count ? &job->series.sections->look : &settings->look;
    bool is_drawn = false;
    bool is_paged = false;
    for (size_t i = 0; i < job->target_count; i++) {
        const mm_target *target = &job->targets[i];
        warn_of_target(target, look, task);
        is_drawn |= target->kind != MM_COVER_TARGET && target->format->traits & MM_PICTURE;
        is_paged |= target->kind != MM_COVER_TARGET && target->format->page_writer;
    }
    if (is_drawn)
        warn_of_colors(settings, look, is_paged, task);
}
