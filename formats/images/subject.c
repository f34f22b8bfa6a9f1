#include "subject.h"

#include "picture_file.h"
#include "pieces.h"
#include "queue.h"
#include "stencil.h"

#include <stdlib.h>

/* In levels of 255. */
enum { GENTLE_STEP = 12, SHADOW_TINGE = 20, EMBLEM_CONTRAST = 64, FAINTEST = 96, SOLID = 230 };

/* In hundredths. */
enum { NOTICED_SHARE = 8, LEAST_EMBLEM = 4, MOST_EMBLEM = 33, BADGE_FILL = 70 };

enum { FEW_EDGES = 8 }; /* along the border, as where a subject touches it */

/* So that holes can be filled from outside. */
enum { MARGIN = 2 };

static int difference(mm_color a, mm_color b)
{
    return MM_MAX(MM_MAX(abs(a.red - b.red), abs(a.green - b.green)), abs(a.blue - b.blue));
}

static bool is_background(mm_color color, mm_color background)
{
    return color.alpha < FAINTEST || (background.alpha && mm_is_like_background(color, background));
}

static mm_bitmap blank_for(const mm_image *image, mm_task *task)
{
    return mm_bitmap_new((int64_t)image->width + 2 * (int64_t)MARGIN,
                         (int64_t)image->height + 2 * (int64_t)MARGIN, task);
}

static size_t dot_of(const mm_bitmap *bitmap, const mm_image *image, size_t pixel)
{
    return (pixel / image->width + MARGIN) * (size_t)bitmap->width + pixel % image->width + MARGIN;
}

bool mm_subject_has(const mm_bitmap *found, const mm_image *image, size_t pixel)
{
    return mm_bit(found->bits, dot_of(found, image, pixel));
}

static mm_bitmap all_but(const mm_image *image, mm_color background, uint8_t least_alpha,
                         mm_task *task)
{
    mm_bitmap marked = blank_for(image, task);
    for (size_t i = 0; marked.bits && i < (size_t)image->width * image->height; i++)
        if (image->pixels[i].alpha >= least_alpha && !is_background(image->pixels[i], background))
            mm_bit_set(marked.bits, dot_of(&marked, image, i));
    return marked;
}

mm_bitmap mm_find_dark(const mm_image *image, mm_task *task)
{
    mm_bitmap dark = blank_for(image, task);
    for (size_t i = 0; dark.bits && i < (size_t)image->width * image->height; i++)
        if (mm_is_dark(image->pixels[i]))
            mm_bit_set(dark.bits, dot_of(&dark, image, i));
    return dark;
}

static mm_bitmap nothing_for(mm_bitmap unwanted)
{
    free(unwanted.bits);
    return (mm_bitmap){.task = unwanted.task};
}

static size_t border_length(const mm_image *image)
{
    return 2 * ((size_t)image->width + image->height);
}

/* The pixel that many steps round the border. */
static size_t border_pixel(const mm_image *image, size_t step)
{
    const size_t half = (size_t)image->width + image->height;
    const size_t along = step % half;
    const size_t pixel =
        along < image->width ? along : (along - image->width + 1) * image->width - 1;
    return step / half % 2 ? (size_t)image->width * image->height - 1 - pixel : pixel;
}

/* In hundredths, of the border. */
static size_t unmarked_share(const mm_bitmap *marked, const mm_image *image)
{
    size_t unmarked = 0;
    for (size_t step = 0; marked->bits && step < border_length(image); step++)
        unmarked += !mm_bit(marked->bits, dot_of(marked, image, border_pixel(image, step)));
    return unmarked ? 100 * unmarked / border_length(image) : 0;
}

/* How often the colour changes sharply on the way round; or with a background, how often it does so
 * other than from or to that. */
