/* mazemake-decode KIND COLOR: reads a picture from standard input, and writes what decoder.h
 * describes. KIND is svg, for which COLOR is currentColor, or pixels. The libraries that do this
 * cannot be interrupted and may abort, so they get a process of their own. */
#include "decoder.h"

#include <librsvg/rsvg.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { SVG_SIDE = 1400 };

#define MOST_MEMORY ((rlim_t)1500 << 20)

static bool put_head(mm_decoded_head head)
{
    return fwrite(&head, sizeof head, 1, stdout) == 1;
}

static bool refuse(const char *what, const GError *error)
{
    mm_decoded_head head = {0, 0, ""};
    const char *detail = error ? error->message : "";
    (void)snprintf(head.problem, sizeof head.problem, "%s%s%.*s", what, *detail ? ": " : "",
                   (int)strcspn(detail, "\n"), detail);
    return put_head(head);
}

static bool put_pixels(GdkPixbuf *picture)
{
    const size_t width = (size_t)gdk_pixbuf_get_width(picture);
    const size_t height = (size_t)gdk_pixbuf_get_height(picture);
    const size_t stride = (size_t)gdk_pixbuf_get_rowstride(picture);
    bool is_written = put_head((mm_decoded_head){(uint32_t)width, (uint32_t)height, ""});
    for (size_t y = 0; is_written && y < height; y++)
        is_written =
            fwrite(gdk_pixbuf_read_pixels(picture) + y * stride, 4, width, stdout) == width;
    return is_written;
}

static bool decode_pixels(GBytes *file)
{
    GError *error = NULL;
    GdkPixbuf *stored =
        gdk_pixbuf_new_from_stream(g_memory_input_stream_new_from_bytes(file), NULL, &error);
    if (g_error_matches(error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
        return refuse(
            "this kind of picture needs a loader for gdk-pixbuf, such as webp-pixbuf-loader: "
            "install it, or convert the file to PNG",
            NULL);
    GdkPixbuf *upright = stored ? gdk_pixbuf_apply_embedded_orientation(stored) : NULL;
    GdkPixbuf *picture = upright ? gdk_pixbuf_add_alpha(upright, FALSE, 0, 0, 0) : NULL;
    return picture ? put_pixels(picture) : refuse("not a sound picture", error);
}

/* Its proportions. */
static RsvgRectangle box_of(RsvgHandle *svg)
{
    gboolean has_box = FALSE;
    RsvgRectangle box = {0, 0, 0, 0};
    rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, &has_box, &box);
    if (has_box)
        return box;
    /* No newer call measures a drawing that has no size of its own as this one does. */
    RsvgDimensionData found = {0, 0, 0, 0};
    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    rsvg_handle_get_dimensions(svg, &found);
    G_GNUC_END_IGNORE_DEPRECATIONS
    return (RsvgRectangle){0, 0, found.width, found.height};
}

/* Cairo's colours are multiplied by their alpha. */
static bool put_drawing(uint32_t *pixels, uint32_t width, uint32_t height)
{
    const size_t count = (size_t)width * height;
    bool is_empty = true;
    for (size_t i = 0; i < count; i++) {
        const uint32_t pixel = pixels[i];
        const uint32_t divisor = MAX(pixel >> 24, 1);
        const uint8_t color[] = {(uint8_t)((pixel >> 16 & 255) * 255 / divisor),
                                 (uint8_t)((pixel >> 8 & 255) * 255 / divisor),
                                 (uint8_t)((pixel & 255) * 255 / divisor), (uint8_t)(pixel >> 24)};
        memcpy(&pixels[i], color, sizeof color);
        is_empty &= pixel == 0;
    }
    if (is_empty)
        return refuse(
            "the SVG is empty: if it links to other files, embed them, since those are not read",
            NULL);
    return put_head((mm_decoded_head){width, height, ""}) &&
           fwrite(pixels, 4, count, stdout) == count;
}

/* It is given no place of its own, so it can read no other file. It is drawn a pixel too large all
 * round, so that rounding leaves no clear edge on a backdrop. */
static bool decode_svg(GBytes *file, const char *color)
{
    GError *error = NULL;
    RsvgHandle *svg =
        rsvg_handle_new_from_data(g_bytes_get_data(file, NULL), g_bytes_get_size(file), &error);
    const char *style = g_strdup_printf(":root:not([color]) {color: %s}", color);
    if (!svg || !rsvg_handle_set_stylesheet(svg, (const guint8 *)style, strlen(style), &error))
        return refuse("not a sound SVG", error);
    const RsvgRectangle box = box_of(svg);
    const double scale = SVG_SIDE / fmax(box.width, box.height);
    if (!(box.width * scale > 0 && box.height * scale > 0 && isfinite(scale)))
        return refuse("the SVG has no size, and draws nothing", NULL);
    const int width = (int)fmax(round(box.width * scale), 1);
    const int height = (int)fmax(round(box.height * scale), 1);
    uint32_t *pixels = g_new0(uint32_t, (size_t)width * (size_t)height);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        (unsigned char *)pixels, CAIRO_FORMAT_ARGB32, width, height, 4 * width);
    const double spare = 2.0 / MAX(MIN(width, height), 100);
    const RsvgRectangle viewport = {-spare / 2 * width, -spare / 2 * height, (1 + spare) * width,
                                    (1 + spare) * height};
    const bool is_drawn =
        rsvg_handle_render_document(svg, cairo_create(surface), &viewport, &error);
    cairo_surface_flush(surface);
    const bool is_written = is_drawn ? put_drawing(pixels, (uint32_t)width, (uint32_t)height)
                                     : refuse("not a sound SVG", error);
    g_free(pixels);
    return is_written;
}

/* What it allocates goes when it ends. The alarm is for a caller that has died. */
int main(int argc, char **argv)
{
    if (argc != 3) {
        (void)fputs("mazemake-decode is a part of mazemake, which runs it\n", stderr);
        return 2;
    }
    alarm(6 * MM_MOST_DECODING_SECONDS);
    (void)setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    (void)setrlimit(RLIMIT_DATA,
                    &(struct rlimit){MOST_MEMORY, MOST_MEMORY}); /* unless it is less */
    GByteArray *bytes = g_byte_array_new();
    guint8 chunk[1 << 16];
    for (size_t got; (got = fread(chunk, 1, sizeof chunk, stdin)) > 0;)
        g_byte_array_append(bytes, chunk, (guint)got);
    GBytes *file = g_byte_array_free_to_bytes(bytes);
    const bool is_written =
        !ferror(stdin) &&
        (strcmp(argv[1], "svg") == 0 ? decode_svg(file, argv[2]) : decode_pixels(file));
    return is_written && fflush(stdout) == 0 ? 0 : 1;
}
