/* A theme's scenes: which puzzle has which, and how much of it. */
#include "fitting.h"
#include "implied.h"
#include "names.h"
#include "resolved.h"
#include "values.h"

#include <stdlib.h>

enum { YOUNGEST_FOR_NARROW_STYLES = 9 };

static uint64_t hash_of_picture(mm_values scene, mm_option_id id)
{
    const mm_value *value = mm_find_value(scene, id);
    if (!value || mm_picture_code(value->text))
        return value ? mm_picture_code(value->text) : 0;
    const char *name = mm_base_name(value->text);
    return mm_checksum_of_file((mm_bytes){(const uint8_t *)name, strlen(name)});
}

uint64_t mm_outline_key(mm_values scene)
{
    return hash_of_picture(scene, MM_OPT_HIDDEN) + hash_of_picture(scene, MM_OPT_SHAPE);
}

uint64_t mm_scene_key(mm_values scene)
{
    const uint64_t pair = mm_pairing_key(hash_of_picture(scene, MM_OPT_START_PICTURE),
                                         hash_of_picture(scene, MM_OPT_FINISH_PICTURE));
    return pair ? pair : mm_outline_key(scene);
}

/* Those that an earlier volume had go last. */
static void put_used_last(const mm_job *job, const mm_plan *scenes, uint32_t *order)
{
    for (size_t i = 0, left = scenes->count; job->sources->used_scenes.count > 0 && left-- > 0;) {
        const uint32_t row = order[i];
        if (!mm_is_used(job->sources, mm_scene_key(mm_row_values(scenes, &scenes->rows[row])))) {
            i++;
            continue;
        }
        memmove(order + i, order + i + 1, (scenes->count - i - 1) * sizeof *order);
        order[scenes->count - 1] = row;
    }
}

/* A book begins with the first half of the scenes, which has the roomier shapes, since its first
 * mazes have few cells. Later rounds keep the halves apart, so that no scene comes again soon. */
static uint32_t *order_rows(const mm_job *job, const mm_theme *theme, size_t puzzles, mm_task *task)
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
    put_used_last(job, &theme->scenes, order);
    for (size_t first = count; first < puzzles; first += count) {
        memcpy(order + first, order + first - count, count * sizeof *order);
        mm_shuffle(order + first, half, &random);
        mm_shuffle(order + first + half, count - half, &random);
    }
    return order;
}

mm_values mm_scene_at(const mm_job *job, const mm_theme *theme, mm_scene_order *order, mm_rank turn,
                      mm_task_turn asked, mm_scene_values *room, mm_task *task)
{
    const mm_plan *scenes = &theme->scenes;
    if (scenes->cast.count > 0) {
        if (order->casting.cast ||
            mm_casting_init(&order->casting, job, &scenes->cast, turn.count, task))
            mm_cast_scene(&order->casting, turn.index, asked, room);
        return (mm_values){room->items, room->count};
    }
    order->rows = order->rows ? order->rows : order_rows(job, theme, turn.count, task);
    return order->rows ? mm_row_values(scenes, &scenes->rows[order->rows[turn.index]])
                       : (mm_values){NULL, 0};
}

void mm_scene_order_free(mm_scene_order *order)
{
    free(order->rows);
    mm_casting_free(&order->casting);
}

/* Whether a maze could be made, and its corridors suit the hand that it is for. */
static bool is_coherent(const mm_settings *settings)
{
    const mm_grid_kind *kind = mm_grid_kind_at(settings->grid);
    const bool is_smooth = mm_settings_are_smooth(settings);
    const bool is_plain = kind == &mm_square && !mm_settings_have_outline(settings) && !is_smooth;
    const mm_style *style = mm_style_at(settings->look.style);
    const bool has_ends = settings->ends.start.given || settings->ends.finish.given;
    const bool is_narrow =
        (settings->weave && !kind->has_roads) || (style && style->draws_passages);
    const mm_rule rule = mm_settings_rule(settings);
    if (rule && (settings->weave || settings->braid || settings->ends.start.kind == MM_CENTER ||
                 settings->ends.finish.kind == MM_CENTER))
        return false;
    if (mm_settings_have_plate(settings) && (rule == MM_CHOOSE || has_ends))
        return false; /* its characters would have nowhere to stand */
    if (kind->has_boxes)
        return !mm_settings_have_outline(settings) && !is_smooth && !style && !has_ends &&
               !settings->weave && !settings->ends.closed;
    if (rule == MM_TRACE)
        return (kind->has_roads || !settings->values[MM_OPT_GRID]) &&
               !mm_settings_have_outline(settings) && !style && !has_ends;
    if (kind->has_roads && (style || (rule == MM_CHOOSE && has_ends)))
        return false;
    if (settings->weave && kind->has_roads)
        return !mm_settings_have_outline(settings) &&
               mm_option_of_kind(settings, MM_LAYS_ROUTE) == MM_OPTIONS;
    if (settings->weave && (kind != &mm_square || is_smooth || (style && !style->draws_passages) ||
                            settings->values[MM_OPT_QUIZ]))
        return false;
    if (settings->values[MM_OPT_PHOTO])
        return kind == &mm_square && !is_smooth && !settings->weave && !is_narrow &&
               !settings->values[MM_OPT_PUZZLE];
    if (mm_settings_hide_picture(settings))
        return is_plain && !is_narrow &&
               (!has_ends || mm_comes_from(settings, MM_OPT_HIDDEN, MM_FROM_SCENE));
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
    return share == MM_WHOLE_SCENE || id == MM_OPT_COLOR || id == MM_OPT_SCENERY ||
           (share == MM_SCENE_WITHOUT_SHAPE && has_pictures &&
            (id == MM_OPT_START_PICTURE || id == MM_OPT_FINISH_PICTURE || id == MM_OPT_STORY));
}

/* A cast's story, which unlike a row's comes from no file, would name one of three starts. */
static bool is_unwanted(const mm_settings *settings, const mm_value *value)
{
    _Static_assert(MM_OPT_PUZZLE < MM_OPT_STORY, "a scene's own rule is taken before its story");
    if (value->id == MM_OPT_STORY)
        return !value->file && mm_settings_rule(settings) == MM_CHOOSE &&
               !mm_comes_from(settings, MM_OPT_PUZZLE, MM_FROM_SCENE);
    return value->id == MM_OPT_COLOR && settings->stock != MM_COLOR_STOCK;
}

/* Where the user's own options do not go together, the scene leaves the walls to them. */
void mm_take_scene(mm_settings *settings, mm_values scene, mm_scene_share share)
{
    const bool was_coherent = is_coherent(settings);
    for (mm_option_id id = 0; id < MM_OPTIONS; id++) {
        const mm_value *value = mm_find_value(scene, id);
        if (!value || !is_in_share(scene, id, share) || mm_is_overruled(settings, value) ||
            is_unwanted(settings, value))
            continue;
        const bool shapes_walls =
            mm_option_table[id].need == MM_IF_GENERATED || mm_option_is(id, MM_PLACES_ENDS);
        mm_settings changed = *settings;
        mm_settings_take(&changed, value);
        if (is_coherent(&changed) || (!was_coherent && !shapes_walls))
            *settings = changed;
    }
}
