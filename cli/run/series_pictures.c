#include "names.h"
#include "picture_file.h"
#include "series.h"
#include "values.h"

#include <stdlib.h>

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
    char *bytes = mm_read_input(series->finder, loaded->path, MM_MOST_FILE_BYTES, &size, task);
    mm_image *image = &loaded->picture.image;
    if (bytes && mm_read_image(image, (mm_bytes){(const uint8_t *)bytes, size}, loaded->ink, task))
        mm_picture_of_image(&loaded->picture, *image, loaded->printing, task);
    else if (bytes)
        mm_locate_error(task, "%s", loaded->path);
    free(bytes);
    return mm_ok(task);
}

static bool is_same_picture(const mm_loaded_picture *a, const mm_loaded_picture *b)
{
    return a->code == b->code &&
           (a->code || (strcmp(a->path, b->path) == 0 && a->printing == b->printing &&
                        mm_same_color(a->ink, b->ink)));
}

/* Takes over the path. */
static const mm_picture *find_or_load(mm_series *series, mm_loaded_picture request, mm_task *task)
{
    mm_loaded_picture *wanted = &series->pictures[series->picture_count];
    *wanted = request;
    const mm_loaded_picture *first = series->pictures;
    while (!is_same_picture(first, wanted))
        first++;
    if (first != wanted) {
        free(request.path);
        return &first->picture;
    }
    series->picture_count++;
    return (request.code ? mm_series_load_glyph(series, request.code, &wanted->picture, task)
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

static mm_printing printing_of(const mm_series *series, mm_option_id id)
{
    const mm_settings *settings = &series->base.settings;
    if (id == MM_OPT_COVER_PICTURE ||
        (settings->given[MM_OPT_PRESS] && settings->stock == MM_COLOR_STOCK))
        return MM_PRINTED_IN_COLOR;
    return settings->given[MM_OPT_PRESS] || settings->given[MM_OPT_COVER] ? MM_PRINTED_GRAY
                                                                          : MM_NOT_PRINTED;
}

const mm_picture *mm_series_load_picture(mm_series *series, const mm_settings *settings,
                                         mm_option_id id, mm_task *task)
{
    const char *given = settings->given[id];
    if (!given || mm_is_no_picture(given))
        return NULL;
    const uint32_t code = mm_picture_code(given);
    char *path = code ? NULL : mm_series_locate(series, settings, id, task);
    const bool takes_ink =
        path && id != MM_OPT_COVER_PICTURE && mm_same_word(mm_extension(path), "svg");
    const mm_color ink = takes_ink ? settings->look.ink : MM_BLACK;
    const mm_picture *picture =
        code || path
            ? find_or_load(
                  series,
                  (mm_loaded_picture){
                      .path = path, .code = code, .printing = printing_of(series, id), .ink = ink},
                  task)
            : NULL;
    if (code && !picture)
        mm_locate_error(task, "--%s", mm_option_table[id].about.name);
    return picture;
}

bool mm_series_load_ornaments(mm_series *series, mm_task *task)
{
    const char *given = series->base.settings.given[MM_OPT_ORNAMENT];
    uint32_t codes[MM_MOST_ORNAMENTS];
    series->ornament_count = given ? mm_ornament_codes(given, codes, task) : 0;
    for (size_t i = 0; i < series->ornament_count && mm_ok(task); i++)
        series->ornaments[i] = find_or_load(series, (mm_loaded_picture){.code = codes[i]}, task);
    return mm_ok(task);
}

/* A theme on colour stock tints each maze with its own ink. */
bool mm_series_load_pictures(mm_series *series, mm_section *section, mm_task *task)
{
    const mm_settings *settings = &section->row->settings;
    section->look = settings->look;
    /* A tint tells a weave's tubes from the gaps between them. */
    const bool is_tinted =
        settings->weave || (settings->stock == MM_COLOR_STOCK && !mm_is_gray(settings->look.ink));
    if (settings->given[MM_OPT_THEME] && is_tinted)
        section->look.fill = mm_blend(settings->look.ink, MM_WHITE, 0.86);
    section->look.fades_walls = settings->given[MM_OPT_THEME] != NULL;
    section->look.colors_pictures = settings->stock == MM_COLOR_STOCK;
    for (mm_option_id id = MM_OPT_START_PICTURE; id <= MM_OPT_FINISH_PICTURE && mm_ok(task); id++) {
        const uint32_t kept = settings->given[id] ? 0 : saved_code(section, id);
        section->look.pictures[id - MM_OPT_START_PICTURE] =
            kept ? find_or_load(series, (mm_loaded_picture){.code = kept}, task)
                 : mm_series_load_picture(series, settings, id, task);
    }
    return mm_ok(task);
}
