#include "picture_file.h"

#include "decoded_pixels.h"
#include "jpeg_pixels.h"
#include "pieces.h"
#include "png_pixels.h"
#include "svg_pixels.h"

#include <stdlib.h>
#include <string.h>

/* In pixels: 300 to the inch for a picture 13 cm across. */
enum { LONGEST_SIDE = 1600 };

bool mm_is_picture_file(mm_bytes file)
{
    return mm_is_png(file) || mm_is_jpeg(file) || mm_is_svg(file) || mm_is_decoded_kind(file);
}

bool mm_read_pixels(mm_bytes file, mm_pixel_reader to, mm_task *task)
{
    if (!mm_is_picture_file(file))
        return mm_fail(
            task, "%s",
            file.size ? "this is not a PNG, JPEG, SVG, WebP, GIF, BMP or TIFF: convert it to one"
                      : "the file is empty");
    return (mm_is_png(file)    ? mm_read_png_pixels
            : mm_is_jpeg(file) ? mm_read_jpeg_pixels
                               : mm_read_decoded_pixels)(file, to, task);
}

bool mm_is_like_background(mm_color color, mm_color background)
{
    enum { TOLERANCE = 32 };
    return abs(color.red - background.red) <= TOLERANCE &&
           abs(color.green - background.green) <= TOLERANCE &&
           abs(color.blue - background.blue) <= TOLERANCE;
}

/* Of the file's pixels that one of the image's stands for. Colours count by their alpha. Within the
 * limit on a file's pixels, these cannot overflow. */
typedef struct {
    uint32_t red, green, blue, alpha, count;
} pixel_sum;

typedef struct {
    mm_image *image;
    uint32_t longest_side;
    size_t step;
    pixel_sum *sums;
    mm_task *task;
} reducer;

static bool begin(void *context, uint32_t width, uint32_t height)
{
    reducer *work = context;
    work->step = (MM_MAX(width, height) - 1) / work->longest_side + 1;
    work->image->width = (uint32_t)((width - 1) / work->step + 1);
    work->image->height = (uint32_t)((height - 1) / work->step + 1);
    const size_t count = (size_t)work->image->width * work->image->height;
    work->sums = mm_alloc(work->task, count, sizeof *work->sums);
    work->image->pixels = mm_alloc(work->task, count, sizeof(mm_color));
    return mm_ok(work->task);
}

static void take(void *context, mm_pixel_run run)
{
    const reducer *work = context;
    for (size_t i = 0; i < run.count; i++) {
        const mm_color color = run.pixels[i];
        pixel_sum *sum = &work->sums[run.y / work->step * work->image->width +
                                     (run.x + i * run.step) / work->step];
        *sum = (pixel_sum){sum->red + (uint32_t)color.red * color.alpha,
                           sum->green + (uint32_t)color.green * color.alpha,
                           sum->blue + (uint32_t)color.blue * color.alpha, sum->alpha + color.alpha,
                           sum->count + 1};
    }
}

static mm_color mean_of(pixel_sum sum)
{
    const uint32_t weight = MM_MAX(sum.alpha, 1);
    return (mm_color){(uint8_t)(sum.red / weight), (uint8_t)(sum.green / weight),
                      (uint8_t)(sum.blue / weight), (uint8_t)(sum.alpha / MM_MAX(sum.count, 1))};
}

/* White all round an opaque picture is only the paper that it was drawn on. */
static bool clear_paper(mm_image *image, mm_task *task)
{
    const size_t count = (size_t)image->width * image->height;
    if (image->pixels[0].alpha < 128 || image->pixels[count - 1].alpha < 128 ||
        !mm_is_like_background(image->pixels[0], MM_WHITE) ||
        !mm_is_like_background(image->pixels[count - 1], MM_WHITE))
        return true;
    mm_bitmap drawn = mm_bitmap_new((int64_t)image->width + 2, (int64_t)image->height + 2, task);
    for (size_t i = 0; drawn.bits && i < count; i++)
        if (image->pixels[i].alpha >= 128 && !mm_is_like_background(image->pixels[i], MM_WHITE))
            mm_bit_set(drawn.bits,
                       (i / image->width + 1) * (size_t)drawn.width + i % image->width + 1);
    mm_fill_holes(&drawn);
    for (size_t i = 0; i < count; i++)
        if (!mm_bitmap_has(&drawn, (int64_t)(i % image->width) + 1,
                           (int64_t)(i / image->width) + 1))
            image->pixels[i].alpha = 0;
    free(drawn.bits);
    return mm_ok(task);
}

static bool trim(mm_image *image, mm_task *task)
{
    mm_bounds kept = MM_EMPTY_BOUNDS;
    for (int64_t i = 0; i < (int64_t)image->width * image->height; i++)
        if (image->pixels[i].alpha > 8)
            kept = mm_bounds_with(kept, (mm_position){i % image->width, i / image->width});
    if (kept.high.x < kept.low.x)
        return mm_fail(task, "the picture is empty");
    const size_t width = (size_t)(kept.high.x - kept.low.x + 1);
    for (int64_t y = kept.low.y; y <= kept.high.y; y++)
        memmove(image->pixels + (size_t)(y - kept.low.y) * width,
                image->pixels + y * image->width + kept.low.x, width * sizeof(mm_color));
    image->width = (uint32_t)width;
    image->height = (uint32_t)(kept.high.y - kept.low.y + 1);
    return true;
}

bool mm_read_reduced(mm_image *image, mm_bytes file, uint32_t longest_side, mm_color ink,
                     mm_task *task)
{
    *image = (mm_image){0};
    reducer work = {.image = image, .longest_side = longest_side, .task = task};
    const bool read = mm_read_pixels(file, (mm_pixel_reader){begin, take, &work, ink}, task);
    for (size_t i = 0; read && i < (size_t)image->width * image->height; i++)
        image->pixels[i] = mean_of(work.sums[i]);
    free(work.sums);
    return read;
}

bool mm_read_image(mm_image *image, mm_bytes file, mm_color ink, mm_task *task)
{
    *image = (mm_image){0};
    return mm_check_svg_colors(file, task) &&
           mm_read_reduced(image, file, LONGEST_SIDE, ink, task) && clear_paper(image, task) &&
           trim(image, task);
}
