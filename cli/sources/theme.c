#include "theme.h"

#include "built_in_themes.h"
#include "fitting.h"
#include "values.h"

enum { YOUNGEST_FOR_NARROW_STYLES = 9 };

static bool suits_run(const mm_theme *theme, const mm_settings *settings, mm_option_id id,
                      bool is_book)
{
    const mm_settings *own = &theme->whole_run;
    const bool is_wording = id == MM_OPT_TITLE || id == MM_OPT_SUBTITLE || id == MM_OPT_BLURB;
    if (id == MM_OPT_DIFFICULTY)
        return !settings->given[MM_OPT_AGE];
    if (id == MM_OPT_EXTRA)
        return is_book && !settings->given[MM_OPT_NO_TITLE_PAGE];
    return id != MM_OPT_LANG && (!is_wording || (is_book && (!own->given[MM_OPT_LANG] ||
                                                             own->language == settings->language)));
}

/* A lone maze is of the middle level. */
static void adopt_options(const mm_theme *theme, mm_settings *settings, bool is_book)
{
    const bool has_level = settings->given[MM_OPT_DIFFICULTY];
    for (mm_option_id id = 0; id < MM_OPTIONS; id++)
        if (theme->whole_run.given[id] && !settings->given[id] &&
            suits_run(theme, settings, id, is_book))
            mm_settings_set(settings, id, theme->whole_run.given[id], &(mm_task){0});
    if (!has_level && !is_book && (settings->count < 2 || settings->given[MM_OPT_NAMES]))
        settings->levels[0] = settings->levels[1] = (settings->levels[0] + settings->levels[1]) / 2;
    settings->no_seed_line |= !settings->given[MM_OPT_NO_SEED_LINE];
}

bool mm_open_theme(mm_theme *theme, mm_settings *settings, mm_finder finder, bool is_book,
                   mm_task *task)
{
    const char *name = settings->given[MM_OPT_THEME];
    mm_source source;
    unsigned index = 0;
    if (mm_find_choice(&mm_option_table[MM_OPT_THEME], name, &index))
        mm_open_built_in_theme(&source, index, task);
    else if (mm_source_find(&source, finder, name, task))
        source.encoding = settings->given[MM_OPT_ENCODING];
    if (mm_ok(task) && mm_read_scenes(&theme->scenes, &source, &theme->whole_run,
                                      mm_language_code(settings->language)))
        adopt_options(theme, settings, is_book);
    mm_source_close(&source);
    return mm_ok(task);
}

static bool has_outline(const mm_settings *settings)
{
    return settings->shape > 0 || settings->given[MM_OPT_MASK] || settings->given[MM_OPT_MASK_TEXT];
}

/* Whether a maze could be made, and its corridors suit the hand that it is for. */
static bool is_coherent(const mm_settings *settings)
{
    const mm_grid_kind *kind = mm_grid_kind_at(settings->grid);
    const bool is_smooth = mm_settings_are_smooth(settings);
    const bool is_plain = kind == &mm_square && !has_outline(settings) && !is_smooth;
    const bool is_narrow =
        settings->weave || settings->look.style == MM_PATHS || settings->look.style == MM_TUBES;
    if (settings->weave && (kind != &mm_square || is_smooth || settings->look.style == MM_WALLS ||
                            settings->given[MM_OPT_QUIZ]))
        return false;
    if (mm_settings_hide_picture(settings))
        return is_plain && !is_narrow && !settings->ends.start.given &&
               !settings->ends.finish.given;
    return !(is_smooth && !mm_can_be_fitted(kind)) &&
           !(mm_has_rings(kind) && has_outline(settings)) &&
           !(settings->given[MM_OPT_ALGORITHM] &&
             mm_algorithm_at(settings->algorithm)->needs_rows && !is_plain) &&
           !(is_narrow && settings->given[MM_OPT_AGE] &&
             settings->ages[0] < YOUNGEST_FOR_NARROW_STYLES);
}

/* Ends go with the outline, and a story with the pictures. */
static bool is_overruled(const mm_settings *own, mm_option_id id)
{
    const bool gives_outline = own->given[MM_OPT_SHAPE] || has_outline(own);
    switch (id) {
    case MM_OPT_SHAPE:
    case MM_OPT_MASK:
    case MM_OPT_MASK_TEXT:
        return gives_outline;
    case MM_OPT_START:
    case MM_OPT_FINISH:
        return gives_outline || own->given[MM_OPT_START] || own->given[MM_OPT_FINISH];
    case MM_OPT_INSTRUCTIONS:
        return own->given[MM_OPT_START_PICTURE] || own->given[MM_OPT_FINISH_PICTURE];
    case MM_OPT_COLOR:
        return own->given[id] || own->stock != MM_COLOR_STOCK;
    default:
        return own->given[id] || id == MM_OPT_HOW_MANY;
    }
}

void mm_apply_scene(mm_plan_row *row, const mm_settings *scene)
{
    const mm_settings own = row->settings;
    const bool was_coherent = is_coherent(&own);
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        if (!scene->given[id] || is_overruled(&own, id) ||
            (id == MM_OPT_INSTRUCTIONS && row->own_instructions))
            continue;
        mm_settings changed = row->settings;
        mm_settings_set(&changed, id, scene->given[id], &(mm_task){0});
        if (!is_coherent(&changed) && (was_coherent || id < MM_OPT_START_PICTURE))
            continue;
        row->settings = changed;
        row->has_story |= id == MM_OPT_INSTRUCTIONS;
    }
}
