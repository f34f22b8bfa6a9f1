#include "assets.h"

#include "built_in_files.h"
#include "likenesses.h"
#include "names.h"
#include "picture_file.h"
#include "values.h"

#include <stdlib.h>

mm_asset *mm_asset_for(mm_assets *assets, mm_asset_key key, bool *is_new, mm_task *task)
{
    *is_new = false;
    for (mm_asset *asset = assets->first; asset; asset = asset->next)
        if (asset->key.kind == key.kind && asset->key.variant == key.variant &&
            mm_same_text(asset->key.name, key.name) && mm_same_text(asset->key.font, key.font))
            return asset;
    mm_asset *asset = mm_ok(task) ? mm_alloc(task, 1, sizeof *asset) : NULL;
    if (asset) {
        key.name = key.name ? mm_copy_text(task, key.name) : NULL;
        *asset = (mm_asset){assets->first, .key = key};
        assets->first = asset;
        *is_new = mm_ok(task);
    }
    return asset;
}

void mm_assets_free(mm_assets *assets)
{
    mm_font_files_free(assets->fonts);
    while (assets->first) {
        mm_asset *asset = assets->first;
        assets->first = asset->next;
        free((void *)asset->key.name);
        free((void *)asset->bytes.data);
        mm_picture_fonts_close(&asset->picture_fonts);
        mm_picture_free(&asset->picture);
        free(asset->tones.levels);
        free(asset->stencil.dots);
        mm_silhouette_free(&asset->silhouette);
        free(asset->quiz ? asset->quiz->text : NULL);
        free(asset->quiz);
        mm_scenery_file_free(asset->scenery);
        free(asset);
    }
}

mm_bytes mm_load_file(mm_assets *assets, const char *path, mm_task *task)
{
    bool is_new = false;
    mm_asset *asset =
        path ? mm_asset_for(assets, (mm_asset_key){MM_FILE_ASSET, .name = path}, &is_new, task)
             : NULL;
    if (is_new)
        asset->bytes.data = (const uint8_t *)mm_read_input(assets->finder, path, MM_MOST_FILE_BYTES,
                                                           &asset->bytes.size, task);
    return asset && asset->bytes.data ? asset->bytes : (mm_bytes){NULL, 0};
}

mm_picture_fonts *mm_load_picture_fonts(mm_assets *assets, const char *font, mm_task *task)
{
    bool is_new = false;
    const mm_picture_set set = mm_picture_set_named(font);
    const mm_bytes file = mm_load_file(assets, set == MM_USERS_PICTURES ? font : NULL, task);
    mm_asset *asset =
        mm_asset_for(assets, (mm_asset_key){MM_PICTURE_FONTS_ASSET, .font = font}, &is_new, task);
    if (is_new)
        asset->picture_fonts = (mm_picture_fonts){set, .file = file};
    return mm_ok(task) ? &asset->picture_fonts : NULL;
}

static const mm_picture *load_motif(mm_assets *assets, const mm_motif *motif, mm_task *task)
{
    bool is_new = false;
    mm_asset *asset = mm_asset_for(
        assets, (mm_asset_key){MM_MOTIF_ASSET, .variant = (uintptr_t)motif}, &is_new, task);
    if (is_new)
        asset->picture = mm_picture_of_motif(motif);
    return mm_ok(task) ? &asset->picture : NULL;
}

const mm_picture *mm_load_built_in_picture(mm_assets *assets, uint32_t code, const char *font,
                                           mm_task *task)
{
    if (mm_motif_of_code(code))
        return load_motif(assets, mm_motif_of_code(code), task);
    bool is_new = false;
    font = mm_picture_set_named(font) == MM_NOTO ? NULL : font;
    mm_picture_fonts *fonts = mm_load_picture_fonts(assets, font, task);
    mm_asset *asset =
        mm_asset_for(assets, (mm_asset_key){MM_PICTURE_ASSET, NULL, font, code}, &is_new, task);
    if (is_new)
        mm_built_in_picture(&asset->picture, fonts, code, task);
    return mm_ok(task) ? &asset->picture : NULL;
}

