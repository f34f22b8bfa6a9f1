#include "cover_output.h"

#include "making.h"
#include "png_writer.h"
#include "turning.h"

#include <stdlib.h>

#define INCH 72.0

enum { MOST_PIXELS = 100000000 };

static bool wants(const mm_job *job, const mm_format *format)
{
    for (size_t i = 0; i < job->target_count; i++)
        if (job->targets[i].kind == MM_COVER_TARGET && job->targets[i].format == format)
            return true;
    return false;
}

static bool find_spine(mm_cover *cover, const mm_job *job, mm_task *task)
{
    const mm_press *press = job->page.press;
    const double a_page = cover->rules->spine_a_page[job->page.stock];
    const double usual = (cover->pages * a_page + cover->rules->spine_extra) * INCH;
    if (cover->spine == 0 && a_page == 0 && wants(job, &mm_pdf_format))
        return mm_refuse_option(task, "spine",
                                "--press %s publishes no spine width: take that for %u pages from "
                                "its cover template, and give it as --spine",
                                press->name, cover->pages);
    cover->spine = cover->spine > 0 ? cover->spine : usual;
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
    const mm_picture *art = cover->picture;
    const double scale = job->cover.dpi / INCH;
    if (art && art->image.pixels && wants(job, &mm_pdf_format) &&
        MM_MAX(art->image.width, art->image.height) < 300 * 0.6 * paper.x / INCH)
        mm_warn_of(
            task, "cover-picture",
            "a --cover-picture of %u x %u px prints at under 300 dpi: give a larger one, or an SVG",
            art->image.width, art->image.height);
    return !wants(job, &mm_png_format) || paper.x * scale * paper.y * scale <= MOST_PIXELS ||
           mm_refuse_option(task, "dpi",
                            "--dpi makes the cover too large: the limit is 100 million px");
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

bool mm_plan_cover(mm_cover *cover, const mm_run *run, mm_task *task)
{
    const mm_job *job = &run->job;
    const mm_document *book = &run->pages[0]->document;
    *cover = job->cover.cover;
    cover->setup = &book->setup;
    cover->pages = (uint32_t)book->page_count;
    cover->puzzles = book->original_count;
    cover->title = mm_document_title(book);
    cover->sample_count = MM_MIN(job->count, (size_t)MM_COVER_SAMPLES);
    if (!find_spine(cover, job, task) || !check_pixels(cover, job, task))
        return false;
    draw_whole(cover, run->assets.fonts, NULL, &(mm_sink){.task = task});
    if (!mm_ok(task))
        mm_blame_option(task, "cover");
    return mm_ok(task);
}

/* For children, a plain maze in a picture's shape, with its ends clear of the stickers over the
 * corners; for others, rings. */
static mm_maze *make_front(const mm_cover *cover, const mm_run *run, mm_task *task)
{
    const mm_cover_request *asked = &run->job.cover;
    const bool is_shaped = asked->shape || mm_is_playful(cover);
    char seed[MM_NUMBER_SIZE];
    *mm_put_unsigned(seed, asked->seed) = '\0';
    mm_options options = {.finder = run->assets.finder};
    mm_options_put(&options, MM_OPT_SEED, seed);
    mm_options_put(&options, MM_OPT_GRID, is_shaped ? "organic" : "polar");
    mm_options_put(&options, MM_OPT_DIFFICULTY, mm_is_playful(cover) ? "4" : "6");
    if (is_shaped) {
        mm_options_put(&options, MM_OPT_SHAPE, asked->shape ? asked->shape : "circle");
        mm_options_put(&options, MM_OPT_PICTURE_FONT, asked->picture_font);
        mm_options_put(&options, MM_OPT_START, "top");
        mm_options_put(&options, MM_OPT_FINISH, "bottom");
    }
    return mm_make_alone(&options, task);
}

static void draw_front(const mm_run *run, const mm_cover *cover, mm_sink *sink)
{
    const double scale = run->job.cover.dpi / INCH;
    mm_recording recording = mm_recording_begin(sink->task);
    mm_turning scaled = mm_turning_begin(&recording.canvas, (mm_point){0, 0}, 0, scale);
    const mm_typesetter setter = {
        .fonts = mm_fonts_share(run->assets.fonts, sink->task), &scaled.canvas, sink->task};
    if (setter.fonts)
        mm_draw_cover_front(cover, &setter);
    if (mm_ok(sink->task))
        mm_write_recording_png(&recording, mm_offset((mm_point){0, 0}, cover->setup->paper, scale),
                               run->job.cover.dpi, cover->title, sink);
    mm_fonts_close(setter.fonts);
    free(recording.steps);
}

/* Adults' come from the first two thirds of the book, whose mazes are the less fine. */
uint32_t mm_cover_sample(const mm_job *job, uint32_t number)
{
    return MM_MAX(number, job->count * (4 * number + (job->page.ornament_count ? 5 : 1)) / 14);
}

void mm_write_cover(mm_cover cover, const mm_run *run, const mm_format *format, mm_sink *sink)
{
    const mm_look plain = mm_default_look();
    mm_maze *made[MM_COVER_SAMPLES + 1] = {NULL};
    if (!cover.picture)
        made[MM_COVER_SAMPLES] = make_front(&cover, run, sink->task);
    cover.front = (mm_cover_maze){made[MM_COVER_SAMPLES], &plain};
    for (uint32_t i = 0; format->page_writer && i < cover.sample_count && mm_ok(sink->task); i++) {
        const uint32_t index = mm_cover_sample(&run->job, i);
        const mm_spec *spec = &run->job.specs[index];
        made[i] = spec->saved ? NULL : mm_make_maze(run, index, sink->task);
        cover.samples[i] = (mm_cover_maze){spec->saved ? spec->saved : made[i], spec->look};
    }
    if (mm_ok(sink->task) && format->page_writer)
        draw_whole(&cover, run->assets.fonts, format->page_writer, sink);
    else if (mm_ok(sink->task))
        draw_front(run, &cover, sink);
    for (size_t i = 0; i < MM_COUNT(made); i++)
        mm_maze_free(made[i]);
}
