#include "series.h"
#include "values.h"

#include <stdlib.h>

static bool read_file(const mm_series *series, mm_loaded_mask *mask, mm_task *task)
{
    size_t size = 0;
    char *bytes = mm_read_input(series->finder, mask->source, MM_MOST_FILE_BYTES, &size, task);
    const mm_bytes file = {(const uint8_t *)bytes, size};
    const mm_mask_request request = {mask->source, series->base.settings.given[MM_OPT_ENCODING],
                                     mask->inverted};
    if (bytes && mask->origin == MM_FROM_MASK)
        mm_read_mask(&mask->stencil, file, &request, task);
    else if (bytes &&
             !mm_read_picture_shape(&mask->silhouette, file,
                                    mask->keeps_holes ? MM_WITH_HOLES : MM_WITH_DETAILS, task))
        mm_locate_error(task, "%s", mask->source);
    free(bytes);
    return mm_ok(task);
}

/* The table's fillings were chosen for the built-in font. */
static mm_filling filling_for(const mm_series *series, const mm_loaded_mask *mask, uint32_t code)
{
    const mm_named_picture *named = series->picture_font.data ? NULL : mm_picture_of_code(code);
    return mask->keeps_holes                     ? MM_WITH_HOLES
           : named && mm_makes_good_shape(named) ? named->filling
                                                 : MM_WITH_DETAILS;
}

static bool trace_glyph(const mm_series *series, mm_loaded_mask *mask, mm_task *task)
{
    const uint32_t code = mm_picture_code(mask->source);
    mm_picture picture = {.facing = MM_FACES_FRONT};
    const mm_named_picture *named = mm_picture_of_code(code);
    if (named && !mm_makes_good_shape(named) && !series->picture_font.data)
        mm_warn(task,
                "%s may be hard to recognise as a shape: mazemake pictures shapes lists the good "
                "ones",
                named->name);
    if (mm_series_load_glyph(series, code, &picture, task))
        mm_silhouette_of_contours(&mask->silhouette, &picture.polygons,
                                  filling_for(series, mask, code), task);
    else
        mm_locate_error(task, mask->is_hidden ? "--hidden" : "--shape");
    mm_picture_free(&picture);
    return mm_ok(task);
}

/* A picture needs a stencil only to be inverted, or where its cells cannot be fitted. */
static bool load_picture(const mm_series *series, mm_loaded_mask *mask, mm_task *task)
{
    return (mask->is_file ? read_file : trace_glyph)(series, mask, task) &&
           ((mask->smooth && !mask->inverted) ||
            mm_silhouette_stencil(&mask->silhouette, mask->is_hidden, &mask->stencil, task));
}

static bool finish_stencil(mm_loaded_mask *mask, mm_task *task)
{
    mm_stencil *stencil = &mask->stencil;
    if (mask->inverted)
        mm_stencil_invert(stencil);
    stencil->dot_a_cell &= !mask->sized;
    const bool keeps_margins =
        stencil->dot_a_cell && !mask->smooth &&
        mm_bits_count(stencil->dots, (size_t)stencil->width * stencil->height);
    mm_silhouette_free(&mask->silhouette);
    if ((keeps_margins || mm_stencil_trim(stencil, 0, task)) &&
        (!mask->smooth ||
         mm_silhouette_of_stencil(&mask->silhouette, stencil, NULL, MM_WITH_HOLES, task)))
        return true;
    mm_locate_error(task, "%s", mask->source);
    return false;
}

static const char *font_of(const mm_loaded_mask *mask)
{
    const char *name = mask->lettered_by ? mask->lettered_by->given[MM_OPT_FONT] : NULL;
    return name ? name : "";
}

/* Inverted lettering is cut out of a slab, which needs some maze all round the letters. */
static bool load_lettering(const mm_series *series, mm_loaded_mask *mask, mm_task *task)
{
    const mm_lettering_use use = mask->is_hidden  ? MM_AS_HIDDEN
                                 : mask->inverted ? MM_AS_CUT_OUT
                                                  : MM_AS_OUTLINE;
    if (font_of(mask) == series->base.settings.given[MM_OPT_FONT])
        return mm_lettering(&mask->stencil, mask->source, series->font, use, task);
    char *path =
        *font_of(mask) ? mm_series_locate(series, mask->lettered_by, MM_OPT_FONT, task) : NULL;
    const mm_bytes font = mm_read_font(series->finder, path, task);
    if (mm_ok(task))
        mm_lettering(&mask->stencil, mask->source, font, use, task);
    free((void *)font.data);
    free(path);
    return mm_ok(task);
}

