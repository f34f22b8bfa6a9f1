#include "cover_output.h"

#include "png_writer.h"
#include "turning.h"
#include "values.h"

#include <stdio.h>
#include <stdlib.h>

#define INCH 72.0
#define NAVY ((mm_color){20, 40, 75, 255})
#define YELLOW ((mm_color){255, 216, 64, 255})
#define TEAL ((mm_color){18, 140, 150, 255})

enum { USUAL_DPI = 200, MOST_PIXELS = 100000000 };

static bool wants(const mm_series *series, const mm_format *format)
{
    const mm_file_list *covers = &series->options->covers;
    for (size_t i = 0; i < covers->count; i++)
        if (mm_format_of(covers->files[i].name) == format)
            return true;
    return false;
}

static bool find_spine(mm_cover *cover, const mm_series *series, mm_task *task)
{
    const mm_settings *settings = &series->base.settings;
    const double a_page = cover->rules->spine_a_page[settings->stock];
    const double usual = (cover->pages * a_page + cover->rules->spine_extra) * INCH;
    cover->spine = settings->given[MM_OPT_SPINE] ? mm_length_in_points(settings->spine) : usual;
    if (a_page > 0 && settings->given[MM_OPT_PRESS] &&
        fabs(cover->spine - usual) > fmax(0.06 * usual, INCH / 64))
        mm_warn(task,
                "--spine is %s in, but %s's own for %u pages is %s in: leave it out, unless its "
                "template says otherwise",
                mm_decimal(cover->spine / INCH, 3).text, mm_press_at(settings->press)->name,
                cover->pages, mm_decimal(usual / INCH, 3).text);
    if (!settings->given[MM_OPT_SPINE] && a_page == 0 && wants(series, &mm_pdf_format))
        return mm_refuse(
            task,
            "--press %s publishes no spine width: take that for %u pages from its cover "
            "template, and give it as --spine",
            mm_press_at(settings->press)->name, cover->pages);
    return mm_cover_size(cover).x + 2 * MM_COVER_BLEED <= 200 * INCH ||
           mm_refuse(task, "the cover would be wider than a PDF's limit of 200 in");
}

/* For children, a plain maze in a picture's shape; for others, rings. */
static bool open_front(mm_cover_output *output, mm_series *series, mm_task *task)
{
    const mm_settings *book = &series->base.settings;
    const char *art = book->given[MM_OPT_COVER_PICTURE];
    art = art && !mm_is_no_picture(art) ? art : NULL;
    const mm_named_picture *named = art ? mm_picture_of_code(mm_picture_code(art)) : NULL;
    output->cover.front_color = named ? mm_picture_color(named) : YELLOW;
    if (art && !mm_shape_named(art) && !(named && mm_makes_good_shape(named))) {
        output->cover.art = mm_series_load_picture(series, book, MM_OPT_COVER_PICTURE, task);
        return mm_ok(task);
    }
    const bool is_playful = mm_is_playful(&output->cover);
    mm_settings *settings = &output->front_options.settings;
    *settings = mm_default_settings();
    mm_settings_set(settings, MM_OPT_SEED, "0", task);
    settings->seed = book->seed;
    mm_settings_set(settings, MM_OPT_GRID, art || is_playful ? "organic" : "polar", task);
    mm_settings_set(settings, MM_OPT_DIFFICULTY, is_playful ? "4" : "6", task);
    if (art || is_playful) {
        mm_settings_set(settings, MM_OPT_SHAPE, art ? art : "circle", task);
        /* The corners have stickers over them. */
        mm_settings_set(settings, MM_OPT_START, "top", task);
        mm_settings_set(settings, MM_OPT_FINISH, "bottom", task);
    }
    if (!mm_series_open(&output->front, &output->front_options, MM_ONE_MAZE, NULL, task))
        return false;
    output->cover.front.look = &output->front.sections->look;
    return true;
}

static uint32_t dpi_of(const mm_cover_output *output)
{
    const mm_settings *settings = &output->series->base.settings;
    return settings->given[MM_OPT_DPI] ? settings->look.dpi : USUAL_DPI;
}

static bool check_pixels(const mm_cover_output *output, mm_task *task)
{
    const mm_point paper = output->cover.setup->paper;
    const mm_picture *art = output->cover.art;
    const double scale = dpi_of(output) / INCH;
    if (art && art->image.pixels && wants(output->series, &mm_pdf_format) &&
        MM_MAX(art->image.width, art->image.height) < 300 * 0.6 * paper.x / INCH)
        mm_warn(
            task,
            "a --cover-picture of %u x %u px prints at under 300 dpi: give a larger one, or an SVG",
            art->image.width, art->image.height);
    return !wants(output->series, &mm_png_format) ||
           paper.x * scale * paper.y * scale <= MOST_PIXELS ||
           mm_refuse(task, "--dpi makes the cover too large: the limit is 100 million px");
}

