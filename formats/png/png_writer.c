/* PNG: libpng writes the chunks, and png_bands.c makes the pixels that go in them. */
#include "png_writer.h"
#include "clues.h"
#include "format.h"
#include "libpng.h"
#include "png_bands.h"
#include "png_notes.h"
#include "scene_drawing.h"

#include <stdlib.h>

typedef struct {
    const char *title, *command, *look_command;
    uint32_t dpi;
    mm_sink *sink;
    mm_drawing drawing;
    mm_raster raster;

    png_structp png;
    png_infop info;
} writer;

static void describe_palette(const writer *out)
{
    const mm_raster *raster = &out->raster;
    png_color colors[256] = {{0}};
    png_byte alphas[256];
    int see_through = 0;
    for (int i = 0; i < (int)raster->palette_size; i++) {
        const mm_color color = raster->palette[i];
        colors[i] = (png_color){color.red, color.green, color.blue};
        alphas[i] = color.alpha;
        see_through = color.alpha < 255 ? i + 1 : see_through;
    }
    png_set_PLTE(out->png, out->info, colors, (int)raster->palette_size);
    if (see_through)
        png_set_tRNS(out->png, out->info, alphas, see_through, NULL);
}

static void add_text(const writer *out, const char *key, const char *text)
{
    bool ascii = true;
    for (const char *c = text; *c; c++)
        ascii &= (unsigned char)*c < 0x80;
    /* libpng copies both, though its fields are not const. */
    const png_text entry = {.compression =
                                ascii ? PNG_TEXT_COMPRESSION_NONE : PNG_ITXT_COMPRESSION_NONE,
                            .key = (char *)key,
                            .text = (char *)text};
    if (*text)
        png_set_text(out->png, out->info, &entry, 1);
}

static void write_head(const writer *out)
{
    const mm_raster *raster = &out->raster;
    const bool opaque = out->drawing.background.alpha == 255;
    const int type = raster->kind != MM_RGBA_ROWS ? PNG_COLOR_TYPE_PALETTE
                     : opaque                     ? PNG_COLOR_TYPE_RGB
                                                  : PNG_COLOR_TYPE_RGBA;
    mm_png_write_to(out->png, out->sink);
    png_set_IHDR(out->png, out->info, raster->width, raster->height, mm_png_bit_depth(raster), type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (type == PNG_COLOR_TYPE_PALETTE)
        describe_palette(out);
    const png_uint_32 per_metre = (png_uint_32)lround(out->dpi / 0.0254);
    png_set_pHYs(out->png, out->info, per_metre, per_metre, PNG_RESOLUTION_METER);
    add_text(out, "Title", out->title ? out->title : "");
    add_text(out, "Software", "mazemake");
    add_text(out, "Comment", out->command);
    add_text(out, MM_PNG_LOOK_KEY, out->look_command);
    png_write_info(out->png, out->info);
}

/* libpng's errors jump back to these two, and never past a caller that holds memory. */

static bool try_head(const writer *out)
{
    if (!setjmp(png_jmpbuf(out->png)))
        write_head(out);
    return mm_ok(out->sink->task);
}

static bool try_chunk(const writer *out, const char *name, const uint8_t *bytes, size_t size)
{
    if (!setjmp(png_jmpbuf(out->png)))
        png_write_chunk(out->png, (png_const_bytep)name, bytes, size);
    return mm_ok(out->sink->task);
}

static void write_data(void *context, const uint8_t *bytes, size_t size)
{
    try_chunk(context, "IDAT", bytes, size);
}

static const mm_medium pixels = {.kind = MM_PIXELS};

static bool write_drawing(writer out)
{
    mm_task *task = out.sink->task;
    if (mm_raster_init(&out.raster, &out.drawing, MM_BAND_BYTES, task)) {
        out.png = mm_png_create(false, task);
        out.info = png_create_info_struct(out.png);
        if (mm_ok(task) && try_head(&out) && mm_png_compress(&out.raster, write_data, &out, task))
            try_chunk(&out, "IEND", NULL, 0);
    }
    png_destroy_write_struct(&out.png, &out.info);
    mm_raster_free(&out.raster);
    return mm_ok(task);
}

static bool write_png(const mm_subject *subject, mm_sink *sink)
{
    mm_scene scene;
    if (mm_scene_init(&scene, subject->maze, &subject->look, &pixels, NULL, sink->task) &&
        mm_scene_complete(&scene, subject->caption, sink->task))
        write_drawing((writer){subject->title, subject->command, subject->look_command,
                               subject->look.dpi * subject->look.scale, sink,
                               .drawing = mm_scene_drawing(&scene)});
    mm_scene_free(&scene);
    return mm_ok(sink->task);
}

static void replay(const void *recording, mm_coverage *coverage, mm_box window, mm_task *task)
{
    (void)window, (void)task;
    mm_recording_draw(recording, (mm_transform){{1, 1}, {0, 0}}, &coverage->canvas);
    coverage->canvas.group(&coverage->canvas, NULL);
}

bool mm_check_recording_size(mm_point size, mm_task *task)
{
    return (size.x * size.y <= 100e6 && fmin(size.x, size.y) >= 1) ||
           mm_refuse_option(task, "dpi", "--dpi makes the picture too %s",
                            size.x < 100 ? "small to have a pixel"
                                         : "large: the limit is 100 million px");
}

bool mm_write_recording_png(const mm_recording *recording, mm_point size, uint32_t dpi,
                            const char *title, mm_sink *sink)
{
    const mm_drawing drawing = {(uint32_t)lround(size.x), (uint32_t)lround(size.y), MM_WHITE,
                                {.are_too_many = true},   .cell = size.x / 20,      .draw = replay,
                                .subject = recording};
    return write_drawing((writer){title, "", "", dpi, sink, .drawing = drawing});
}

static bool check(const mm_forecast *forecast, mm_task *task)
{
    return mm_check_picture(forecast, &pixels, task);
}

const mm_format mm_png_format = {"png", "png",
                                 MM_BINARY | MM_PICTURE | MM_HAS_PIXELS | MM_SHOWS_CAPTION |
                                     MM_SHOWS_ROUTE | MM_KEEPS_ENDS,
                                 .check = check, .write = write_png};
