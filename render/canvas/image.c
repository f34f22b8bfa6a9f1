#include "image.h"

#include "random.h"

static size_t pixel_count(const mm_image *image)
{
    return (size_t)image->width * image->height;
}

uint64_t mm_image_hash(const mm_image *image)
{
    uint64_t hash = image->width;
    for (const mm_color *pixel = image->pixels; pixel < image->pixels + pixel_count(image); pixel++)
        hash = mm_hash(hash, (uint32_t)pixel->red << 24 | (uint32_t)pixel->green << 16 |
                                 (uint32_t)pixel->blue << 8 | pixel->alpha);
    return hash;
}

bool mm_image_is_opaque(const mm_image *image)
{
    for (size_t i = 0; i < pixel_count(image); i++)
        if (image->pixels[i].alpha < 255)
            return false;
    return true;
}

bool mm_image_is_gray(const mm_image *image)
{
    for (size_t i = 0; i < pixel_count(image); i++)
        if (!mm_is_gray(image->pixels[i]))
            return false;
    return true;
}

typedef struct {
    double low, high;
} span;

static span widen(double low, double high, uint32_t length)
{
    const double width = MM_CLAMP(high - low, 1, length);
    const double first = MM_CLAMP((low + high - width) / 2, 0, length - width);
    return (span){first, fmin(first + width, length)};
}

static double share_of(span within, size_t pixel)
{
    return fmin(within.high, (double)pixel + 1) - fmax(within.low, (double)pixel);
}

/* Colours count by their alpha, so that what is hidden behind transparency leaves no fringe. */
mm_color mm_image_sample(const mm_image *image, mm_box area)
{
    const span across = widen(area.low.x, area.high.x, image->width);
    const span down = widen(area.low.y, area.high.y, image->height);
    double red = 0;
    double green = 0;
    double blue = 0;
    double alpha = 0;
    for (size_t y = (size_t)down.low; (double)y < down.high; y++) {
        for (size_t x = (size_t)across.low; (double)x < across.high; x++) {
            const mm_color pixel = image->pixels[y * image->width + x];
            const double weight = share_of(across, x) * share_of(down, y) * pixel.alpha;
            red += weight * pixel.red;
            green += weight * pixel.green;
            blue += weight * pixel.blue;
            alpha += weight;
        }
    }
    if (alpha <= 0)
        return (mm_color){0, 0, 0, 0};
    const double size = (across.high - across.low) * (down.high - down.low);
    return (mm_color){(uint8_t)mm_nearest(red / alpha), (uint8_t)mm_nearest(green / alpha),
                      (uint8_t)mm_nearest(blue / alpha), (uint8_t)mm_nearest(alpha / size)};
}

void mm_separate(mm_color color, uint8_t inks[4])
{
    enum { MOST_INK = 255 * 240 / 100 };
    const unsigned lights[] = {color.red, color.green, color.blue};
    const unsigned lightest = MM_MAX(MM_MAX(lights[0], lights[1]), lights[2]);
    unsigned colors[3];
    unsigned sum = 0;
    for (size_t i = 0; i < 3; i++)
        sum += colors[i] = lightest ? 255 * (lightest - lights[i]) / lightest : 0;
    inks[3] = (uint8_t)(255 - lightest);
    const unsigned spare = MOST_INK - inks[3];
    for (size_t i = 0; i < 3; i++)
        inks[i] = (uint8_t)(sum > spare ? colors[i] * spare / sum : colors[i]);
}

void mm_spread_colors(mm_image *image, mm_bounds kept)
{
    const size_t width = (size_t)(kept.high.x - kept.low.x + 1);
    const size_t count = width * (size_t)(kept.high.y - kept.low.y + 1);
    mm_color *pixels = image->pixels;
    for (size_t at = 0; at < count; at++) {
        pixels[at] = pixels[((size_t)kept.low.y + at / width) * image->width + (size_t)kept.low.x +
                            at % width];
        pixels[at].alpha = pixels[at].alpha > 250 ? 255 : 0;
    }
    /* Alpha falls by one with each step from an opaque pixel. */
    for (size_t step = 0; step < 2 * count; step++) {
        const bool is_back = step >= count;
        const size_t at = is_back ? 2 * count - 1 - step : step;
        const size_t others[] = {
            is_back ? (at % width + 1 < width ? at + 1 : at) : (at % width ? at - 1 : at),
            is_back ? (at + width < count ? at + width : at) : (at >= width ? at - width : at)};
        for (size_t i = 0; i < MM_COUNT(others); i++)
            if (pixels[others[i]].alpha > pixels[at].alpha + 1) {
                pixels[at] = pixels[others[i]];
                pixels[at].alpha--;
            }
    }
    for (size_t at = 0; at < count; at++)
        pixels[at].alpha = 255;
    *image = (mm_image){(uint32_t)width, (uint32_t)(count / width), pixels, 0};
}
