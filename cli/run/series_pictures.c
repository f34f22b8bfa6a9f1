#include "names.h"
#include "picture_file.h"
#include "series.h"
#include "values.h"

#include <stdlib.h>
#include <unistd.h>

char *mm_series_locate(const mm_series *series, const mm_settings *settings, mm_option_id id,
                       mm_task *task)
{
    const mm_settings *base = &series->base.settings;
    const char *plan = base->given[MM_OPT_PLAN];
    const char *name = settings->given[id];
    if (plan && !series->options->resolver.find && name != base->given[id] && name[0] != '/') {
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

bool mm_series_load_glyph(const mm_series *series, uint32_t code, mm_picture *picture,
                          mm_task *task)
{
    mm_fonts *fonts = mm_picture_font_open(series->picture_font, task);
    if (fonts)
        mm_picture_of_glyph(picture, fonts, code, task);
    mm_fonts_close(fonts);
    return mm_ok(task);
}

static bool load_file(const mm_series *series, mm_loaded_picture *loaded, mm_task *task)
{
    size_t size = 0;
    char *bytes =
        mm_read_input(series->options->resolver, loaded->path, MM_MOST_FILE_BYTES, &size, task);
    mm_image *image = &loaded->picture.image;
    if (bytes && mm_read_image(image, (mm_bytes){(const uint8_t *)bytes, size}, task))
        mm_picture_of_image(&loaded->picture, *image, series->base.settings.given[MM_OPT_PRESS],
                            task);
    else if (bytes)
        mm_locate_error(task, "%s", loaded->path);
    free(bytes);
    return mm_ok(task);
}

static bool is_same_picture(const mm_loaded_picture *a, const mm_loaded_picture *b)
{
    return a->code == b->code && (a->code || strcmp(a->path, b->path) == 0);
}

/* Takes over the path. */
static const mm_picture *find_or_load(mm_series *series, uint32_t code, char *path, mm_task *task)
{
    mm_loaded_picture *wanted = &series->pictures[series->picture_count];
    *wanted = (mm_loaded_picture){.path = path, .code = code};
    const mm_loaded_picture *first = series->pictures;
    while (!is_same_picture(first, wanted))
        first++;
    if (first != wanted) {
        free(path);
        return &first->picture;
    }
    series->picture_count++;
    return (code ? mm_series_load_glyph(series, code, &wanted->picture, task)
                 : load_file(series, wanted, task))
               ? &wanted->picture
               : NULL;
}

/* A saved maze keeps its built-in pictures, but never has a file read. */
static uint32_t saved_code(const mm_section *section, mm_option_id id)
{
    const char *name = section->saved && !mm_pairs_get(&section->saved->record, "picture-font")
                           ? mm_pairs_get(&section->saved->record, mm_option_table[id].about.name)
                           : NULL;
    return name ? mm_picture_code(name) : 0;
}

bool mm_series_load_pictures(mm_series *series, mm_section *section, mm_task *task)
{
    const mm_settings *settings = &section->row->settings;
    section->look = settings->look;
    for (mm_option_id id = MM_OPT_START_PICTURE; id <= MM_OPT_FINISH_PICTURE && mm_ok(task); id++) {
        const char *given = settings->given[id];
        if (given && mm_is_no_picture(given))
            continue;
        const uint32_t code = given ? mm_picture_code(given) : saved_code(section, id);
        char *path = given && !code ? mm_series_locate(series, settings, id, task) : NULL;
        if (code || path)
            section->look.pictures[id - MM_OPT_START_PICTURE] =
                find_or_load(series, code, path, task);
        if (code && !mm_ok(task))
            mm_locate_error(task, "--%s", mm_option_table[id].about.name);
    }
    return mm_ok(task);
}
