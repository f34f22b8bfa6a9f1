/* A run's one cache of what it has loaded: fonts, pictures, outlines, quizzes and sceneries. */
#ifndef MM_ASSETS_H
#define MM_ASSETS_H

#include "font_files.h"
#include "picture.h"
#include "quiz_file.h"
#include "scenery_file.h"
#include "silhouette.h"
#include "tones.h"

typedef enum {
    MM_FILE_ASSET,
    MM_PICTURE_FONTS_ASSET,
    MM_PICTURE_ASSET,
    MM_MOTIF_ASSET,
    MM_OUTLINE_ASSET,
    MM_FLOOR_ASSET,
    MM_QUIZ_ASSET,
    MM_SCENERY_ASSET
} mm_asset_kind;

/* Either text may be NULL. An asset copies the name, which may be a scene's and not last. */
typedef struct {
    mm_asset_kind kind;
    const char *name, *font;
    uint64_t variant;
} mm_asset_key;

/* It has the part that its kind needs. */
typedef struct mm_asset {
    struct mm_asset *next;
    mm_asset_key key;
    mm_bytes bytes;
    mm_picture_fonts picture_fonts;
    mm_picture picture;
    mm_tones tones;
    mm_stencil stencil;
    mm_silhouette silhouette;
    mm_quiz_file *quiz;
    mm_scenery_file *scenery;
} mm_asset;

typedef struct {
    mm_finder finder;
    const char *encoding; /* or NULL */
    mm_asset *first;
    mm_font_files *fonts;
} mm_assets;

/* Finds it, or adds an empty one for the caller to load. NULL on failure. */
mm_asset *mm_asset_for(mm_assets *assets, mm_asset_key key, bool *is_new, mm_task *task);
void mm_assets_free(mm_assets *assets);

/* These give nothing on failure. A NULL path gives no bytes, and a font is as --picture-font gives
 * it.
 */
mm_bytes mm_load_file(mm_assets *assets, const char *path, mm_task *task);
mm_picture_fonts *mm_load_picture_fonts(mm_assets *assets, const char *font, mm_task *task);
const mm_picture *mm_load_built_in_picture(mm_assets *assets, uint32_t code, const char *font,
                                           mm_task *task);
/* A motif where one stands for it, or else Noto's. */
const mm_picture *mm_load_scenery_picture(mm_assets *assets, uint32_t code, mm_task *task);
const mm_picture *mm_load_image(mm_assets *assets, const char *path, mm_printing printing,
                                mm_color ink, mm_task *task);
const mm_quiz_file *mm_load_quiz(mm_assets *assets, const char *path, mm_task *task);

/* `value` is any of --scenery but none. */
const mm_scenery *mm_load_scenery(mm_assets *assets, const char *value, bool is_file,
                                  mm_printing printing, mm_task *task);

#endif