static bool load(const mm_series *series, mm_loaded_mask *mask, mm_task *task)
{
    if (mask->origin == MM_FROM_SHAPE)
        return mm_silhouette_of_shape(&mask->silhouette, mm_shape_named(mask->source), task) &&
               (mask->smooth ||
                mm_silhouette_stencil(&mask->silhouette, false, &mask->stencil, task));
    const bool read = mask->origin == MM_FROM_LETTERS ? load_lettering(series, mask, task)
                      : mask->origin == MM_FROM_MASK  ? read_file(series, mask, task)
                                                      : load_picture(series, mask, task);
    return read && (!mask->stencil.dots || finish_stencil(mask, task));
}

static bool same_mask(const mm_loaded_mask *a, const mm_loaded_mask *b)
{
    return a->origin == b->origin && a->inverted == b->inverted && a->sized == b->sized &&
           a->smooth == b->smooth && a->keeps_holes == b->keeps_holes &&
           a->is_hidden == b->is_hidden && strcmp(a->source, b->source) == 0 &&
           strcmp(font_of(a), font_of(b)) == 0;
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

static mm_loaded_mask describe_mask(const mm_series *series, const mm_settings *settings,
                                    mm_option_id id, mm_task *task)
{
    const bool is_hidden = id == MM_OPT_HIDDEN || id == MM_OPT_HIDDEN_TEXT;
    const bool is_text = id == MM_OPT_MASK_TEXT || id == MM_OPT_HIDDEN_TEXT;
    mm_loaded_mask mask = {.origin = id == MM_OPT_MASK                     ? MM_FROM_MASK
                                     : is_text                             ? MM_FROM_LETTERS
                                     : mm_shape_named(settings->given[id]) ? MM_FROM_SHAPE
                                                                           : MM_FROM_PICTURE,
                           .lettered_by = is_text ? settings : NULL,
                           .inverted = settings->mask_invert && !is_hidden,
                           .sized = mm_settings_give_size(settings),
                           .smooth = mm_settings_are_smooth(settings) && !is_hidden,
                           .keeps_holes = settings->keep_holes,
                           .is_hidden = is_hidden};
    mask.is_file = mask.origin == MM_FROM_MASK ||
                   (mask.origin == MM_FROM_PICTURE && !mm_picture_code(settings->given[id]));
    mask.source = mask.is_file ? mm_series_locate(series, settings, id, task)
                               : mm_copy_text(task, settings->given[id]);
    if (mask.source && id == MM_OPT_HIDDEN_TEXT)
        break_at_middle(mask.source);
    return mask;
}

/* NULL on failure. */
static const mm_loaded_mask *load_once(mm_series *series, const mm_settings *settings,
                                       mm_option_id id, mm_task *task)
{
    mm_loaded_mask *mask = &series->masks[series->mask_count];
    *mask = describe_mask(series, settings, id, task);
    if (!mask->source)
        return NULL;
    const mm_loaded_mask *first = series->masks;
    while (!same_mask(first, mask))
        first++;
    if (first != mask) {
        free(mask->source);
        return first;
    }
    series->mask_count++;
    return load(series, mask, task) ? mask : NULL;
}

bool mm_series_load_mask(mm_series *series, mm_section *section, mm_task *task)
{
    const mm_settings *settings = &section->row->settings;
    const int masks =
        (settings->given[MM_OPT_MASK] != NULL) + (settings->given[MM_OPT_MASK_TEXT] != NULL);
    if (masks + (settings->shape > 0) > 1)
        return mm_refuse(task,
                         "--shape, --mask and --mask-text each give the outline: use only one");
    if (mm_settings_hide_picture(settings) && masks + (settings->shape > 0) > 0)
        return mm_refuse(task, "a hidden picture needs a plain rectangle: drop --%s",
                         settings->shape > 0            ? "shape"
                         : settings->given[MM_OPT_MASK] ? "mask"
                                                        : "mask-text");
    mm_option_id id = settings->given[MM_OPT_MASK] ? MM_OPT_MASK
                      : masks                      ? MM_OPT_MASK_TEXT
                                                   : MM_OPT_SHAPE;
    if (mm_settings_hide_picture(settings))
        id = settings->given[MM_OPT_HIDDEN] ? MM_OPT_HIDDEN : MM_OPT_HIDDEN_TEXT;
    if (id == MM_OPT_SHAPE && settings->shape != MM_SHAPE_PICTURE &&
        !(settings->shape > 0 && mm_settings_are_smooth(settings)))
        return true;
    const mm_loaded_mask *mask = load_once(series, settings, id, task);
    if (!mask)
        return false;
    *(mask->is_hidden ? &section->hidden : &section->stencil) =
        mask->stencil.dots ? &mask->stencil : NULL;
    section->silhouette = mask->smooth ? &mask->silhouette : NULL;
    return true;
}
