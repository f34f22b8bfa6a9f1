/* From a shape, a picture, a mask or lettering to what a recipe has of it. */
#include "implied.h"
#include "likenesses.h"
#include "mask.h"
#include "motif_shapes.h"
#include "resolved.h"
#include "values.h"

#include <stdlib.h>

typedef struct {
    mm_assets *assets;
    mm_option_id id;
    const char *source; /* the file's path, the word, or the name */
    const char *font;   /* of the lettering or the glyph; or NULL */
    bool is_lettering, is_hidden, is_inverted, is_sized, is_smooth, keeps_holes;
    mm_task *task;
} request;

static bool read_file(const request *wanted, mm_asset *made)
{
    mm_task *task = wanted->task;
    size_t size = 0;
    char *bytes =
        mm_read_input(wanted->assets->finder, wanted->source, MM_MOST_FILE_BYTES, &size, task);
    const mm_bytes file = {(const uint8_t *)bytes, size};
    const mm_mask_request mask = {wanted->source, wanted->assets->encoding, wanted->is_inverted};
    if (bytes && wanted->id == MM_OPT_MASK)
        mm_read_mask(&made->stencil, file, &mask, task);
    else if (bytes &&
             !mm_read_picture_shape(&made->silhouette, file,
                                    wanted->keeps_holes ? MM_WITH_HOLES : MM_WITH_DETAILS, task))
        mm_blame_file(task, wanted->source);
    free(bytes);
    return mm_ok(task);
}

/* The table of names was made for the built-in fonts. */
static bool trace_glyph(const request *wanted, mm_asset *made)
{
    const mm_picture_set asked = mm_picture_set_named(wanted->font);
    const uint32_t code = mm_code_for_shape(mm_picture_code(wanted->source), asked);
    const mm_motif *motif = mm_motif_of_code(code);
    if (wanted->is_hidden && motif && motif->plate)
        return mm_refuse_option(
            wanted->task, "hidden",
            "%s is a plate, whose maze has no outline to recognise: hide another picture",
            wanted->source);
    if (motif)
        return mm_silhouette_of_motif(&made->silhouette, motif,
                                      wanted->is_smooth && !wanted->is_inverted, wanted->task);
    const mm_named_picture *named = asked == MM_USERS_PICTURES ? NULL : mm_picture_of_code(code);
    const mm_picture_set set = named ? mm_set_for_shape(named, asked) : asked;
    const bool is_good = named && mm_makes_good_shape(named, set);
    if (named && !is_good)
        mm_warn(
            wanted->task,
            "%s may be hard to recognise as a shape: mazemake pictures shapes lists the good ones",
            named->name);
    const mm_picture *picture = mm_load_built_in_picture(
        wanted->assets, code, set == MM_SYMBOLA ? MM_SYMBOLA_NAME : wanted->font, wanted->task);
    if (!picture)
        return mm_blame_option(wanted->task, mm_option_name(wanted->id)), false;
    return mm_silhouette_of_contours(&made->silhouette, &picture->polygons,
                                     wanted->keeps_holes ? MM_WITH_HOLES
                                     : is_good           ? mm_traits_in(named, set).filling
                                                         : MM_WITH_DETAILS,
                                     wanted->task);
}

/* A picture needs a stencil only to be inverted, or where its cells cannot be fitted. */
static bool load_picture(const request *wanted, mm_asset *made)
{
    return (mm_picture_code(wanted->source) ? trace_glyph : read_file)(wanted, made) &&
           ((wanted->is_smooth && !wanted->is_inverted) ||
            mm_silhouette_stencil(&made->silhouette, wanted->is_hidden, &made->stencil,
                                  wanted->task));
}

/* Hidden letters are large, so two lines suit a page better than a long one. */
static void break_at_middle(char *text)
{
    const size_t length = strlen(text);
    for (size_t step = 0; length > 5 && step < length && !strchr(text, '\n'); step++) {
        char *at = text + (step % 2 ? length / 2 - (step + 1) / 2 : length / 2 + step / 2);
        *at = (char)(*at == ' ' ? '\n' : *at);
    }
}

/* Inverted lettering is cut out of a slab, which needs some maze all round the letters. */
static bool load_lettering(const request *wanted, mm_asset *made)
{
    const mm_bytes font = mm_load_file(wanted->assets, wanted->font, wanted->task);
    char *text = mm_ok(wanted->task) ? mm_copy_text(wanted->task, wanted->source) : NULL;
    if (text && wanted->is_hidden)
        break_at_middle(text);
    if (text)
        mm_lettering(&made->stencil, text, font,
                     wanted->is_hidden     ? MM_AS_HIDDEN
                     : wanted->is_inverted ? MM_AS_CUT_OUT
                                           : MM_AS_OUTLINE,
                     wanted->task);
    free(text);
    return mm_ok(wanted->task);
}

