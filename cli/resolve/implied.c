#include "implied.h"

#include "fitting.h"
#include "likenesses.h"
#include "stories.h"
#include "values.h"

mm_option_id mm_option_of_kind(const mm_settings *settings, unsigned kind)
{
    mm_option_id id = 0;
    while (id < MM_OPTIONS && !(settings->values[id] && mm_option_is(id, kind)))
        id++;
    return id;
}

bool mm_settings_have_outline(const mm_settings *settings)
{
    return settings->shape > 0 || settings->values[MM_OPT_MASK] ||
           settings->values[MM_OPT_MASK_TEXT] || settings->values[MM_OPT_PHOTO];
}

bool mm_settings_can_fill(const mm_settings *settings)
{
    return !mm_settings_have_outline(settings) && !mm_settings_hide_picture(settings) &&
           !mm_has_rings(mm_grid_kind_at(settings->grid));
}

bool mm_settings_are_smooth(const mm_settings *settings)
{
    const mm_grid_kind *kind = mm_grid_kind_at(settings->grid);
    return settings->smooth || kind->is_mesh ||
           (settings->shape == MM_SHAPE_PICTURE && mm_can_be_fitted(kind) && !settings->weave);
}

const mm_algorithm *mm_settings_algorithm(const mm_settings *settings, mm_level level)
{
    const bool has_lesson = mm_option_of_kind(settings, MM_LAYS_ROUTE) < MM_OPTIONS &&
                            !mm_settings_hide_picture(settings);
    if (settings->values[MM_OPT_ALGORITHM] || settings->no_shuffle)
        return mm_algorithm_at(settings->algorithm);
    return mm_usual_algorithm(mm_grid_kind_at(settings->grid), mm_settings_are_smooth(settings),
                              has_lesson ? mm_lesson_level(level) : level);
}

mm_art mm_printed_art(const mm_settings *settings)
{
    const bool has_color = settings->stock == MM_COLOR_STOCK;
    if (!(settings->values[MM_OPT_ART] ? settings->art == MM_COLOR_ART : has_color))
        return MM_LINE_ART;
    return settings->values[MM_OPT_PRESS] && !has_color ? MM_GRAY_ART : MM_COLOR_ART;
}

bool mm_settings_have_scenery(const mm_settings *settings)
{
    return settings->values[MM_OPT_SCENERY] &&
           !mm_is_no_picture(mm_text_of(settings, MM_OPT_SCENERY));
}

void mm_imply_roads(mm_settings *settings)
{
    static const mm_value roads = {MM_OPT_GRID, "roads", .origin = MM_FROM_SCENE};
    if (mm_settings_rule(settings) == MM_TRACE && !settings->values[MM_OPT_GRID])
        mm_settings_take(settings, &roads);
    if (mm_settings_have_scenery(settings) && !settings->values[MM_OPT_GRID] &&
        !settings->seamless && !mm_settings_have_outline(settings) &&
        !mm_settings_hide_picture(settings) &&
        !(settings->weave && mm_option_of_kind(settings, MM_LAYS_ROUTE) < MM_OPTIONS) &&
        !settings->values[MM_OPT_STYLE] &&
        !(settings->values[MM_OPT_ALGORITHM] && mm_algorithm_at(settings->algorithm)->needs_rows))
        mm_settings_take(settings, &roads);
}

bool mm_settings_have_plate(const mm_settings *settings)
{
    const char *shape = mm_text_of(settings, MM_OPT_SHAPE);
    const mm_motif *motif =
        shape && !settings->mask_invert ? mm_motif_of_code(mm_picture_code(shape)) : NULL;
    return motif && motif->plate;
}

void mm_imply_plate(mm_settings *settings, mm_value *room)
{
    const mm_motif *plate =
        settings->shape == MM_SHAPE_PICTURE
            ? mm_plate_of_code(mm_picture_code(mm_text_of(settings, MM_OPT_SHAPE)))
            : NULL;
    if (!plate || !mm_settings_have_scenery(settings) || mm_settings_give_size(settings) ||
        settings->ends.start.given || settings->ends.finish.given || settings->mask_invert ||
        settings->values[MM_OPT_PICTURE_FONT] || mm_grid_kind_at(settings->grid)->has_roads)
        return;
    *room = (mm_value){MM_OPT_SHAPE, plate->name, .origin = MM_FROM_SCENE};
    mm_settings_take(settings, room);
}

void mm_imply_story(mm_settings *settings, uint64_t seed, mm_value *room)
{
    const bool has_places = mm_grid_kind_at(settings->grid)->has_roads ||
                            (mm_settings_have_plate(settings) && !settings->ends.start.given &&
                             !settings->ends.finish.given);
    bool has_ends = true;
    for (mm_option_id id = MM_OPT_START_PICTURE; id <= MM_OPT_FINISH_PICTURE; id++)
        has_ends &= settings->values[id] ? !mm_is_no_picture(mm_text_of(settings, id)) : has_places;
    if (!has_ends || !mm_settings_have_scenery(settings) || mm_settings_give_size(settings) ||
        settings->values[MM_OPT_STORY] || settings->values[MM_OPT_INSTRUCTIONS] ||
        mm_settings_rule(settings))
        return;
    *room = (mm_value){MM_OPT_STORY, mm_plain_story(settings->language, mm_mix(seed)),
                       .origin = MM_FROM_SCENE};
    mm_settings_take(settings, room);
}

mm_printing mm_printing_of(const mm_settings *settings)
{
    if (settings->values[MM_OPT_PRESS] && settings->stock == MM_COLOR_STOCK)
        return MM_PRINTED_IN_COLOR;
    return settings->values[MM_OPT_PRESS] || settings->values[MM_OPT_COVER] ? MM_PRINTED_GRAY
                                                                            : MM_NOT_PRINTED;
}
