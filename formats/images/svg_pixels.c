#include "svg_pixels.h"

#include "deadline.h"
#include "grid.h"
#include "libraries.h"

#include <stdlib.h>
#include <string.h>

enum { LONGER_SIDE = 1400, MOST_BYTES = 16 << 20, MOST_SECONDS = 5, CAIRO_ARGB32 = 0 };

/* The few types of GLib's and librsvg's that are needed, so that their headers are not. */

typedef struct {
    uint32_t domain;
    int code;
    char *message;
} glib_error;

typedef struct {
    double x, y, width, height;
} rectangle;

typedef struct {
    int width, height;
    double unused[2];
} dimensions;

typedef struct {
    void *(*open)(const uint8_t *bytes, size_t size, glib_error **error);
    void (*find_view_box)(void *svg, void *, void *, void *, void *, int *has_box, rectangle *box);
    void (*find_dimensions)(void *svg, dimensions *found);
    int (*render)(void *svg, void *cairo, const rectangle *viewport, glib_error **error);
    void (*release)(void *svg);
    void (*free_error)(glib_error *error);
    void *(*new_surface)(void *pixels, int format, int width, int height, int stride);
    void (*destroy_surface)(void *surface);
    void *(*new_cairo)(void *surface);
    void (*destroy_cairo)(void *cairo);
} svg_calls;

static bool fail_with(const svg_calls *calls, glib_error *error, mm_task *task)
{
    const char *message = error ? error->message : "it cannot be drawn";
    (void)mm_fail(task, "not a sound SVG: %.*s", (int)MM_MIN(strcspn(message, "\n"), 200), message);
    if (error)
        calls->free_error(error);
    return false;
}

/* Its proportions, in pixels; or 0 by 0 if it has none. */
static mm_size size_of(const svg_calls *calls, void *svg)
{
    int has_box = 0;
    rectangle box = {0};
    calls->find_view_box(svg, NULL, NULL, NULL, NULL, &has_box, &box);
    if (!has_box) {
        dimensions found = {0};
        calls->find_dimensions(svg, &found);
        box = (rectangle){0, 0, found.width, found.height};
    }
    const double scale = LONGER_SIDE / fmax(box.width, box.height);
    if (!(box.width * scale > 0 && box.height * scale > 0 && isfinite(scale)))
        return (mm_size){0, 0};
    return (mm_size){(uint32_t)fmax(round(box.width * scale), 1),
                     (uint32_t)fmax(round(box.height * scale), 1)};
}

/* Cairo's colours are multiplied by their alpha. */
static mm_color color_of(uint32_t pixel)
{
    const uint32_t alpha = pixel >> 24;
    const uint32_t divisor = MM_MAX(alpha, 1);
    return (mm_color){(uint8_t)((pixel >> 16 & 255) * 255 / divisor),
                      (uint8_t)((pixel >> 8 & 255) * 255 / divisor),
                      (uint8_t)((pixel & 255) * 255 / divisor), (uint8_t)alpha};
}

/* It is drawn a pixel too large all round, so that rounding leaves no clear edge on a backdrop. */
static bool render(const svg_calls *calls, void *svg, mm_size size, uint32_t *pixels, mm_task *task)
{
    void *surface = calls->new_surface(pixels, CAIRO_ARGB32, (int)size.cols, (int)size.rows,
                                       4 * (int)size.cols);
    void *cairo = calls->new_cairo(surface);
    const double spare = 2.0 / MM_MAX(MM_MIN(size.cols, size.rows), 100);
    const rectangle viewport = {-spare / 2 * size.cols, -spare / 2 * size.rows,
                                (1 + spare) * size.cols, (1 + spare) * size.rows};
    glib_error *error = NULL;
    const bool drawn = calls->render(svg, cairo, &viewport, &error);
    calls->destroy_cairo(cairo);
    calls->destroy_surface(surface);
    if (!drawn)
        return fail_with(calls, error, task);
    for (size_t i = 0; i < (size_t)size.cols * size.rows; i++)
        if (pixels[i])
            return true;
    return mm_fail(
        task, "the SVG is empty: if it links to other files, embed them, since those are not read");
}

