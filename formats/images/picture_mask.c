/* A picture as a stencil, by one of two rules: what is dark, or all that is not its background. */
#include "picture_mask.h"
#include "picture_file.h"
#include "subject.h"
#include "svg_pixels.h"

#include <stdlib.h>

enum { LOST_SHARE = 20, STRAY_SHARE = 50, SPECK_SHARE = 2000 }; /* one in so many */
enum { SECOND_LOOK_SIDE = 800 };

typedef struct {
    mm_stencil dark, silhouette;
    uint8_t least_alpha; /* of the silhouette */
    size_t clear_pixels, inner_clear_pixels;
    mm_color first_color;
    bool has_other_colors;   /* where it is opaque */
    uint32_t border[3][256]; /* how often each level of red, green and blue occurs there */
    mm_color background;     /* transparent where the picture's is */
    mm_task *task;
} picture;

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
        if (mm_is_dark(color))
            mm_bit_set(in->dark.dots, run.y * width + x);
        if (color.alpha >= in->least_alpha)
            mm_bit_set(in->silhouette.dots, run.y * width + x);
        in->clear_pixels += color.alpha < 128;
        in->first_color = in->first_color.alpha < 128 ? color : in->first_color;
        in->has_other_colors |=
            color.alpha >= 128 && !mm_is_like_background(color, in->first_color);
        if (x == 0 || x + 1 == width || run.y == 0 || run.y + 1 == in->dark.height) {
            in->border[0][color.red]++;
            in->border[1][color.green]++;
            in->border[2][color.blue]++;
        } else {
            in->inner_clear_pixels += color.alpha < 128;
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

/* The background is the transparent part, or else the colour of the border. A few clear pixels in
 * a white picture, or specks and lines along the edge of any, are strays that an export left. */
static bool read_picture(picture *in, mm_bytes file)
{
    if (!mm_read_pixels(file, (mm_pixel_reader){begin, take_dark, in, MM_BLACK}, in->task))
        return false;
    const size_t pixels = (size_t)in->dark.width * in->dark.height;
    const mm_color border = {median(in->border[0]), median(in->border[1]), median(in->border[2]),
                             255};
    const bool are_strays = in->clear_pixels * STRAY_SHARE < pixels && in->has_other_colors &&
                            (mm_is_like_background(border, MM_WHITE) ||
                             (mm_stencil_has_corners(&in->silhouette) &&
                              in->inner_clear_pixels * SPECK_SHARE < pixels));
    if (in->clear_pixels > 0 && !are_strays)
        return true;
    in->background = border;
    return mm_read_pixels(file, (mm_pixel_reader){NULL, drop_background, in, MM_BLACK}, in->task);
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
    } else if (!mm_is_dark(in->background) &&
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
    if (by_darkness && mm_stencil_has_corners(&in.dark))
        mm_check_svg_colors(file, task);
    if (by_darkness && mm_ok(task))
        remark_on_dark_rule(&in, request);
    *stencil = by_darkness ? in.dark : in.silhouette;
    free((by_darkness ? in.silhouette : in.dark).dots);
    return mm_ok(task);
}

static mm_stencil stencil_over(const mm_bitmap *bitmap)
{
    return (mm_stencil){
        .width = (uint32_t)bitmap->width, .height = (uint32_t)bitmap->height, .dots = bitmap->bits};
}

/* It replaces the silhouette only if the emblem comes out as a detail of it. */
static void add_emblem(mm_silhouette *silhouette, const mm_image *image, mm_color background,
                       mm_task *task)
{
    mm_bitmap badge;
    const mm_bitmap emblem = mm_find_emblem(image, background, &badge, task);
    const mm_stencil stencils[] = {stencil_over(&badge), stencil_over(&emblem)};
    mm_silhouette other = {.size = {0, 0}};
    if (emblem.bits && mm_ok(task) &&
        mm_silhouette_of_stencil(&other, &stencils[0], &stencils[1], MM_WITH_DETAILS, task) &&
        other.details.count > 0) {
        const mm_silhouette plain = *silhouette;
        *silhouette = other;
        other = plain;
    }
    mm_silhouette_free(&other);
    free(emblem.bits);
    free(badge.bits);
}

static void trace_subject(mm_silhouette *silhouette, const picture *in, const mm_image *image,
                          mm_filling filling)
{
    const mm_bitmap subject = mm_find_subject(image, in->background, in->task);
    const mm_bitmap dark = subject.bits ? mm_find_dark(image, in->task) : subject;
    const mm_stencil stencils[] = {stencil_over(&subject), stencil_over(&dark)};
    if (mm_ok(in->task) &&
        mm_silhouette_of_stencil(silhouette, subject.bits ? &stencils[0] : &in->silhouette,
                                 subject.bits ? &stencils[1] : &in->dark, filling, in->task) &&
        !subject.bits && filling == MM_WITH_DETAILS && silhouette->details.count == 0)
        add_emblem(silhouette, image, in->background, in->task);
    free(subject.bits);
    free(dark.bits);
}

bool mm_read_picture_shape(mm_silhouette *silhouette, mm_bytes file, mm_filling filling,
                           mm_task *task)
{
    /* A hairline that falls between two pixels gives each a little under half. */
    picture in = {.least_alpha = 96, .task = task};
    mm_image image = {0};
    if (read_picture(&in, file) &&
        (count_dots(&in.silhouette) > 0 || mm_check_svg_colors(file, task)) &&
        mm_read_reduced(&image, file, SECOND_LOOK_SIDE, MM_BLACK, task))
        trace_subject(silhouette, &in, &image, filling);
    free(image.pixels);
    free(in.dark.dots);
    free(in.silhouette.dots);
    return mm_ok(task);
}
