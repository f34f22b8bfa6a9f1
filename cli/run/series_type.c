/* The fonts, words and page style of a run. */
#include "series.h"
#include "values.h"

#include <stdlib.h>

static void read_heading_font(mm_series *series, mm_task *task)
{
    char *path = mm_series_locate(series, &series->base.settings, MM_OPT_HEADING_FONT, task);
    if (path)
        series->heading_font.data = (const uint8_t *)mm_read_input(
            series->finder, path, MM_MOST_FILE_BYTES, &series->heading_font.size, task);
    free(path);
}

/* A plan may name it, in every row alike. */
static void read_picture_font(mm_series *series, mm_task *task)
{
    const mm_settings *first =
        series->plan.count ? &series->plan.rows->settings : &series->base.settings;
    const char *name = first->given[MM_OPT_PICTURE_FONT];
    for (size_t i = 1; i < series->plan.count; i++) {
        const char *other = series->plan.rows[i].settings.given[MM_OPT_PICTURE_FONT];
        if (strcmp(name ? name : "", other ? other : "") != 0)
            (void)mm_refuse(task, "%s: the picture-font must be the same in every row",
                            series->plan.name);
    }
    char *path = name ? mm_series_locate(series, first, MM_OPT_PICTURE_FONT, task) : NULL;
    series->picture_font = mm_read_font(series->finder, path, task);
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
    series->font = mm_read_font(series->finder, settings->given[MM_OPT_FONT], task);
    if (mm_ok(task))
        read_picture_font(series, task);
    if (!mm_is_built_in_face(settings->given[MM_OPT_HEADING_FONT]) && mm_ok(task))
        read_heading_font(series, task);
    series->labels = series->options->labels;
    series->labels.language = settings->language;
    series->style = style_of(series);
    series->font_files = mm_font_files_new(
        series->font, series->heading_font,
        settings->given[MM_OPT_LANG] ? mm_language_code(settings->language) : NULL, task);
    return mm_ok(task);
}