static void draw_whole(const mm_cover *cover, mm_font_files *files, const mm_page_writer *writer,
                       mm_sink *sink)
{
    mm_document document = {
        .setup = *cover->setup, .fonts = mm_fonts_share(files, sink->task), .cover = cover};
    document.setup.first_page = 0;
    void *state = document.fonts && mm_document_lay_out(&document, sink->task) && writer
                      ? writer->open(&document, sink->task)
                      : NULL;
    if (state) {
        writer->finish(state, sink);
        writer->close(state);
    }
    mm_fonts_close(document.fonts);
    mm_document_free(&document);
}

bool mm_cover_output_open(mm_cover_output *output, mm_series *series, const mm_document *book,
                          mm_task *task)
{
    const mm_settings *settings = &series->base.settings;
    const unsigned *ages = settings->ages;
    output->series = series;
    (void)snprintf(output->ages, sizeof output->ages, ages[1] > ages[0] ? "%u–%u" : "%u+", ages[0],
                   ages[1]);
    output->cover =
        (mm_cover){.setup = &book->setup,
                   .rules = &(book->setup.press ? book->setup.press : mm_press_at(0))->cover,
                   .pages = (uint32_t)book->page_count,
                   .puzzles = book->original_count,
                   .title = mm_document_title(book),
                   .blurb = settings->given[MM_OPT_BLURB],
                   .ages = settings->given[MM_OPT_AGE] ? output->ages : NULL,
                   .color = settings->given[MM_OPT_COVER_COLOR] ? settings->cover_color
                            : series->ornament_count            ? TEAL
                                                                : NAVY,
                   .sample_count = MM_MIN(series->count, (size_t)MM_COVER_SAMPLES)};
    if (!find_spine(&output->cover, series, task) || !open_front(output, series, task) ||
        !check_pixels(output, task))
        return false;
    draw_whole(&output->cover, series->font_files, NULL, &(mm_sink){.task = task});
    if (!mm_ok(task))
        mm_locate_error(task, "--cover");
    return mm_ok(task);
}

void mm_cover_output_free(mm_cover_output *output)
{
    mm_series_free(&output->front);
}

static void draw_front(const mm_cover_output *output, const mm_cover *cover, mm_sink *sink)
{
    const double scale = dpi_of(output) / INCH;
    mm_recording recording = mm_recording_begin(sink->task);
    mm_turning scaled = mm_turning_begin(&recording.canvas, (mm_point){0, 0}, 0, scale);
    const mm_typesetter setter = {.fonts = mm_fonts_share(output->series->font_files, sink->task),
                                  &scaled.canvas,
                                  sink->task};
    if (setter.fonts)
        mm_draw_cover_front(cover, &setter);
    if (mm_ok(sink->task))
        mm_write_recording_png(&recording, mm_offset((mm_point){0, 0}, cover->setup->paper, scale),
                               dpi_of(output), cover->title, sink);
    mm_fonts_close(setter.fonts);
    free(recording.steps);
}

/* Adults' come from the first two thirds of the book, whose mazes are the less fine. */
uint32_t mm_cover_sample(const mm_series *series, uint32_t number)
{
    return MM_MAX(number, series->count * (4 * number + (series->ornament_count ? 5 : 1)) / 14);
}

void mm_cover_output_write(const mm_cover_output *output, const mm_format *format, mm_sink *sink)
{
    const mm_series *series = output->series;
    mm_cover cover = output->cover;
    mm_maze *made[MM_COVER_SAMPLES + 1] = {NULL};
    if (cover.front.look)
        cover.front.maze = made[MM_COVER_SAMPLES] =
            mm_series_generate(&output->front, 0, sink->task);
    for (uint32_t i = 0; format->page_writer && i < cover.sample_count && mm_ok(sink->task); i++) {
        const uint32_t index = mm_cover_sample(series, i);
        const mm_section *section = series->entries[index].section;
        made[i] = section->saved ? NULL : mm_series_generate(series, index, sink->task);
        cover.samples[i] =
            (mm_cover_maze){section->saved ? section->saved : made[i], &section->look};
    }
    if (mm_ok(sink->task) && format->page_writer)
        draw_whole(&cover, series->font_files, format->page_writer, sink);
    else if (mm_ok(sink->task))
        draw_front(output, &cover, sink);
    for (size_t i = 0; i < MM_COUNT(made); i++)
        mm_maze_free(made[i]);
}
