#include "settings.h"

#include "fitting.h"
#include "values.h"

mm_option_id mm_option_named(const char *name)
{
    mm_option_id id = 0;
    while (id < MM_OPTIONS && strcmp(mm_option_table[id].about.name, name) != 0)
        id++;
    return id;
}

static const char *option_name(size_t index)
{
    return index < MM_OPTIONS ? mm_option_table[index].about.name : NULL;
}

const char *mm_option_near(const char *name)
{
    return mm_nearest_name(name, option_name);
}

mm_settings mm_default_settings(void)
{
    return (mm_settings){.look = mm_default_look(), .paper = {MM_A4}, .per_page = 1};
}

bool mm_settings_set(mm_settings *settings, mm_option_id id, const char *text, mm_task *task)
{
    const mm_option *option = &mm_option_table[id];
    mm_settings changed = *settings;
    if (!option->parse(option, text, (char *)&changed + option->offset, task))
        return false;
    /* Empty text, as from a shell variable that is not set, is no text. */
    changed.given[id] =
        *text || id == MM_OPT_MASK_TEXT || (option->flags & MM_SECRET) ? text : NULL;
    changed.look.route_is_chosen |= id == MM_OPT_SOLUTION_COLOR;
    changed.look.heatmap |= id == MM_OPT_HEATMAP_COLORS && !changed.given[MM_OPT_HEATMAP];
    changed.look.keeps_cell = changed.given[MM_OPT_SIZE] && changed.sizes[0].cols == 0;
    *settings = changed;
    return true;
}

bool mm_settings_uses(const mm_settings *settings, mm_option_id id)
{
    const mm_option *option = &mm_option_table[id];
    return settings->given[id] &&
           (option->about.value || *((const char *)settings + option->offset));
}

bool mm_names_file(mm_option_id id, const char *value)
{
    mm_parse_fn *const parse = mm_option_table[id].parse;
    return parse == mm_parse_path ||
           ((parse == mm_parse_shape || parse == mm_parse_picture || parse == mm_parse_hidden ||
             parse == mm_parse_quiz || parse == mm_parse_theme) &&
            strpbrk(value, "./"));
}

bool mm_settings_give_size(const mm_settings *settings)
{
    return settings->given[MM_OPT_SIZE] || settings->given[MM_OPT_ROWS] ||
           settings->given[MM_OPT_COLS];
}

bool mm_settings_can_fill(const mm_settings *settings)
{
    return settings->shape == 0 && !mm_settings_hide_picture(settings) &&
           !settings->given[MM_OPT_MASK] && !settings->given[MM_OPT_MASK_TEXT] &&
           !mm_has_rings(mm_grid_kind_at(settings->grid));
}

bool mm_settings_are_smooth(const mm_settings *settings)
{
    const mm_grid_kind *kind = mm_grid_kind_at(settings->grid);
    return settings->smooth || kind->is_mesh ||
           (settings->shape == MM_SHAPE_PICTURE && mm_can_be_fitted(kind) && !settings->weave);
}

bool mm_settings_are_designed(const mm_settings *settings)
{
    bool is_designed = mm_is_numbered(settings->levels[0]) || settings->given[MM_OPT_AGE];
    for (mm_option_id id = MM_OPT_HIDDEN; id <= MM_OPT_QUIZ; id++)
        is_designed |= settings->given[id] != NULL;
    return is_designed;
}

const mm_algorithm *mm_settings_algorithm(const mm_settings *settings, mm_level level)
{
    const bool has_lesson = settings->given[MM_OPT_SPELL] || settings->given[MM_OPT_MULTIPLES] ||
                            settings->given[MM_OPT_QUIZ];
    if (settings->given[MM_OPT_ALGORITHM] || settings->no_shuffle)
        return mm_algorithm_at(settings->algorithm);
    return mm_usual_algorithm(mm_grid_kind_at(settings->grid), mm_settings_are_smooth(settings),
                              has_lesson ? mm_lesson_level(level) : level);
}
