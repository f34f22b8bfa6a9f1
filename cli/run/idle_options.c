/* An option that changes nothing is usually a misunderstanding, so it is pointed out. */
#include "job.h"
#include "names.h"

typedef struct {
    const mm_job *job;
    const mm_settings *settings;
    unsigned traits;
    bool paged, json, generated, planned;
} facts;

static bool any_row_gives(const facts *run, mm_option_id id)
{
    const mm_series *series = &run->job->series;
    for (size_t i = 0; i < series->section_count; i++)
        if (mm_settings_uses(&series->sections[i].row->settings, id))
            return true;
    return false;
}

static bool any_row_fits(const facts *run)
{
    const mm_series *series = &run->job->series;
    for (size_t i = 0; i < series->section_count; i++)
        if (series->sections[i].look.keeps_cell)
            return true;
    return false;
}

static bool has_picture_shape(const facts *run)
{
    const mm_series *series = &run->job->series;
    for (size_t i = 0; i < series->mask_count; i++)
        if (series->masks[i].origin == MM_FROM_PICTURE)
            return true;
    return false;
}

static bool has_lettered_maze(const facts *run)
{
    const mm_series *series = &run->job->series;
    for (size_t i = 0; i < series->section_count; i++)
        if (mm_has_clues(mm_series_exercise(series, series->sections[i].first)))
            return true;
    return any_row_gives(run, MM_OPT_HIDDEN_TEXT);
}

static const char *unless(bool holds, const char *reason)
{
    return holds ? NULL : reason;
}

static const char *why_idle_on_paper(const facts *run, mm_need need)
{
    const mm_series *series = &run->job->series;
    const mm_settings *settings = run->settings;
    const bool poster = settings->given[MM_OPT_POSTER];
    switch (need) {
    case MM_IF_SHEETS:
        return unless(!poster, "on a poster");
    case MM_IF_SHARED_PAGES:
        return poster ? "on a poster"
                      : unless(series->count > 1 || settings->per_page == 1,
                               "with one maze: add --count");
    case MM_IF_FRONT_TEXT:
        return series->is_book ? unless(!settings->no_title_page || settings->given[MM_OPT_COVER],
                                        "with --no-title-page")
                               : unless(!poster, "on a poster");
    case MM_IF_FILLABLE:
        return unless(run->generated && (run->planned || mm_settings_can_fill(settings)),
                      "on a saved maze, an outline or the polar grid");
    case MM_IF_BOOK:
        return unless(series->is_book, "outside mazemake book");
    default:
        return NULL;
    }
}

static const char *why_idle_in_picture(const facts *run, mm_need need)
{
    const mm_settings *settings = run->settings;
    const bool answers = run->paged && (settings->given[MM_OPT_ANSWERS] ? settings->answers > 0
                                                                        : run->job->series.is_book);
    if (need == MM_IF_CELL_FREE)
        return unless(!settings->given[MM_OPT_WIDTH] && !settings->given[MM_OPT_HEIGHT],
                      "with --width or --height");
    if (need == MM_IF_ROUTE)
        return unless(answers || run->traits & MM_IS_PLAYED || any_row_gives(run, MM_OPT_ANIMATE) ||
                          any_row_gives(run, MM_OPT_SOLUTION) ||
                          settings->given[MM_OPT_SOLUTION_TO],
                      "without --solution, --solution-to or --answers");
    return NULL;
}

static const char *why_idle_in_output(const facts *run, mm_need need)
{
    const mm_settings *settings = run->settings;
    switch (need) {
    case MM_IF_GAPS_SHOW:
        return unless(run->traits & MM_SHOWS_ROUTE || run->json, "without a picture or JSON");
    case MM_IF_DRAWN:
        return unless(run->traits & MM_SHOWS_ROUTE, "without a picture");
    case MM_IF_PICTURE:
    case MM_IF_CELL_FREE:
    case MM_IF_ROUTE:
        return run->traits & MM_PICTURE ? why_idle_in_picture(run, need)
                                        : "without PNG, SVG or PDF output";
    case MM_IF_PNG:
        return unless(run->traits & MM_HAS_PIXELS || settings->given[MM_OPT_COVER],
                      "without PNG output");
    case MM_IF_IMAGE:
        return unless(run->traits & MM_SHOWS_CAPTION,
                      "without PNG or SVG output: in a PDF, use --title or --subtitle");
    case MM_IF_SVG:
        return unless(run->traits & MM_ANIMATES, "without SVG output");
    case MM_IF_LETTERS:
        return unless(run->paged || run->traits & MM_IS_PLAYED || has_lettered_maze(run) ||
                          any_row_gives(run, MM_OPT_MASK_TEXT) ||
                          any_row_gives(run, MM_OPT_CAPTION),
                      "without PDF output, --mask-text or --caption");
    case MM_IF_WORDS:
        return unless(run->paged || run->traits & MM_IS_PLAYED, "without PDF output");
    case MM_IF_COVER:
        return unless(settings->given[MM_OPT_COVER], "without --cover");
    case MM_IF_STATS:
        return unless(run->job->command == MM_STATS_COMMAND,
                      "outside mazemake stats: for a maze as JSON use --format json");
    default:
        return run->paged ? why_idle_on_paper(run, need) : "without PDF output";
    }
}

