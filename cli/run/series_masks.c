#include "names.h"
#include "series.h"

#include <stdlib.h>
#include <unistd.h>

/* A plan's own masks are looked for beside it first, so that its folder can be moved whole. */
static char *locate(const mm_series *series, const char *name, mm_task *task)
{
    const mm_settings *base = &series->base.settings;
    const char *plan = base->given[MM_OPT_PLAN];
    if (plan && !series->options->resolver.find && name != base->given[MM_OPT_MASK] &&
        name != base->given[MM_OPT_SHAPE] && name[0] != '/') {
        mm_sink path = {.task = task};
        mm_sink_write(&path, plan, mm_folder_length(plan));
        mm_sink_text(&path, name);
        char *beside = mm_sink_take(&path);
        if (!beside || access(beside, F_OK) == 0)
            return beside;
        free(beside);
    }
    return mm_copy_text(task, name);
}

static bool read_mask(const mm_series *series, mm_loaded_mask *mask, mm_task *task)
{
    size_t size = 0;
    char *bytes =
        mm_read_input(series->options->resolver, mask->source, MM_MOST_FILE_BYTES, &size, task);
    const mm_mask_request request = {mask->source, series->base.settings.given[MM_OPT_ENCODING],
                                     mask->inverted, mask->is_shape};
    const bool read =
        bytes &&
        mm_read_mask(&mask->stencil, (mm_bytes){(const uint8_t *)bytes, size}, &request, task);
    free(bytes);
    return read;
}

/* Inverted lettering is cut out of a slab, which needs some maze all round the letters. */
static bool load(const mm_series *series, mm_loaded_mask *mask, mm_task *task)
{
    mm_stencil *stencil = &mask->stencil;
    if (!(mask->lettering ? mm_lettering(stencil, mask->source, series->font, mask->inverted, task)
                          : read_mask(series, mask, task)))
        return false;
    if (mask->inverted)
        mm_stencil_invert(stencil);
    stencil->dot_a_cell &= !mask->sized;
    if ((stencil->dot_a_cell &&
         mm_bits_count(stencil->dots, (size_t)stencil->width * stencil->height)) ||
        mm_stencil_trim(stencil, 0, task))
        return true;
    mm_locate_error(task, "%s", mask->source);
    return false;
}

static bool same_mask(const mm_loaded_mask *a, const mm_loaded_mask *b)
{
    return a->lettering == b->lettering && a->is_shape == b->is_shape &&
           a->inverted == b->inverted && a->sized == b->sized && strcmp(a->source, b->source) == 0;
}

bool mm_series_load_mask(mm_series *series, mm_section *section, mm_task *task)
{
    const mm_settings *settings = &section->row->settings;
    const char *file = settings->given[MM_OPT_MASK];
    const char *word = settings->given[MM_OPT_MASK_TEXT];
    if ((file != NULL) + (word != NULL) + (settings->shape > 0) > 1)
        return mm_refuse(task,
                         "--shape, --mask and --mask-text each give the outline: use only one");
    const bool is_shape = settings->shape == MM_SHAPE_FILE;
    file = is_shape ? settings->given[MM_OPT_SHAPE] : file;
    if (!file && !word)
        return true;
    mm_loaded_mask *mask = &series->masks[series->mask_count];
    *mask =
        (mm_loaded_mask){word ? mm_copy_text(task, word) : locate(series, file, task), word != NULL,
                         is_shape, settings->mask_invert, .sized = mm_settings_give_size(settings)};
    if (!mask->source)
        return false;
    const mm_loaded_mask *first = series->masks;
    while (!same_mask(first, mask))
        first++;
    section->stencil = &first->stencil;
    if (first != mask) {
        free(mask->source);
        return true;
    }
    series->mask_count++;
    return load(series, mask, task);
}
