/* A theme's scenes: which puzzle has which, and how much of it. */
#include "fitting.h"
#include "implied.h"
#include "resolved.h"

enum { YOUNGEST_FOR_NARROW_STYLES = 9 };

/* A book begins with the first half of the scenes, which has the roomier shapes, since its first
 * mazes have few cells. Later rounds keep the halves apart, so that no scene comes again soon. */
uint32_t *mm_order_scenes(const mm_job *job, const mm_theme *theme, size_t puzzles, mm_task *task)
{
    const uint32_t count = (uint32_t)theme->scenes.count;
    const uint32_t half = (count + 1) / 2;
    const uint32_t roomy = mm_is_book(job) ? half : count;
    uint32_t *order = mm_alloc(task, puzzles + count, sizeof *order);
    if (!order)
        return NULL;
    mm_random random = mm_random_stream(job->asked->seed, MM_STREAM_SCENES, 0);
    for (uint32_t i = 0; i < count; i++)
        order[i] = i;
    mm_shuffle(order, roomy, &random);
    mm_shuffle(order + roomy, count - roomy, &random);
    for (size_t first = count; first < puzzles; first += count) {
        memcpy(order + first, order + first - count, count * sizeof *order);
        mm_shuffle(order + first, half, &random);
        mm_shuffle(order + first + half, count - half, &random);
    }
    return order;
}

/* Whether a maze could be made, and its corridors suit the hand that it is for. */
static bool is_coherent(const mm_settings *settings)
{
    const mm_grid_kind *kind = mm_grid_kind_at(settings->grid);
    const bool is_smooth = mm_settings_are_smooth(settings);
    const bool is_plain = kind == &mm_square && !mm_settings_have_outline(settings) && !is_smooth;
    const mm_style *style = mm_style_at(settings->look.style);
    const bool has_ends = settings->ends.start.given || settings->ends.finish.given;
    const bool is_narrow = settings->weave || (style && style->draws_passages);
    const mm_rule rule = mm_settings_rule(settings);
    if (rule && (settings->weave || settings->braid || settings->ends.start.kind == MM_CENTER ||
                 settings->ends.finish.kind == MM_CENTER))
        return false;
    if (kind->has_boxes)
        return !mm_settings_have_outline(settings) && !is_smooth && !style && !has_ends &&
               !settings->weave && !settings->ends.closed;
    if (rule == MM_TRACE)
        return (kind->has_roads || !settings->values[MM_OPT_GRID]) &&
               !mm_settings_have_outline(settings) && !style && !has_ends;
    if (kind->has_roads && (style || (rule == MM_CHOOSE && has_ends)))
        return false;
    if (settings->weave && (kind != &mm_square || is_smooth || (style && !style->draws_passages) ||
                            settings->values[MM_OPT_QUIZ]))
        return false;
    if (mm_settings_hide_picture(settings))
        return is_plain && !is_narrow && !has_ends;
    return !(is_smooth && !mm_can_be_fitted(kind)) &&
           !(mm_has_rings(kind) && mm_settings_have_outline(settings)) &&
           !(settings->values[MM_OPT_ALGORITHM] &&
             mm_algorithm_at(settings->algorithm)->needs_rows && !is_plain) &&
           !(is_narrow && settings->values[MM_OPT_AGE] &&
             settings->ages[0] < YOUNGEST_FOR_NARROW_STYLES);
}

/* Without its shape, it keeps its pictures, and a story that is about those. */
static bool is_in_share(mm_values scene, mm_option_id id, mm_scene_share share)
{
    const bool has_pictures =
        mm_find_value(scene, MM_OPT_START_PICTURE) || mm_find_value(scene, MM_OPT_FINISH_PICTURE);
    return share == MM_WHOLE_SCENE || id == MM_OPT_COLOR ||
           (share == MM_SCENE_WITHOUT_SHAPE && has_pictures &&
            (id == MM_OPT_START_PICTURE || id == MM_OPT_FINISH_PICTURE ||
             id == MM_OPT_INSTRUCTIONS));
}

/* Where the user's own options do not go together, the scene leaves the walls to them. */
void mm_take_scene(mm_settings *settings, mm_values scene, mm_scene_share share)
{
    const bool was_coherent = is_coherent(settings);
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        const mm_value *value = mm_find_value(scene, id);
        if (!value || !is_in_share(scene, id, share) || mm_is_overruled(settings, value) ||
            (id == MM_OPT_COLOR && settings->stock != MM_COLOR_STOCK))
            continue;
        const bool shapes_walls =
            mm_option_table[id].need == MM_IF_GENERATED || mm_option_is(id, MM_PLACES_ENDS);
        mm_settings changed = *settings;
        mm_settings_take(&changed, value);
        if (is_coherent(&changed) || (!was_coherent && !shapes_walls))
            *settings = changed;
    }
}
