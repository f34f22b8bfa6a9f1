/* An option that changes nothing is usually a misunderstanding, so it is pointed out. */
#include "implied.h"
#include "resolved.h"

typedef struct {
    const mm_job *job;
    const mm_settings *settings;
    unsigned traits;
    bool paged, json, generated, planned;
    /* Of any puzzle: */
    bool uses[MM_OPTIONS];
    bool fits, has_picture_shape, has_pictures, has_text, has_walls, has_floor, has_things,
        has_tint;
} facts;

static const char *unless(bool holds, const char *reason)
{
    return holds ? NULL : reason;
}

static const char *why_idle_on_paper(const facts *run, mm_need need)
{
    const mm_settings *settings = run->settings;
    const bool poster = settings->values[MM_OPT_POSTER];
    switch (need) {
    case MM_IF_SHEETS:
        return unless(!poster, "on a poster");
    case MM_IF_SHARED_PAGES:
        return poster ? "on a poster"
                      : unless(run->job->count > 1 || settings->page.per_page == 1,
                               "with one maze: add --count");
    case MM_IF_FRONT_TEXT:
        return mm_is_book(run->job)
                   ? unless(!settings->page.no_title_page || settings->values[MM_OPT_COVER],
                            "with --no-title-page")
                   : unless(!poster, "on a poster");
    case MM_IF_FILLABLE:
        return unless(run->generated && (run->planned || mm_settings_can_fill(settings)),
                      "on a saved maze, an outline or the polar grid");
    case MM_IF_BOOK:
        return unless(mm_is_book(run->job), "outside mazemake book");
    default:
        return NULL;
    }
}

