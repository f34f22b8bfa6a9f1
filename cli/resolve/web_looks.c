/* Photographs, tinted floors and tiles. */
#include "floor_pictures.h"
#include "implied.h"
#include "resolved.h"
#include "values.h"

#include <stdlib.h>

static void read_floor(const mm_job *job, mm_asset *made, mm_option_id id, mm_task *task)
{
    const char *source = made->key.name;
    const uint32_t code = id == MM_OPT_SHAPE ? mm_picture_code(source) : 0;
    if (code) {
        const mm_picture *picture = mm_load_built_in_picture(job->assets, code, NULL, task);
        if (picture)
            mm_colors_of_picture(&made->picture.image, picture, task);
        return;
    }
    size_t size = 0;
    char *bytes = mm_read_input(job->assets->finder, source, MM_MOST_FILE_BYTES, &size, task);
    const mm_bytes file = {(const uint8_t *)bytes, size};
    if (bytes &&
        !(id == MM_OPT_PHOTO ? mm_read_photo(&made->tones, &made->picture.image, file, task)
                             : mm_read_subject_colors(&made->picture.image, file, task)))
        mm_blame_file(task, source);
    free(bytes);
}

static const mm_asset *load_floor(const mm_job *job, const mm_settings *settings, mm_option_id id,
                                  const char *source, mm_task *task)
{
    const mm_printing printing = mm_printing_of(settings);
    bool is_new = false;
    task->option = mm_option_name(id);
    mm_asset *made =
        mm_asset_for(job->assets, (mm_asset_key){MM_FLOOR_ASSET, source, NULL, 4 * id + printing},
                     &is_new, task);
    if (is_new)
        read_floor(job, made, id, task);
    if (is_new && mm_ok(task))
        mm_picture_of_image(&made->picture, made->picture.image, printing, task);
    return mm_ok(task) ? made : NULL;
}

static bool check_photo(const mm_resolved *part, mm_task *task)
{
    const mm_settings *settings = &part->settings;
    const mm_maze *saved = part->file ? part->file->maze : NULL;
    if (saved && (saved->grid.kind != &mm_square || saved->inside || saved->crossing))
        return mm_refuse_option(task, "photo",
                                "--photo can be drawn only on a saved maze of plain squares");
    if (settings->shape > 0 || settings->values[MM_OPT_MASK] ||
        settings->values[MM_OPT_MASK_TEXT] || mm_settings_hide_picture(settings))
        return mm_refuse_option(task, "photo",
                                "--photo is the whole picture, so it cannot go with a shape, a "
                                "mask or a hidden picture");
    return !settings->values[MM_OPT_STYLE] || !mm_style_at(settings->look.style)->draws_passages ||
           mm_refuse_option(task, "style",
                            "--photo is drawn by its walls, so it takes no other --style");
}

/* A tile has no ends, and nothing round it. */
static bool check_tile(const mm_settings *settings, mm_task *task)
{
    static const mm_option_id rivals[] = {
        MM_OPT_DIFFICULTY,     MM_OPT_AGE,         MM_OPT_BRAID,         MM_OPT_WEAVE,
        MM_OPT_START,          MM_OPT_FINISH,      MM_OPT_START_PICTURE, MM_OPT_FINISH_PICTURE,
        MM_OPT_SOLUTION,       MM_OPT_SOLUTION_TO, MM_OPT_ANIMATE,       MM_OPT_HEATMAP,
        MM_OPT_HEATMAP_COLORS, MM_OPT_CAPTION,     MM_OPT_MARGIN,        MM_OPT_SCENERY,
        MM_OPT_THEME};
    mm_option_id rival = mm_option_of_kind(settings, MM_LAYS_ROUTE);
    for (size_t i = 0; i < MM_COUNT(rivals); i++)
        rival = mm_settings_uses(settings, rivals[i]) ? rivals[i] : rival;
    return rival == MM_OPTIONS ||
           mm_refuse_option(
               task, mm_option_name(rival),
               "a --seamless tile is a plain maze with no ends or edge, so it cannot go with --%s",
               mm_option_name(rival));
}

bool mm_resolve_web_look(const mm_job *job, mm_resolved *part, mm_task *task)
{
    const mm_settings *settings = &part->settings;
    const char *photo = mm_path_of(settings, MM_OPT_PHOTO);
    const bool is_tinted = settings->tint && !part->look.heatmap && !part->look.plate;
    const char *shape = is_tinted ? mm_picture_shape_of(part) : NULL;
    part->recipe.is_seamless = settings->seamless && !part->file;
    if ((part->recipe.is_seamless && !check_tile(settings, task)) ||
        (photo && !check_photo(part, task)))
        return false;
    const mm_asset *floor = photo || shape
                                ? load_floor(job, settings, photo ? MM_OPT_PHOTO : MM_OPT_SHAPE,
                                             photo ? photo : shape, task)
                                : NULL;
    if (floor && photo)
        part->recipe.outline.photo = part->look.photo = &floor->tones;
    part->look.floor = floor && is_tinted ? &floor->picture : NULL;
    /* An emoji's outline is another font's than its colours. */
    part->look.floor_matches =
        shape && (!mm_picture_code(shape) || mm_motif_of_code(mm_picture_code(shape)));
    return mm_ok(task);
}