static bool finish_stencil(const request *wanted, mm_asset *made)
{
    mm_stencil *stencil = &made->stencil;
    if (wanted->is_inverted)
        mm_stencil_invert(stencil);
    stencil->dot_a_cell &= !wanted->is_sized;
    const bool keeps_margins =
        stencil->dot_a_cell && !wanted->is_smooth &&
        mm_bits_count(stencil->dots, (size_t)stencil->width * stencil->height);
    mm_silhouette_free(&made->silhouette);
    if ((keeps_margins || mm_stencil_trim(stencil, 0, wanted->task)) &&
        (!wanted->is_smooth ||
         mm_silhouette_of_stencil(&made->silhouette, stencil, NULL, MM_WITH_HOLES, wanted->task)))
        return true;
    mm_locate_error(wanted->task, "%s", wanted->source);
    return false;
}

static bool is_picture(const request *wanted)
{
    return !wanted->is_lettering && wanted->id != MM_OPT_MASK && !mm_shape_named(wanted->source);
}

static bool load(const request *wanted, mm_asset *made)
{
    if (!is_picture(wanted) && !wanted->is_lettering && wanted->id != MM_OPT_MASK)
        return mm_silhouette_of_shape(&made->silhouette, mm_shape_named(wanted->source),
                                      wanted->task) &&
               (wanted->is_smooth ||
                mm_silhouette_stencil(&made->silhouette, false, &made->stencil, wanted->task));
    return (wanted->is_lettering ? load_lettering
            : is_picture(wanted) ? load_picture
                                 : read_file)(wanted, made) &&
           (!made->stencil.dots || finish_stencil(wanted, made));
}

static bool take_loaded(const mm_job *job, mm_resolved *part, mm_option_id id, mm_task *task)
{
    const mm_settings *settings = &part->settings;
    const bool is_hidden = mm_option_is(id, MM_LAYS_ROUTE);
    const bool is_lettering = mm_option_table[id].parse == mm_parse_text;
    const request wanted = {job->assets,
                            id,
                            mm_path_of(settings, id),
                            mm_path_of(settings, is_lettering ? MM_OPT_FONT : MM_OPT_PICTURE_FONT),
                            is_lettering,
                            is_hidden,
                            settings->mask_invert && !is_hidden,
                            mm_settings_give_size(settings),
                            mm_settings_are_smooth(settings) && !is_hidden,
                            settings->keep_holes,
                            task};
    const unsigned variant = 16 * id + 8U * wanted.is_inverted + 4U * wanted.is_sized +
                             2U * wanted.is_smooth + wanted.keeps_holes;
    bool is_new = false;
    task->option = mm_option_name(id);
    mm_asset *made = mm_asset_for(
        job->assets, (mm_asset_key){MM_OUTLINE_ASSET, wanted.source, wanted.font, variant}, &is_new,
        task);
    if (!made || (is_new && !load(&wanted, made)))
        return false;
    part->has_picture = is_picture(&wanted);
    *(is_hidden ? &part->recipe.hidden : &part->recipe.outline.stencil) =
        made->stencil.dots ? &made->stencil : NULL;
    part->recipe.outline.silhouette = wanted.is_smooth ? &made->silhouette : NULL;
    return true;
}

bool mm_resolve_outline(const mm_job *job, mm_resolved *part, mm_task *task)
{
    const mm_settings *settings = &part->settings;
    const mm_value *const *values = settings->values;
    const mm_option_id id = values[MM_OPT_MASK]        ? MM_OPT_MASK
                            : values[MM_OPT_MASK_TEXT] ? MM_OPT_MASK_TEXT
                                                       : MM_OPT_SHAPE;
    mm_outline *outline = &part->recipe.outline;
    *outline = (mm_outline){mm_shape_at(0), .is_smooth = mm_settings_are_smooth(settings)};
    if ((settings->shape > 0) + (values[MM_OPT_MASK] != NULL) + (values[MM_OPT_MASK_TEXT] != NULL) >
        1)
        return mm_refuse_option(
            task, mm_option_name(id),
            "--shape, --mask and --mask-text each give the outline: use only one");
    if (mm_settings_hide_picture(settings) && mm_settings_have_outline(settings))
        return mm_refuse_option(task, mm_option_name(id),
                                "a hidden picture needs a plain rectangle: drop --%s",
                                mm_option_name(id));
    if (mm_settings_hide_picture(settings))
        return take_loaded(job, part, mm_option_of_kind(settings, MM_LAYS_ROUTE), task);
    if (id != MM_OPT_SHAPE || settings->shape == MM_SHAPE_PICTURE ||
        (settings->shape > 0 && outline->is_smooth)) {
        outline->dot_a_cell = take_loaded(job, part, id, task) && outline->stencil &&
                              outline->stencil->dot_a_cell && !outline->is_smooth;
        return mm_ok(task);
    }
    const mm_shape *shape = mm_shape_at(settings->shape);
    if (!mm_has_rings(part->recipe.kind) || strcmp(shape->name, "circle") != 0)
        outline->shape = shape;
    return true;
}