static const char *why_idle_in_picture(const facts *run, mm_need need)
{
    const mm_settings *settings = run->settings;
    const bool answers = run->paged && run->job->page.answers > 0;
    if (need == MM_IF_CELL_FREE)
        return unless(!settings->values[MM_OPT_WIDTH] && !settings->values[MM_OPT_HEIGHT],
                      "with --width or --height");
    if (need == MM_IF_STYLED)
        return unless(run->has_walls, "on roads or boxes");
    if (need == MM_IF_ROADS)
        return unless(run->has_floor, "without --grid roads or --scenery");
    if (need == MM_IF_ROUTE)
        return unless(answers || run->traits & MM_IS_PLAYED || run->uses[MM_OPT_ANIMATE] ||
                          run->uses[MM_OPT_SOLUTION] || settings->values[MM_OPT_SOLUTION_TO],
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
    case MM_IF_STYLED:
    case MM_IF_ROADS:
    case MM_IF_CELL_FREE:
    case MM_IF_ROUTE:
        return run->traits & MM_PICTURE ? why_idle_in_picture(run, need)
                                        : "without PNG, SVG or PDF output";
    case MM_IF_PNG:
        return unless(run->traits & MM_HAS_PIXELS || settings->values[MM_OPT_COVER],
                      "without PNG output");
    case MM_IF_IMAGE:
        return unless(run->traits & MM_SHOWS_CAPTION,
                      "without PNG or SVG output: in a PDF, use --title or --subtitle");
    case MM_IF_SVG:
        return unless(run->traits & MM_ANIMATES, "without SVG output");
    case MM_IF_LETTERS:
        return unless(run->paged || run->traits & MM_IS_PLAYED || run->has_text ||
                          run->uses[MM_OPT_CAPTION] || run->uses[MM_OPT_STORY],
                      "without PDF output, --mask-text or --caption");
    case MM_IF_WORDS:
        return unless(run->paged || run->traits & MM_IS_PLAYED || run->has_text ||
                          run->uses[MM_OPT_STORY],
                      "without PDF output");
    case MM_IF_COVER:
        return unless(settings->values[MM_OPT_COVER], "without --cover");
    case MM_IF_STATS:
        return unless(run->job->request.command == MM_STATS_COMMAND,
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
                     : unless(!settings->values[MM_OPT_PLAN],
                              "with --plan, whose rows have counts of their own");
    case MM_IF_COLUMNS:
        return saved ? saved
                     : unless(!mm_has_rings(mm_grid_kind_at(settings->grid)), "on the polar grid");
    case MM_IF_MASKED:
        return saved ? saved
                     : unless(run->uses[MM_OPT_MASK] || run->uses[MM_OPT_MASK_TEXT] ||
                                  run->has_picture_shape,
                              "without --mask or --mask-text");
    case MM_IF_PICTURE_SHAPE:
        return saved ? saved : unless(run->has_picture_shape, "without a picture for --shape");
    case MM_IF_TINTABLE:
        return unless(run->has_tint,
                      "without --photo, or a picture for --shape; or with --heatmap");
    case MM_IF_END_PICTURE:
        return unless(run->traits & MM_PICTURE || run->json,
                      "without PNG, SVG, PDF or JSON output");
    case MM_IF_LESSON_SHOWS:
        return saved ? saved
                     : unless(run->traits & MM_PICTURE || run->json ||
                                  run->job->request.command > MM_BOOK_COMMAND,
                              "that shows without PNG, SVG, PDF or JSON output");
    case MM_IF_QUIZ:
        return saved ? saved : unless(run->uses[MM_OPT_QUIZ], "without --quiz");
    case MM_IF_THINGS:
        return unless(run->has_things, "without --puzzle collect or avoid, or --quiz count");
    case MM_IF_GLYPHS:
        return unless(run->has_pictures || run->job->page.ornament_count ||
                          settings->values[MM_OPT_COVER_PICTURE],
                      "without a picture for --shape, --start-picture or --finish-picture");
    case MM_IF_READING:
        return unless(saved || run->planned || settings->values[MM_OPT_MASK] ||
                          settings->values[MM_OPT_QUIZ] || settings->values[MM_OPT_THEME] ||
                          settings->values[MM_OPT_EXCLUDE],
                      "without --plan, --mask or --input");
    default:
        return why_idle_in_output(run, need);
    }
}

/* Whatever the format, some options decide a fitted size, go into a file's name, or name the
 * file that a picture is made from again. */
static bool has_other_use(const facts *run, mm_option_id id)
{
    const mm_sources *sources = run->job->sources;
    const char *field = id == MM_OPT_NAME ? "{name}" : id == MM_OPT_TITLE ? "{title}" : NULL;
    for (size_t i = 0; field && i < run->job->target_count; i++)
        if (strstr(run->job->targets[i].pattern, field))
            return true;
    for (size_t i = 0; i < sources->file_count; i++) {
        const mm_stored_values *stored = sources->files[i].stored;
        const mm_value *named =
            stored && stored->is_remade ? mm_find_value(mm_values_of(&stored->recipe), id) : NULL;
        if (named && named->origin == MM_FROM_CALLER)
            return true;
    }
    return (mm_option_is(id, MM_AFFECTS_FIT) && run->fits) ||
           (id == MM_OPT_SCENERY && run->generated && !run->has_walls &&
            !run->job->asked->values[MM_OPT_GRID]);
}

/* Those that are idle for a reason that the option table cannot give. */
static void warn_of_special_cases(const facts *run, const mm_task *task)
{
    const mm_job *job = run->job;
    const mm_settings *settings = run->settings;
    if (settings->values[MM_OPT_FORMAT] && job->request.command > MM_BOOK_COMMAND &&
        !(job->request.command == MM_STATS_COMMAND &&
          mm_format_at(settings->format) == &mm_json_format))
        mm_warn_of(task, "format", "--format has no effect on solve and stats");
    if (settings->values[MM_OPT_SIZE] && settings->values[MM_OPT_ROWS] &&
        settings->values[MM_OPT_COLS])
        mm_warn_of(task, "size",
                   "--size has no effect when both the rows and the columns are given");
    if (mm_settings_hide_picture(settings) &&
        (settings->values[MM_OPT_ALGORITHM] || settings->no_shuffle))
        mm_warn_of(task, "algorithm", "--algorithm has no effect on a hidden picture");
    if (mm_is_book(job) && job->page.extras >> MM_FRIENDS & 1 && job->page.friend_count == 0 &&
        mm_comes_from(settings, MM_OPT_EXTRA, MM_FROM_CALLER))
        mm_warn_of(task, "extra", "--extra friends has no effect without a theme that has heroes");
    if (!mm_is_book(job) && run->uses[MM_OPT_CHAPTER])
        mm_warn(task, "the plan's chapters have no effect outside mazemake book");
    if (run->generated && job->count == 1 &&
        ((settings->levels[0] != settings->levels[1] &&
          mm_comes_from(settings, MM_OPT_DIFFICULTY, MM_FROM_CALLER)) ||
         (settings->ages[0] != settings->ages[1] &&
          mm_comes_from(settings, MM_OPT_AGE, MM_FROM_CALLER)) ||
         memcmp(settings->sizes, settings->sizes + 1, sizeof(mm_size)) != 0))
        mm_warn(task, "the end of a range has no effect with one maze: add --count");
}

static void survey_part(facts *run, const mm_resolved *part)
{
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        run->uses[id] |= mm_settings_uses(&part->settings, id);
    run->has_tint |= part->look.floor != NULL;
    run->fits |= part->look.keeps_cell;
    run->has_picture_shape |= part->has_picture;
    run->has_pictures |=
        part->has_picture || part->look.items ||
        (part->file ? part->file->maze->exercise.rule : part->recipe.rule) == MM_KEYS ||
        mm_has_pictures(&part->look) || part->look.scenery;
    const mm_grid_kind *kind = part->file ? part->file->maze->grid.kind : part->recipe.kind;
    run->has_walls |= !kind->has_roads && !kind->has_boxes;
    run->has_things |= part->look.items != NULL;
    run->has_floor |= kind->has_roads || part->look.scenery;
    run->has_text |= part->file ? mm_has_wording(&part->file->maze->exercise)
                                : part->recipe.lesson.kind || part->recipe.rule ||
                                      mm_settings_have_lettering(&part->settings);
}

void mm_warn_of_idle_options(const mm_job *job, const mm_task *task)
{
    facts run = {job, &job->whole->settings, .generated = job->sources->file_count == 0,
                 .planned = job->sources->plan.count > 0,
                 .has_pictures = job->page.ornament_count > 0 || job->cover.cover.art};
    for (size_t i = 0; i < job->part_count; i++)
        survey_part(&run, &job->parts[i]);
    for (const mm_target *target = job->targets; target < job->targets + job->target_count;
         target++) {
        if (target->kind == MM_COVER_TARGET)
            continue;
        run.traits |= target->format->traits;
        run.paged |= target->format->page_writer != NULL;
        run.json |= target->format == &mm_json_format;
    }
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        const char *reason = mm_comes_from(job->asked, id, MM_FROM_CALLER) &&
                                     mm_settings_uses(job->asked, id) && !has_other_use(&run, id)
                                 ? why_idle(&run, mm_option_table[id].need)
                                 : NULL;
        if (reason)
            mm_warn_of(task, mm_option_name(id), "--%s has no effect %s", mm_option_name(id),
                       reason);
    }
    warn_of_special_cases(&run, task);
}