/* All that the drawing of one file needs, since it may outlast its caller. */
typedef struct {
    svg_calls calls;
    mm_task task;
    mm_size size;
    uint32_t *pixels;
    size_t byte_count;
    uint8_t bytes[];
} drawing;

static void draw(void *context)
{
    drawing *work = context;
    glib_error *error = NULL;
    void *svg = work->calls.open(work->bytes, work->byte_count, &error);
    if (!svg) {
        fail_with(&work->calls, error, &work->task);
        return;
    }
    work->size = size_of(&work->calls, svg);
    if (work->size.cols == 0)
        (void)mm_fail(&work->task, "the SVG has no size, and draws nothing");
    else
        work->pixels =
            mm_alloc(&work->task, (size_t)work->size.cols * work->size.rows, sizeof *work->pixels);
    if (work->pixels)
        render(&work->calls, svg, work->size, work->pixels, &work->task);
    work->calls.release(svg);
}

static void discard(void *context)
{
    drawing *work = context;
    free(work->pixels);
    free(work);
}

static void pass_on(const drawing *work, mm_pixel_reader to)
{
    const mm_size size = work->size;
    mm_color row[LONGER_SIDE];
    if (to.begin && !to.begin(to.context, size.cols, size.rows))
        return;
    for (size_t y = 0; y < size.rows; y++) {
        for (size_t x = 0; x < size.cols; x++)
            row[x] = color_of(work->pixels[y * size.cols + x]);
        to.take(to.context, (mm_pixel_run){row, 0, y, 1, size.cols});
    }
}

/* Markup, in UTF-8 or UTF-16, whose first few thousand characters have "<svg" in them. */
bool mm_is_svg(mm_bytes file)
{
    static const char tag[] = "<svg";
    size_t matched = 0;
    bool has_begun = false;
    for (size_t i = 0; i < MM_MIN(file.size, 16384) && tag[matched]; i++) {
        const uint8_t byte = file.data[i];
        if (byte == 0 || (!has_begun && (byte <= ' ' || byte > 0x7f)))
            continue;
        if (!has_begun && byte != '<')
            return false;
        has_begun = true;
        matched = byte == (uint8_t)tag[matched] ? matched + 1 : byte == '<';
    }
    return !tag[matched];
}

bool mm_read_svg_pixels(mm_bytes file, mm_pixel_reader to, mm_task *task)
{
    static const char *const names[] = {"rsvg_handle_new_from_data",
                                        "rsvg_handle_get_intrinsic_dimensions",
                                        "rsvg_handle_get_dimensions",
                                        "rsvg_handle_render_document",
                                        "g_object_unref",
                                        "g_error_free",
                                        "cairo_image_surface_create_for_data",
                                        "cairo_surface_destroy",
                                        "cairo_create",
                                        "cairo_destroy",
                                        NULL};
    if (file.size > MOST_BYTES)
        return mm_fail(task, "the SVG is too large: the limit is 16 MiB");
    svg_calls calls;
    if (!mm_load_library(MM_RSVG_LIBRARY, names, &calls))
        return mm_fail(task, "reading an SVG needs librsvg 2.46 or later: install librsvg2-2, or "
                             "convert the file to PNG");
    drawing *work = mm_alloc(task, 1, sizeof *work + file.size);
    if (!work)
        return false;
    work->calls = calls;
    work->byte_count = file.size;
    memcpy(work->bytes, file.data, file.size);
    if (!mm_call_within(MOST_SECONDS, draw, discard, work, task))
        return mm_fail(task, "the SVG is too intricate to draw in %d seconds: convert it to PNG",
                       MOST_SECONDS);
    if (mm_ok(&work->task))
        pass_on(work, to);
    else
        mm_record_error(task, work->task.error.status, "%s", work->task.error.message);
    discard(work);
    return mm_ok(task);
}
