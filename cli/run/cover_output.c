#include "cover_output.h"

#include "cover_design.h"
#include "making.h"
#include "png_writer.h"
#include "turning.h"

#include <stdlib.h>

#define INCH 72.0

static bool wants(const mm_job *job, const mm_format *format)
{
    for (size_t i = 0; i < job->target_count; i++)
        if (job->targets[i].kind == MM_COVER_TARGET && job->targets[i].format == format)
            return true;
    return false;
}

static double usual_spine(const mm_job *job, size_t pages)
{
    const mm_cover_rules *rules = job->cover.cover.rules;
    const double a_page = rules->spine_a_page[job->page.stock];
    return a_page > 0 ? ((double)pages * a_page + rules->spine_extra) * INCH : 0;
}

double mm_spine_of(const mm_run *run)
{
    const double given = run->job.cover.cover.spine;
    return given > 0 ? given : usual_spine(&run->job, run->pages[0]->document.page_count);
}

static bool find_spine(mm_cover *cover, const mm_run *run, mm_task *task)
{
    const mm_job *job = &run->job;
    const mm_press *press = job->page.press;
    const double a_page = cover->rules->spine_a_page[job->page.stock];
    const double usual = usual_spine(job, cover->pages);
    if (cover->spine == 0 && a_page == 0 && wants(job, &mm_pdf_format))
        return mm_refuse_option(task, "spine",
                                "--press %s publishes no spine width: take that for %u pages from "
                                "its cover template, and give it as --spine",
                                press->name, cover->pages);
    cover->spine = mm_spine_of(run);
    if (a_page > 0 && press && fabs(cover->spine - usual) > fmax(0.06 * usual, INCH / 64))
        mm_warn_of(task, "spine",
                   "--spine is %s in, but %s's own for %u pages is %s in: leave it out, unless its "
                   "template says otherwise",
                   mm_decimal(cover->spine / INCH, 3).text, press->name, cover->pages,
                   mm_decimal(usual / INCH, 3).text);
    return mm_cover_size(cover).x + 2 * MM_BLEED <= 200 * INCH ||
           mm_refuse_option(task, "paper", "the cover would be wider than a PDF's limit of 200 in");
}

static bool check_pixels(const mm_cover *cover, const mm_job *job, mm_task *task)
{
    const mm_point paper = cover->setup->paper;
    const mm_image *art = cover->hero && cover->hero->image.pixels ? &cover->hero->image : NULL;
    const double scale = cover->setup->dpi / INCH;
    const double dpi =
        !art ? INFINITY
        : cover->style == MM_PICTURE_COVER
            ? INCH * fmin(art->width / (paper.x + MM_BLEED), art->height / (paper.y + 2 * MM_BLEED))
            : INCH * MM_MAX(art->width, art->height) / (0.6 * paper.x);
    if (art && dpi < 299.5 && wants(job, &mm_pdf_format))
        mm_warn_of(task, "cover-picture",
                   "a --cover-picture of %u x %u px prints at under 300 dpi: give one of %.0f x "
                   "%.0f px or more, or an SVG",
                   art->width, art->height, ceil(art->width * 300 / dpi),
                   ceil(art->height * 300 / dpi));
    return !wants(job, &mm_png_format) ||
           mm_check_recording_size(mm_offset((mm_point){0, 0}, paper, scale), task);
}

static void draw_whole(const mm_cover *cover, mm_font_files *files, const mm_page_writer *writer,
                       mm_sink *sink)
{
    mm_document document = {
        .setup = *cover->setup, .fonts = mm_fonts_share(files, sink->task), .cover = cover};
    document.setup.first_page = document.setup.shown_page = 0;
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

bool mm_plan_cover(mm_cover *cover, const mm_run *run, mm_task *task)
{
    const mm_job *job = &run->job;
    const mm_document *book = &run->pages[0]->document;
    *cover = job->cover.cover;
    cover->setup = &book->setup;
    cover->pages = (uint32_t)book->page_count;
    cover->puzzles = book->original_count;
    cover->is_to_color =
        job->specs->look->scenery && mm_art_on(job->specs->look, true) == MM_LINE_ART;
    cover->title = mm_document_title(book);
    cover->sample_count = MM_MIN(job->count, (size_t)MM_COVER_SAMPLES);
    mm_design_cover(cover, run);
    if (!find_spine(cover, run, task) || !check_pixels(cover, job, task))
        return false;
    draw_whole(cover, run->assets.fonts, NULL, &(mm_sink){.task = task});
    if (!mm_ok(task))
        mm_blame_option(task, "cover");

    return mm_ok(task);
}

static void draw_front(const mm_run *run, const mm_cover *cover, mm_sink *sink)
{
    const double scale = cover->setup->dpi / INCH;
    mm_recording recording = mm_recording_begin(sink->task);
    mm_turning scaled = mm_turning_begin(&recording.canvas, (mm_point){0, 0}, 0, scale);
    const mm_typesetter setter = {.fonts = mm_fonts_share(run->assets.fonts, sink->task),
                                  &scaled.canvas,
                                  sink->task,
                                  .least_size = cover->setup->is_large_print ? MM_LARGE_TYPE : 0};
    if (setter.fonts)
        mm_draw_cover_front(cover, &setter);
    if (mm_ok(sink->task))
        mm_write_recording_png(&recording, mm_offset((mm_point){0, 0}, cover->setup->paper, scale),
                               cover->setup->dpi, cover->title, sink);
    mm_fonts_close(setter.fonts);
    free(recording.steps);
}

/* Adults' come from the first two thirds of the book, whose mazes are the less fine. */
uint32_t mm_cover_sample(const mm_job *job, uint32_t number)
{
    if (job->count <= MM_COVER_SAMPLES)
        return number;
    enum { PARTS = 14, LOOKED_AT = 3 };
    const uint32_t usual =
        MM_MAX(number, job->count * (4 * number + (job->page.ornament_count ? 5 : 1)) / PARTS);
    /* If they can, the outer two show plates, and the middle one something else. */
    for (uint32_t back = 0; job->count >= PARTS && back < LOOKED_AT; back++) {
        const mm_look *look = job->specs[usual - MM_MIN(back, usual)].look;
        if ((look->plate != NULL) == (number != 1))
            return usual - MM_MIN(back, usual);
    }
    return usual;
}

void mm_write_cover(mm_cover cover, const mm_run *run, const mm_format *format, mm_sink *sink)
{
    mm_maze *made[MM_COVER_SAMPLES + 1] = {NULL};

    cover.front_maze = made[MM_COVER_SAMPLES] = mm_make_front_maze(&cover, run, sink->task);
    for (uint32_t i = 0; i < cover.sample_count && mm_ok(sink->task); i++) {
        const uint32_t index = mm_cover_sample(&run->job, i);
        const mm_spec *spec = &run->job.specs[index];
        made[i] = spec->saved ? NULL : mm_make_again(run, index, sink->task);
        cover.samples[i] = (mm_cover_maze){spec->saved ? spec->saved : made[i], spec->look};
    }
    if (mm_ok(sink->task) && format->page_writer)
        draw_whole(&cover, run->assets.fonts, format->page_writer, sink);
    else if (mm_ok(sink->task))
        draw_front(run, &cover, sink);
    for (size_t i = 0; i < MM_COUNT(made); i++)
        mm_maze_free(made[i]);
}
