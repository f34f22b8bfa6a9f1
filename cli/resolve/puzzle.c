/* From the settings of a row or a saved maze to its recipe, look and words. */
#include "implied.h"
#include "resolved.h"
#include "stories.h"
#include "values.h"

static bool check_one_route(const mm_settings *settings, mm_task *task)
{
    const mm_option_id first = mm_option_of_kind(settings, MM_LAYS_ROUTE);
    for (mm_option_id id = first + 1; id < MM_OPTIONS; id++)
        if (settings->values[id] && mm_option_is(id, MM_LAYS_ROUTE))
            return mm_refuse_option(
                task, mm_option_name(id), "--%s and --%s each lay the route: use only one%s",
                mm_option_name(first), mm_option_name(id),
                settings->values[MM_OPT_NAMES] && settings->values[id]->origin == MM_FROM_CELL
                    ? ", or choose between a class list's columns by giving that option too"
                    : "");
    return true;
}

/* A theme on colour stock tints each maze with its own ink. On any stock, a tint tells a weave's
 * tubes from the gaps between them. */
static mm_look look_of(const mm_job *job, const mm_resolved *part)
{
    const mm_settings *settings = &part->settings;
    mm_look look = settings->look;
    const bool is_themed = settings->values[MM_OPT_THEME];
    look.route_is_chosen = settings->values[MM_OPT_SOLUTION_COLOR];
    look.ink_is_chosen = settings->values[MM_OPT_COLOR];
    look.road_is_chosen = settings->values[MM_OPT_ROAD_COLOR];
    look.background_is_chosen = settings->values[MM_OPT_BACKGROUND] && look.background.alpha;
    look.picture_is_chosen[0] = settings->values[MM_OPT_START_PICTURE];
    look.picture_is_chosen[1] = settings->values[MM_OPT_FINISH_PICTURE];
    look.heatmap |= settings->values[MM_OPT_HEATMAP_COLORS] && !settings->values[MM_OPT_HEATMAP];
    look.keeps_cell = settings->values[MM_OPT_SIZE] && settings->sizes[0].cols == 0;
    look.art = settings->values[MM_OPT_ART] ? settings->art
               : mm_picture_set_named(mm_picture_font_of(part)) == MM_NOTO ||
                       mm_settings_have_scenery(settings)
                   ? MM_COLOR_ART
                   : MM_LINE_ART;
    look.printed_art = mm_printed_art(settings);
    look.fades_walls = is_themed;
    /* A story and a scenery leave the maze less of the page. */
    if (settings->values[MM_OPT_STORY] && mm_settings_have_scenery(settings))
        look.end_size = mm_settings_hide_picture(settings) ? 0.55 : 0.9;
    look.has_one_hero = settings->values[MM_OPT_STORY] &&
                        !mm_is_story_of_race(settings->values[MM_OPT_STORY]->text);
    if (is_themed && ((settings->weave && !mm_grid_kind_at(settings->grid)->has_roads) ||
                      (!mm_settings_have_scenery(settings) &&
                       (settings->stock == MM_COLOR_STOCK && !mm_is_gray(look.ink)))))
        look.fill = mm_blend(look.ink, MM_WHITE, 0.86);
    look.most_pixels = job->options->limits.pixels;
    return look;
}

static mm_words words_of(const mm_settings *settings)
{
    const char *title = mm_text_of(settings, MM_OPT_TITLE);
    const bool is_own = mm_comes_from(settings, MM_OPT_TITLE, MM_FROM_CELL) ||
                        mm_comes_from(settings, MM_OPT_TITLE, MM_FROM_SCENE);
    const char *hidden = mm_text_of(settings, MM_OPT_HIDDEN);
    const bool is_named = hidden && settings->language == 0 && settings->values[MM_OPT_THEME] &&
                          mm_picture_named(hidden);
    return (mm_words){
        title,
        is_own ? title : NULL,
        mm_text_of(settings, MM_OPT_NAME),
        mm_text_of(settings, MM_OPT_CHAPTER),
        mm_text_of(settings, MM_OPT_CAPTION),
        is_named ? hidden : NULL,
        mm_text_of(settings,
                   settings->values[MM_OPT_INSTRUCTIONS] ? MM_OPT_INSTRUCTIONS : MM_OPT_STORY),
        settings->values[MM_OPT_STORY] && !settings->values[MM_OPT_INSTRUCTIONS],
        mm_grid_kind_at(settings->grid)->has_roads && !mm_settings_have_outline(settings) &&
            (settings->weave || mm_settings_rule(settings) == MM_CHOOSE)};
}

bool mm_describe_part(const mm_job *job, mm_resolved *part, mm_task *task)
{
    const mm_settings *settings = &part->settings;
    const bool has_roads = mm_grid_kind_at(settings->grid)->has_roads;
    part->look = look_of(job, part);
    part->words = words_of(settings);
    part->recipe = (mm_recipe){mm_grid_kind_at(settings->grid),
                               .unshuffled = settings->no_shuffle,
                               .ends = settings->ends,
                               .braid = settings->braid,
                               .weave = has_roads ? 0 : settings->weave,
                               .overpasses = has_roads ? settings->weave : 0,
                               .rule = mm_settings_rule(settings)};
    part->recipe.hides_bold_shape =
        part->scene.count > 0 && mm_comes_from(settings, MM_OPT_HIDDEN, MM_FROM_SCENE);
    if (!part->file && check_one_route(settings, task) && mm_resolve_lesson(job, part, task))
        mm_resolve_outline(job, part, task);
    if (mm_ok(task))
        mm_resolve_pictures(job, part, task);
    if (mm_ok(task))
        mm_resolve_web_look(job, part, task);
    task->option = mm_option_name(MM_OPT_SCENERY);
    if (mm_ok(task) && mm_settings_have_scenery(settings))
        part->look.scenery =
            mm_load_scenery(job->assets, mm_path_of(settings, MM_OPT_SCENERY),
                            mm_names_file(MM_OPT_SCENERY, mm_text_of(settings, MM_OPT_SCENERY)),
                            mm_printing_of(settings), task);
    if (mm_ok(task))
        mm_resolve_things(job, part, task);
    task->option = NULL;
    return mm_ok(task);
}