const mm_picture *mm_load_scenery_picture(mm_assets *assets, uint32_t code, mm_task *task)
{
    const mm_motif *motif = mm_motif_in_scenery(code);
    return motif ? load_motif(assets, motif, task)
                 : mm_load_built_in_picture(assets, code, NULL, task);
}

/* The ink is an SVG's currentColor. */
const mm_picture *mm_load_image(mm_assets *assets, const char *path, mm_printing printing,
                                mm_color ink, mm_task *task)
{
    ink = mm_same_word(mm_extension(path), "svg") ? ink : MM_BLACK;
    uint32_t packed = 0;
    memcpy(&packed, &ink, sizeof ink);
    bool is_new = false;
    mm_asset *asset = mm_asset_for(
        assets, (mm_asset_key){MM_PICTURE_ASSET, path, NULL, (uint64_t)packed << 8 | printing},
        &is_new, task);
    size_t size = 0;
    char *bytes =
        is_new ? mm_read_input(assets->finder, path, MM_MOST_FILE_BYTES, &size, task) : NULL;
    if (bytes &&
        mm_read_image(&asset->picture.image, (mm_bytes){(const uint8_t *)bytes, size}, ink, task))
        mm_picture_of_image(&asset->picture, asset->picture.image, printing, task);
    else if (bytes)
        mm_blame_file(task, path);
    free(bytes);
    return mm_ok(task) ? &asset->picture : NULL;
}

const mm_quiz_file *mm_load_quiz(mm_assets *assets, const char *path, mm_task *task)
{
    bool is_new = false;
    mm_asset *asset =
        mm_asset_for(assets, (mm_asset_key){MM_QUIZ_ASSET, .name = path}, &is_new, task);
    if (is_new && (asset->quiz = mm_alloc(task, 1, sizeof *asset->quiz))) {
        mm_source source;
        if (mm_source_find(&source, assets->finder, path, task)) {
            source.encoding = assets->encoding;
            mm_read_quiz(asset->quiz, &source);
        }
        mm_source_close(&source);
    }
    return mm_ok(task) ? asset->quiz : NULL;
}

static void read_scenery(const mm_assets *assets, mm_scenery_file *file, const char *value,
                         bool is_file, mm_task *task)
{
    mm_source source;
    const char *pictures = is_file ? "" : value;
    if (is_file) {
        mm_source_find(&source, assets->finder, value, task);
        source.encoding = assets->encoding;
    } else {
        mm_open_built_in_scenery(&source, mm_take_scenery_name(&pictures), task);
    }
    if (mm_ok(task) && mm_read_scenery(file, &source, !assets->finder.find) &&
        *mm_skip_blanks(pictures))
        mm_settle_pictures(&file->scenery, pictures);
    mm_source_close(&source);
}

/* No picture font changes its pictures, since they were chosen to go together. */
const mm_scenery *mm_load_scenery(mm_assets *assets, const char *value, bool is_file,
                                  mm_printing printing, mm_task *task)
{
    bool is_new = false;
    mm_asset *asset = mm_asset_for(assets, (mm_asset_key){MM_SCENERY_ASSET, value, NULL, printing},
                                   &is_new, task);
    mm_scenery_file *file = is_new ? asset->scenery = mm_alloc(task, 1, sizeof *file) : NULL;
    if (file)
        read_scenery(assets, file, value, is_file, task);
    for (size_t i = 0; file && i < file->scenery.thing_count && mm_ok(task); i++) {
        const mm_picture **picture = &file->scenery.things[i].picture;
        if (file->paths[i])
            *picture = mm_load_image(assets, file->paths[i], printing, MM_BLACK, task);
        else if (file->scenery.things[i].code)
            *picture = mm_load_scenery_picture(assets, file->scenery.things[i].code, task);
        if (!mm_ok(task) && is_file)
            mm_locate_error(task, "%.200s: row %u", value, file->lines[i]);
    }
    return mm_ok(task) ? &asset->scenery->scenery : NULL;
}
