/* PNG through libpng, a row at a time. */
#include "format.h"
#include "io/libpng.h"
#include "options/recipe.h"
#include "raster.h"

#include <stdlib.h>
#include <zlib.h>

typedef struct {
    const mm_subject *subject;
    mm_sink *sink;
    mm_scene scene;
    mm_raster raster;
    char *recipe;
    uint8_t *previous, *packed; /* rows */
    png_structp png;
    png_infop info;
} writer;

static void write_bytes(png_structp png, png_bytep bytes, size_t size)
{
    mm_sink *sink = png_get_io_ptr(png);
    mm_sink_write(sink, bytes, size);
    if (!mm_ok(sink->task))
        png_longjmp(png, 1);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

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

static int bit_depth(const mm_raster *raster)
{
    const size_t colors = raster->palette_size;
    return raster->kind == MM_RGBA_ROWS || colors > 16 ? 8 : colors > 4 ? 4 : colors > 2 ? 2 : 1;
}

/* A search for matches is worth its time on smoothed edges, and briefly on a small picture. Large
 * ones of boxes, once repeated rows are zeros, hold little but runs, and at 2 px a cell not those.
 */
static void choose_compression(const writer *out)
{
    const mm_raster *raster = &out->raster;
    const double pixels = (double)raster->width * raster->height;
    if (raster->smooth) {
        png_set_compression_level(out->png, pixels > 4e6 ? 2 : 6);
        png_set_compression_strategy(out->png, Z_DEFAULT_STRATEGY);
    } else if (pixels < 1e6) {
        png_set_compression_level(out->png, 4);
        png_set_compression_strategy(out->png, Z_DEFAULT_STRATEGY);
        png_set_compression_mem_level(out->png, 5); /* smaller tables are quicker to set up */
        png_set_compression_window_bits(out->png, 12);
    } else {
        png_set_compression_strategy(out->png, out->scene.layout.cell < 3 ? Z_HUFFMAN_ONLY : Z_RLE);
    }
}

static void write_head(const writer *out)
{
    const mm_raster *raster = &out->raster;
    const bool opaque = out->scene.look.background.alpha;
    const int type = raster->kind != MM_RGBA_ROWS ? PNG_COLOR_TYPE_PALETTE
                     : opaque                     ? PNG_COLOR_TYPE_RGB
                                                  : PNG_COLOR_TYPE_RGBA;
    png_set_write_fn(out->png, out->sink, write_bytes, flush_nothing);
    png_set_IHDR(out->png, out->info, raster->width, raster->height, bit_depth(raster), type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (type == PNG_COLOR_TYPE_PALETTE)
        describe_palette(out);
    const png_uint_32 per_metre = (png_uint_32)lround(out->scene.look.dpi / 0.0254);
    png_set_pHYs(out->png, out->info, per_metre, per_metre, PNG_RESOLUTION_METER);
    add_text(out, "Title", out->subject->title ? out->subject->title : "");
    add_text(out, "Software", "mazemake");
    add_text(out, "Comment", out->recipe);
    choose_compression(out);
    png_set_check_for_invalid_index(out->png, 0); /* which would look at every pixel */
    png_write_info(out->png, out->info);
    if (type == PNG_COLOR_TYPE_RGB)
        png_set_filler(out->png, 0, PNG_FILLER_AFTER);
}

/* Several times quicker than png_set_packing. The row has spare zeros after it. */
static void pack(uint8_t *packed, const uint8_t *row, size_t width, int depth)
{
    if (depth == 4)
        for (size_t x = 0; x < width; x += 2)
            packed[x / 2] = (uint8_t)(row[x] << 4 | row[x + 1]);
    else
        for (size_t x = 0; x < width; x += 4)
            packed[x / 4] = (uint8_t)(row[x] << 6 | row[x + 1] << 4 | row[x + 2] << 2 | row[x + 3]);
}

/* A row that repeats the last becomes zeros through the Up filter; no filter helps the others. */
static void write_rows(writer *out)
{
    mm_raster *raster = &out->raster;
    const int depth = bit_depth(raster);
    const bool packs = depth == 2 || depth == 4;
    /* libpng keeps the row before only if it knows from the start that Up will be wanted. */
    png_set_filter(out->png, 0, PNG_FILTER_NONE | PNG_FILTER_UP);
    for (uint32_t y = 0; y < raster->height; y++) {
        const uint8_t *row = mm_raster_row(raster, y, out->sink->task);
        if (!row)
            return;
        const bool repeats = y > 0 && memcmp(row, out->previous, raster->row_bytes) == 0;
        if (!repeats)
            memcpy(out->previous, row, raster->row_bytes);
        if (!repeats && packs)
            pack(out->packed, out->previous, raster->width, depth);
        if (y > 0)
            png_set_filter(out->png, 0, repeats ? PNG_FILTER_UP : PNG_FILTER_NONE);
        png_write_row(out->png, packs ? out->packed : row);
    }
    png_write_end(out->png, NULL);
}

static void encode(writer *out)
{
    if (setjmp(png_jmpbuf(out->png)))
        return;
    write_head(out);
    write_rows(out);
}

static const mm_medium pixels = {.kind = MM_PIXELS};

static bool write_png(const mm_subject *subject, mm_sink *sink)
{
    mm_task *task = sink->task;
    writer out = {.subject = subject, .sink = sink};
    if (mm_scene_init(&out.scene, subject->maze, &subject->look, &pixels, task) &&
        mm_raster_init(&out.raster, &out.scene, MM_BAND_BYTES, task)) {
        out.recipe = mm_recipe_command(subject->maze, task);
        out.previous = mm_alloc(task, out.raster.row_bytes + 3, 1);
        out.packed = mm_alloc(task, out.raster.row_bytes, 1);
        out.png = mm_png_create(false, task);
        out.info = png_create_info_struct(out.png);
        if (mm_ok(task))
            encode(&out);
    }
    png_destroy_write_struct(&out.png, &out.info);
    free(out.recipe);
    free(out.previous);
    free(out.packed);
    mm_raster_free(&out.raster);
    mm_scene_free(&out.scene);
    return mm_ok(task);
}

static bool check(const mm_forecast *forecast, mm_task *task)
{
    mm_layout layout;
    return mm_layout_init(&layout, forecast->look, &forecast->footprint, &pixels, task);
}

const mm_format mm_png_format = {
    "png", "png", MM_BINARY | MM_PICTURE | MM_HAS_PIXELS | MM_SHOWS_ROUTE | MM_KEEPS_ENDS,
    .check = check, .write = write_png};
