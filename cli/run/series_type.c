/* The fonts, words and page style of a run. */
#include "random.h"
#include "series.h"
#include "values.h"

#include <stdlib.h>

static void read_heading_font(mm_series *series, mm_task *task)
{
    char *path = mm_series_locate(series, &series->base.settings, MM_OPT_HEADING_FONT, task);
    if (path)
        series->heading_font.data = (const uint8_t *)mm_read_input(
            series->options->resolver, path, MM_MOST_FILE_BYTES, &series->heading_font.size, task);
    free(path);
}

static bool is_friendly(const char *face)
{
    return face && mm_same_word(face, "friendly");
}

/* A user's font for headings still goes with a friendly theme's other type. */
static mm_page_style style_of(const mm_series *series)
{
    const mm_settings *settings = &series->base.settings;
    const char *face = settings->given[MM_OPT_HEADING_FONT];
    const bool is_own = !mm_is_built_in_face(face);
    mm_page_style style = mm_style_with_headings(
        is_own              ? MM_HEADING_FACE
        : is_friendly(face) ? MM_FRIENDLY
                            : MM_BOLD,
        is_friendly(is_own ? series->theme.whole_run.given[MM_OPT_HEADING_FONT] : face));
    if (settings->stock == MM_COLOR_STOCK && settings->given[MM_OPT_THEME] &&
        settings->given[MM_OPT_COVER_COLOR])
        mm_color_style(&style, mm_blend(settings->cover_color, MM_BLACK,
                                        mm_lightness(settings->cover_color) / 600.0));
    style.joins_page_to_title = settings->given[MM_OPT_THEME] != NULL;
    return style;
}

bool mm_series_open_type(mm_series *series, mm_task *task)
{
    const mm_settings *settings = &series->base.settings;
    series->font = mm_read_font(series->options->resolver, settings->given[MM_OPT_FONT], task);
    series->picture_font =
        mm_read_font(series->options->resolver, settings->given[MM_OPT_PICTURE_FONT], task);
    if (!mm_is_built_in_face(settings->given[MM_OPT_HEADING_FONT]) && mm_ok(task))
        read_heading_font(series, task);
    for (size_t i = 0; series->font.data && i < series->font.size;
         i += 61) /* enough to tell fonts apart */
        series->font_hash = mm_hash(series->font_hash + series->font.size, series->font.data[i]);
    series->labels = series->options->labels;
    series->labels.language = settings->language;
    series->style = style_of(series);
    series->font_files = mm_font_files_new(
        series->font, series->heading_font,
        settings->given[MM_OPT_LANG] ? mm_language_code(settings->language) : NULL, task);
    return mm_ok(task);
}