static size_t count_border_edges(const mm_image *image, mm_color background)
{
    enum { STRIDE = 3 };
    size_t count = 0;
    for (size_t step = 0; step < border_length(image); step += STRIDE) {
        mm_color colors[4];
        bool is_apart = true;
        for (size_t i = 0; i < MM_COUNT(colors); i++) {
            colors[i] = image->pixels[border_pixel(image, step + i * STRIDE)];
            is_apart &= !is_background(colors[i], background);
        }
        count += is_apart && difference(colors[1], colors[2]) > 2 * GENTLE_STEP;
    }
    return count;
}

/* A shadow is the background darkened, in no colour of its own. */
static bool is_shade_of(mm_color color, mm_color background)
{
    const int share = 255 * mm_lightness(color) / MM_MAX(mm_lightness(background), 1);
    return share <= 255 + GENTLE_STEP &&
           difference(color, mm_blend(MM_BLACK, background, MM_MIN(share, 255) / 255.0)) <=
               SHADOW_TINGE;
}

/* All that cannot be reached by gentle steps from where the border has the background's colour. */
static mm_bitmap beyond_edges(const mm_image *image, mm_color background, bool only_shadows,
                              mm_task *task)
{
    const size_t width = image->width;
    const size_t count = width * image->height;
    mm_bitmap marked = all_but(image, (mm_color){0, 0, 0, 0}, 0, task);
    mm_queue queue = {0};
    for (size_t step = 0; mm_ok(task) && step < border_length(image); step++) {
        const size_t at = border_pixel(image, step);
        if (is_background(image->pixels[at], background)) {
            mm_bit_clear(marked.bits, dot_of(&marked, image, at));
            mm_queue_push(&queue, (uint32_t)at, task);
        }
    }
    while (mm_ok(task) && mm_queue_length(&queue) > 0) {
        const size_t at = mm_queue_pop(&queue);
        const size_t beside[] = {at % width ? at - 1 : at, (at + 1) % width ? at + 1 : at,
                                 at >= width ? at - width : at,
                                 at + width < count ? at + width : at};
        for (const size_t *next = beside; next < beside + MM_COUNT(beside); next++)
            if (mm_bit(marked.bits, dot_of(&marked, image, *next)) &&
                difference(image->pixels[at], image->pixels[*next]) <= GENTLE_STEP &&
                (!only_shadows || is_shade_of(image->pixels[*next], background))) {
                mm_bit_clear(marked.bits, dot_of(&marked, image, *next));
                mm_queue_push(&queue, (uint32_t)*next, task);
            }
    }
    free(queue.items);
    return marked;
}

/* Whether `lesser` lacks broad patches of `whole`, as opposed to its soft edges, and is most of it.
 */
static bool sheds_shadow(const mm_bitmap *whole, const mm_bitmap *lesser)
{
    mm_bitmap shed = mm_bitmap_copy(whole);
    mm_bitmap near = mm_bitmap_copy(lesser);
    mm_bitmap_grow(&near, MARGIN);
    mm_bitmap_subtract(&shed, &near);
    const int64_t area = mm_bitmap_area(whole);
    const bool does =
        100 * mm_bitmap_area(&shed) > NOTICED_SHARE * area && 2 * mm_bitmap_area(lesser) > area;
    free(shed.bits);
    free(near.bits);
    return does;
}

/* A translucent part is a shadow only if it is black or gray, and fades away. */
static mm_bitmap less_translucent_shadow(const mm_image *image, mm_task *task)
{
    mm_bitmap solid = all_but(image, (mm_color){0, 0, 0, 0}, SOLID, task);
    size_t shaded = 0;
    size_t faint = 0;
    for (size_t i = 0; solid.bits && i < (size_t)image->width * image->height; i++) {
        const mm_color color = image->pixels[i];
        const bool is_shade = mm_lightness(color) <= 128 && is_shade_of(color, MM_WHITE);
        if (color.alpha >= FAINTEST && !is_shade)
            mm_bit_set(solid.bits, dot_of(&solid, image, i));
        shaded += is_shade && color.alpha >= FAINTEST && color.alpha < SOLID;
        faint += is_shade && color.alpha > GENTLE_STEP && color.alpha < FAINTEST;
    }
    if (4 * faint > shaded)
        return solid;
    free(solid.bits);
    return all_but(image, (mm_color){0, 0, 0, 0}, FAINTEST, task);
}

