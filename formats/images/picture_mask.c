/* A picture as a stencil, by one of two rules: what is dark, or all that is not its background. */
#include "picture_mask.h"
#include "picture_file.h"

#include <stdlib.h>

enum { LOST_SHARE = 20 /* one in so many */ };

typedef struct {
    mm_stencil dark, silhouette;
    uint8_t least_alpha; /* of the silhouette */
    bool has_clear_part;
    uint32_t border[3][256]; /* how often each level of red, green and blue occurs there */
    mm_color background;
    mm_task *task;
} picture;

static bool is_dark(mm_color color)
{
    return color.alpha >= 128 && 299 * color.red + 587 * color.green + 114 * color.blue < 128000;
}

static bool begin(void *context, uint32_t width, uint32_t height)
{
    picture *in = context;
    return mm_stencil_init(&in->dark, width, height, in->task) &&
           mm_stencil_init(&in->silhouette, width, height, in->task);
}

/* The first reading takes the silhouette to be what is opaque. */
static void take_dark(void *context, mm_pixel_run run)
{
    picture *in = context;
    const size_t width = in->dark.width;
    for (size_t i = 0, x = run.x; i < run.count; i++, x += run.step) {
        const mm_color color = run.pixels[i];
        if (is_dark(color))
            mm_bit_set(in->dark.dots, run.y * width + x);
        if (color.alpha >= in->least_alpha)
            mm_bit_set(in->silhouette.dots, run.y * width + x);
        in->has_clear_part |= color.alpha < 128;
        if (x == 0 || x + 1 == width || run.y == 0 || run.y + 1 == in->dark.height) {
            in->border[0][color.red]++;
            in->border[1][color.green]++;
            in->border[2][color.blue]++;
        }
    }
}

static void drop_background(void *context, mm_pixel_run run)
{
    picture *in = context;
    for (size_t i = 0, x = run.x; i < run.count; i++, x += run.step)
        if (mm_is_like_background(run.pixels[i], in->background))
            mm_bit_clear(in->silhouette.dots, run.y * in->dark.width + x);
}

static uint8_t median(const uint32_t counts[256])
{
    uint64_t total = 0;
    for (size_t level = 0; level < 256; level++)
        total += counts[level];
    size_t level = 0;
    for (uint64_t below = counts[0]; 2 * below < total;)
        below += counts[++level];
    return (uint8_t)level;
}

/* The background is the transparent part if there is one, or else the colour of the border. */
static bool read_picture(picture *in, mm_bytes file)
{
    if (!mm_read_pixels(file, (mm_pixel_reader){begin, take_dark, in}, in->task))
        return false;
    if (in->has_clear_part)
        return true;
    in->background =
        (mm_color){median(in->border[0]), median(in->border[1]), median(in->border[2]), 255};
    return mm_read_pixels(file, (mm_pixel_reader){NULL, drop_background, in}, in->task);
}

static size_t count_dots(const mm_stencil *stencil)
{
    return mm_bits_count(stencil->dots, (size_t)stencil->width * stencil->height);
}

static mm_bits light_from(const picture *in, size_t dot)
{
    return mm_bits_from(in->silhouette.dots, dot) & ~mm_bits_from(in->dark.dots, dot);
}

/* Light dots among light dots, so not the smoothed edges of dark ones. */
static size_t count_light_patches(const picture *in)
{
    const size_t width = in->dark.width;
    size_t count = 0;
    for (size_t dot = width; dot + width < width * in->dark.height; dot += 64)
        count += (size_t)__builtin_popcountll(
            light_from(in, dot) & light_from(in, dot - 1) & light_from(in, dot + 1) &
            light_from(in, dot - width) & light_from(in, dot + width));
    return count;
}

static void remark_on_dark_rule(const picture *in, const mm_mask_request *request)
{
    const mm_stencil *dark = &in->dark;
    if (count_dots(dark) == (size_t)dark->width * dark->height) {
        if (count_dots(&in->silhouette) > 0)
            mm_warn(in->task,
                    "%s is dark all over, so nothing is outside the maze: --shape takes all but a "
                    "picture's background",
                    request->name);
    } else if (mm_stencil_has_corners(dark)) {
        if (!request->inverted)
            mm_warn(in->task,
                    "%s is dark in its corners, so they are the maze: --mask-invert takes the "
                    "light part",
                    request->name);
    } else if (!is_dark(in->background) &&
               count_light_patches(in) * LOST_SHARE > count_dots(&in->silhouette)) {
        mm_warn(in->task,
                "the light parts of %s are left out, since a mask is what is dark: --shape takes "
                "the whole picture",
                request->name);
    }
}

bool mm_read_picture_mask(mm_stencil *stencil, mm_bytes file, const mm_mask_request *request,
                          mm_task *task)
{
    picture in = {.least_alpha = 128, .task = task};
    const bool by_darkness = read_picture(&in, file) && count_dots(&in.dark) > 0;
    if (by_darkness)
        remark_on_dark_rule(&in, request);
    *stencil = by_darkness ? in.dark : in.silhouette;
    free((by_darkness ? in.silhouette : in.dark).dots);
    return mm_ok(task);
}

bool mm_read_picture_shape(mm_silhouette *silhouette, mm_bytes file, mm_filling filling,
                           mm_task *task)
{
    /* A hairline that falls between two pixels gives each a little under half. */
    picture in = {.least_alpha = 96, .task = task};
    if (read_picture(&in, file))
        mm_silhouette_of_stencil(silhouette, &in.silhouette, &in.dark, filling, task);
    free(in.dark.dots);
    free(in.silhouette.dots);
    return mm_ok(task);
}
