#include "floor_pictures.h"

#include "picture_file.h"
#include "pieces.h"
#include "raster.h"
#include "subject.h"

#include <stdlib.h>

/* In pixels. */
enum { PHOTO_SIDE = 640, SUBJECT_SIDE = 800, DRAWN_SIDE = 400, FLOOR_SIDE = 200 };

/* Its hue, and most of its strength, at the lightness that is left once a wall has covered its
 * share. */
static mm_color lightened(mm_color color)
{
    const double gain =
        1 + 0.9 * (255 - MM_MAX(color.red, MM_MAX(color.green, color.blue))) / 255.0;
    color = (mm_color){(uint8_t)fmin(gain * color.red, 255), (uint8_t)fmin(gain * color.green, 255),
                       (uint8_t)fmin(gain * color.blue, 255), 255};
    return mm_blend(color, MM_WHITE, 0.5 * pow(1 - mm_lightness(color) / 255.0, 1.5));
}

/* A floor needs less detail than the walls over it, and is stored in every SVG. */
static void make_floor(mm_image *image)
{
    const uint32_t step = (MM_MAX(image->width, image->height) - 1) / FLOOR_SIDE + 1;
    const mm_image whole = *image;
    image->width = MM_MAX(whole.width / step, 1);
    image->height = MM_MAX(whole.height / step, 1);
    const mm_point size = {(double)whole.width / image->width,
                           (double)whole.height / image->height};
    for (size_t y = 0; y < image->height; y++) /* each comes from pixels at or after itself */
        for (size_t x = 0; x < image->width; x++) {
            const mm_point low = {size.x * (double)x, size.y * (double)y};
            image->pixels[y * image->width + x] =
                lightened(mm_image_sample(&whole, (mm_box){low, mm_offset(low, size, 1)}));
        }
}

bool mm_read_photo(mm_tones *tones, mm_image *floor, mm_bytes file, mm_task *task)
{
    if (!mm_read_reduced(floor, file, PHOTO_SIDE, MM_BLACK, task))
        return false;
    *tones = (mm_tones){floor->width, floor->height, mm_alloc(task, floor->width, floor->height)};
    for (size_t i = 0; tones->levels && i < (size_t)floor->width * floor->height; i++) {
        const mm_color color = floor->pixels[i];
        tones->levels[i] = (uint8_t)(255 - (255 - mm_lightness(color)) * color.alpha / 255);
        floor->pixels[i] = mm_blend(MM_WHITE, color, color.alpha / 255.0);
    }
    make_floor(floor);
    return mm_ok(task) && mm_enhance_tones(tones, task);
}

/* With what it encloses. */
static mm_bitmap subject_of(const mm_image *image, mm_task *task)
{
    const mm_color corner = image->pixels[0];
    const mm_color background = corner.alpha < 128 ? (mm_color){.alpha = 0} : corner;
    const mm_bitmap found = mm_find_subject(image, background, task);
    const mm_bitmap subject = mm_bitmap_new(image->width, image->height, task);
    for (size_t i = 0; subject.bits && i < (size_t)image->width * image->height; i++) {
        const mm_color color = image->pixels[i];
        if (found.bits ? mm_subject_has(&found, image, i)
                       : color.alpha >= 96 &&
                             !(background.alpha && mm_is_like_background(color, background)))
            mm_bit_set(subject.bits, i / image->width * (size_t)subject.width + i % image->width);
    }
    free(found.bits);
    return subject;
}

/* The rim of a transparent hole takes the colours round it, or a pale fringe would show there. */
static void drop_rims(mm_bitmap *subject, const mm_image *image, mm_task *task)
{
    enum { RIM = 5 };
    mm_bitmap holes = mm_bitmap_new(image->width, image->height, task);
    for (size_t i = 0; holes.bits && i < (size_t)image->width * image->height; i++)
        if (image->pixels[i].alpha < 250)
            mm_bit_set(holes.bits, i / image->width * (size_t)holes.width + i % image->width);
    if (holes.bits) {
        mm_bitmap_intersect(&holes, subject);
        mm_bitmap_subtract(subject, &holes);
        mm_bitmap_shrink(&holes, RIM);
        mm_bitmap_add(subject, &holes);
    }
    free(holes.bits);
}

/* The subject's edge is mixed with the background, so that many pixels of it are left out too. */
static bool keep_subject(mm_image *image, int64_t edge, mm_task *task)
{
    mm_bitmap subject = subject_of(image, task);
    mm_bounds kept = MM_EMPTY_BOUNDS;
    for (int64_t i = 0; subject.bits && i < (int64_t)image->width * image->height; i++)
        if (mm_bitmap_has(&subject, i % image->width, i / image->width))
            kept = mm_bounds_with(kept, (mm_position){i % image->width, i / image->width});
    if (subject.bits && kept.high.x >= kept.low.x) {
        mm_fill_holes(&subject);
        mm_bitmap_shrink(&subject, edge);
        drop_rims(&subject, image, task);
        for (int64_t i = 0; i < (int64_t)image->width * image->height; i++) {
            const mm_color color = image->pixels[i];
            image->pixels[i] = mm_blend(MM_WHITE, color, color.alpha / 255.0);
            image->pixels[i].alpha =
                mm_bitmap_has(&subject, i % image->width, i / image->width) ? 255 : 0;
        }
        mm_spread_colors(image, kept);
    }
    free(subject.bits);
    return mm_ok(task) && (kept.high.x >= kept.low.x || mm_fail(task, "the picture is empty"));
}

bool mm_read_subject_colors(mm_image *image, mm_bytes file, mm_task *task)
{
    return mm_read_reduced(image, file, SUBJECT_SIDE, MM_BLACK, task) &&
           keep_subject(image, 2, task);
}

static void draw(const void *subject, mm_coverage *coverage, mm_box window, mm_task *task)
{
    (void)window, (void)task;
    const mm_picture *picture = subject;
    const mm_box box = mm_picture_within(picture, (mm_point){DRAWN_SIDE / 2.0, DRAWN_SIDE / 2.0},
                                         (mm_point){0.9 * DRAWN_SIDE, 0.9 * DRAWN_SIDE});
    mm_draw_picture(
        picture,
        mm_in_art(picture, MM_COLOR_ART, (mm_picture_place){box, .ink = MM_BLACK, .line = 0.01}),
        &coverage->canvas);
}

bool mm_colors_of_picture(mm_image *image, const mm_picture *picture, mm_task *task)
{
    const mm_drawing drawing = {DRAWN_SIDE, DRAWN_SIDE,   .inks = {.are_too_many = true},
                                .cell = 20, .draw = draw, .subject = picture};
    mm_raster raster = {0};
    *image = (mm_image){DRAWN_SIDE, DRAWN_SIDE,
                        mm_alloc(task, (size_t)DRAWN_SIDE * DRAWN_SIDE, sizeof(mm_color)), 0};
    for (uint32_t y = 0; mm_ok(task) && y < DRAWN_SIDE &&
                         (y > 0 || mm_raster_init(&raster, &drawing, MM_BAND_BYTES, task));
         y++) {
        const uint8_t *row = mm_raster_row(&raster, y, task);
        if (row)
            memcpy(image->pixels + (size_t)y * DRAWN_SIDE, row, DRAWN_SIDE * sizeof(mm_color));
    }
    mm_raster_free(&raster);
    return mm_ok(task) && keep_subject(image, picture->motif ? 3 : 9, task);
}