mm_bitmap mm_find_subject(const mm_image *image, mm_color background, mm_task *task)
{
    const mm_bitmap plain = all_but(image, background, FAINTEST, task);
    const size_t plain_share = background.alpha ? unmarked_share(&plain, image) : 100;
    const bool is_even = count_border_edges(image, (mm_color){0, 0, 0, 0}) <= FEW_EDGES;
    mm_bitmap found = plain_share < 100 && is_even ? beyond_edges(image, background, false, task)
                                                   : (mm_bitmap){.task = task};
    const size_t share = unmarked_share(&found, image);
    const bool is_on_gradient =
        share >= 75 && share > plain_share + NOTICED_SHARE && mm_bitmap_area(&found) > 0;
    if (!is_on_gradient) {
        free(found.bits);
        found = background.alpha ? beyond_edges(image, background, true, task)
                                 : less_translucent_shadow(image, task);
        mm_bitmap_intersect(&found, &plain);
        found = sheds_shadow(&plain, &found) ? found : nothing_for(found);
    }
    if (!is_on_gradient &&
        (plain_share < 50 ||
         (plain_share < 75 && count_border_edges(image, background) > 2 * (size_t)FEW_EDGES)))
        (void)mm_fail(
            task, "it has no plain background, so its subject cannot be told from the rest: cut "
                  "the subject out, or use --mask for what is dark");
    free(plain.bits);
    return found;
}

/* In hundredths, of the box around it. */
static int64_t fill_of(const mm_bitmap *bitmap)
{
    if (mm_bitmap_area(bitmap) == 0)
        return 0;
    const mm_bounds box = mm_stencil_bounds(&(mm_stencil){.width = (uint32_t)bitmap->width,
                                                          .height = (uint32_t)bitmap->height,
                                                          .dots = bitmap->bits});
    return 100 * mm_bitmap_area(bitmap) /
           ((box.high.x - box.low.x + 1) * (box.high.y - box.low.y + 1));
}

static mm_color commonest_color(const mm_image *image, const mm_bitmap *within)
{
    uint32_t counts[16][16][16] = {{{0}}};
    uint32_t most = 0;
    mm_color found = MM_WHITE;
    for (size_t i = 0; mm_ok(within->task) && i < (size_t)image->width * image->height; i++) {
        const mm_color color = image->pixels[i];
        uint32_t *count = &counts[color.red / 16][color.green / 16][color.blue / 16];
        if (mm_bit(within->bits, dot_of(within, image, i)) && color.alpha >= FAINTEST &&
            ++*count > most) {
            most = *count;
            found = color;
        }
    }
    return found;
}

/* A round hole is no emblem: that is a ring, whose hole is filled. */
mm_bitmap mm_find_emblem(const mm_image *image, mm_color background, mm_bitmap *badge,
                         mm_task *task)
{
    *badge = all_but(image, background, FAINTEST, task);
    mm_fill_holes(badge);
    mm_bitmap emblem = blank_for(image, task);
    const mm_color ground = commonest_color(image, badge);
    for (size_t i = 0; mm_ok(task) && i < (size_t)image->width * image->height; i++)
        if (image->pixels[i].alpha < FAINTEST ||
            difference(image->pixels[i], ground) > EMBLEM_CONTRAST)
            mm_bit_set(emblem.bits, dot_of(&emblem, image, i));
    mm_bitmap inner = mm_bitmap_copy(badge);
    mm_bitmap_shrink(&inner, MARGIN);
    mm_bitmap_intersect(&emblem, &inner);
    free(inner.bits);
    const int64_t share = 100 * mm_bitmap_area(&emblem) / MM_MAX(mm_bitmap_area(badge), 1);
    return fill_of(badge) >= BADGE_FILL && share >= LEAST_EMBLEM && share < MOST_EMBLEM &&
                   fill_of(&emblem) < BADGE_FILL
               ? emblem
               : nothing_for(emblem);
}