static const char *why_idle(const facts *run, mm_need need)
{
    const mm_settings *settings = run->settings;
    const char *const saved = unless(run->generated, "on a saved maze");
    switch (need) {
    case MM_ALWAYS:
        return NULL;
    case MM_IF_GENERATED:
        return saved;
    case MM_IF_SEEDED:
        return mm_ends_are_random(&settings->ends) ? NULL : saved;
    case MM_IF_COUNTED:
        return saved ? saved
                     : unless(!settings->given[MM_OPT_PLAN],
                              "with --plan, whose rows have counts of their own");
    case MM_IF_COLUMNS:
        return saved ? saved
                     : unless(!mm_has_rings(mm_grid_kind_at(settings->grid)), "on the polar grid");
    case MM_IF_MASKED:
        return saved ? saved
                     : unless(any_row_gives(run, MM_OPT_MASK) ||
                                  any_row_gives(run, MM_OPT_MASK_TEXT) || has_picture_shape(run),
                              "without --mask or --mask-text");
    case MM_IF_PICTURE_SHAPE:
        return saved ? saved : unless(has_picture_shape(run), "without a picture for --shape");
    case MM_IF_END_PICTURE:
        return unless(run->traits & MM_PICTURE || run->json,
                      "without PNG, SVG, PDF or JSON output");
    case MM_IF_LESSON_SHOWS:
        return saved ? saved
                     : unless(run->traits & MM_PICTURE || run->json ||
                                  run->job->command > MM_BOOK_COMMAND,
                              "that shows without PNG, SVG, PDF or JSON output");
    case MM_IF_GLYPHS:
        return unless(has_picture_shape(run) || run->job->series.picture_count > 0,
                      "without a picture for --shape, --start-picture or --finish-picture");
    case MM_IF_READING:
        return unless(saved || run->planned || settings->given[MM_OPT_MASK] ||
                          settings->given[MM_OPT_QUIZ] || settings->given[MM_OPT_THEME] ||
                          settings->given[MM_OPT_EXCLUDE],
                      "without --plan, --mask or --input");
    default:
        return why_idle_in_output(run, need);
    }
}

/* Whatever the format, some options decide a fitted size, go into a file's name, or name the
 * file that a picture is made from again. */
static bool has_other_use(const facts *run, mm_option_id id)
{
    const mm_series *series = &run->job->series;
    const char *field = id == MM_OPT_NAME ? "{name}" : id == MM_OPT_TITLE ? "{title}" : NULL;
    for (size_t i = 0; field && i < run->job->target_count; i++)
        if (strstr(run->job->targets[i].pattern, field))
            return true;
    for (size_t i = 0; i < series->file_count; i++)
        if (series->files[i].stored &&
            series->files[i].stored->recipe_files[id] == run->settings->given[id])
            return true;
    return ((id >= MM_OPT_STYLE && id <= MM_OPT_DPI) || id == MM_OPT_CAPTION) && any_row_fits(run);
}

/* Those that are idle for a reason that the option table cannot give. */
static void warn_of_special_cases(const facts *run, const mm_task *task)
{
    const mm_job *job = run->job;
    const mm_settings *settings = run->settings;
    if (settings->given[MM_OPT_FORMAT] && job->command > MM_BOOK_COMMAND &&
        !(job->command == MM_STATS_COMMAND && mm_format_at(settings->format) == &mm_json_format))
        mm_warn(task, "--format has no effect on solve and stats");
    if (settings->given[MM_OPT_SIZE] && settings->given[MM_OPT_ROWS] &&
        settings->given[MM_OPT_COLS])
        mm_warn(task, "--size has no effect when both the rows and the columns are given");
    if (mm_settings_hide_picture(settings) &&
        (settings->given[MM_OPT_ALGORITHM] || settings->no_shuffle))
        mm_warn(task, "--algorithm has no effect on a hidden picture");
    if (!job->series.is_book && any_row_gives(run, MM_OPT_CHAPTER))
        mm_warn(task, "the plan's chapters have no effect outside mazemake book");
    if (run->generated && job->series.count == 1 &&
        (settings->levels[0] != settings->levels[1] || settings->ages[0] != settings->ages[1] ||
         memcmp(settings->sizes, settings->sizes + 1, sizeof(mm_size)) != 0))
        mm_warn(task, "the end of a range has no effect with one maze: add --count");
}

void mm_job_warn_of_idle_options(const mm_job *job, const mm_task *task)
{
    facts run = {job, &job->series.base.settings, .generated = job->series.file_count == 0,
                 .planned = job->series.plan.count > 0};
    for (size_t i = 0; i < job->target_count; i++) {
        const mm_format *format = job->targets[i].format;
        if (job->targets[i].kind == MM_COVER_TARGET)
            continue;
        run.traits |= format->traits;
        run.paged |= format->page_writer != NULL;
        run.json |= format == &mm_json_format;
    }
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        const char *reason =
            mm_settings_uses(&job->series.options->settings, id) && !has_other_use(&run, id)
                ? why_idle(&run, mm_option_table[id].need)
                : NULL;
        if (reason)
            mm_warn(task, "--%s has no effect %s", mm_option_table[id].about.name, reason);
    }
    warn_of_special_cases(&run, task);
}
