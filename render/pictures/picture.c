#include "picture.h"

#include "text.h"

#include <stdlib.h>

/* Twice the area; below 0 for a hole. */
static int64_t contour_area(const mm_contours *polygons, size_t contour)
{
    int64_t area = 0;
    for (uint32_t i = mm_contour_first(polygons, contour); i < polygons->ends[contour]; i++)
        area +=
            mm_cross(polygons->points[i], polygons->points[mm_contour_next(polygons, contour, i)]);
    return area;
}

static bool is_solid(const mm_contours *polygons)
{
    int64_t ink = 0;
    int64_t whole = 0;
    for (size_t contour = 0; contour < polygons->count; contour++) {
        const int64_t area = contour_area(polygons, contour);
        ink += area;
        whole += MM_MAX(area, 0);
    }
    return ink > whole / 8 * 5;
}

bool mm_picture_of_glyph(mm_picture *picture, mm_fonts *fonts, uint32_t code, mm_task *task)
{
    const mm_named_picture *named = mm_picture_of_code(code);
    const mm_glyph glyph = mm_picture_glyph(fonts, code);
    *picture = (mm_picture){.facing = named ? named->facing : MM_FACES_FRONT,
                            .color = mm_picture_color(named),
                            .curves = mm_recording_begin(task)};
    if (glyph.id && !mm_fonts_flatten(fonts, glyph, &picture->polygons, task))
        return false;
    const mm_bounds bounds = mm_contours_bounds(&picture->polygons, MM_EMPTY_BOUNDS);
    if (bounds.low.x >= bounds.high.x || bounds.low.y >= bounds.high.y) {
        char character[5] = {0};
        mm_utf8_put(character, code);
        return mm_refuse(task,
                         "the picture font has no %s (U+%04X): choose another from mazemake "
                         "pictures, or give a --picture-font that has it",
                         character, code);
    }
    picture->is_solid = is_solid(&picture->polygons);
    picture->box = (mm_box){{(double)bounds.low.x, (double)bounds.low.y},
                            {(double)bounds.high.x, (double)bounds.high.y}};
    const double size =
        (double)mm_fonts_info(fonts, glyph.face, task).units_per_em * MM_GLYPH_FINENESS;
    return mm_fonts_draw(fonts, glyph, (mm_point){0, 0}, size, &picture->curves.canvas, task) &&
           mm_ok(task);
}

static uint8_t on_white(uint8_t level, uint8_t alpha)
{
    return (uint8_t)((level * alpha + 255U * (255U - alpha) + 127) / 255);
}

static mm_color printed(mm_color color, mm_printing printing)
{
    if (printing == MM_PRINTED_GRAY)
        color.red = color.green = color.blue = mm_lightness(color);
    return (mm_color){on_white(color.red, color.alpha), on_white(color.green, color.alpha),
                      on_white(color.blue, color.alpha), 255};
}

bool mm_picture_of_image(mm_picture *picture, mm_image image, mm_printing printing, mm_task *task)
{
    const size_t count = (size_t)image.width * image.height;
    image.hash = mm_image_hash(&image);
    *picture = (mm_picture){.box = {{0, 0}, {image.width, image.height}}, .image = image};
    mm_color *pixels = printing ? mm_alloc(task, count, sizeof *pixels) : NULL;
    if (!pixels)
        return mm_ok(task);
    for (size_t i = 0; i < count; i++)
        pixels[i] = printed(image.pixels[i], printing);
    picture->printable = (mm_image){image.width, image.height, pixels, 0};
    picture->printable.hash = mm_image_hash(&picture->printable);
    return true;
}

void mm_picture_free(mm_picture *picture)
{
    free(picture->curves.steps);
    mm_contours_free(&picture->polygons);
    free(picture->image.pixels);
    free(picture->printable.pixels);
}

/* Every contour that is no hole, so the whole glyph with what it encloses. */
static void draw_backing(const mm_contours *polygons, mm_transform transform, mm_canvas *canvas)
{
    for (size_t contour = 0; contour < polygons->count; contour++) {
        const uint32_t first = mm_contour_first(polygons, contour);
        const bool is_hole = contour_area(polygons, contour) <= 0;
        for (uint32_t i = first; !is_hole && i < polygons->ends[contour]; i++)
            (i == first ? canvas->move : canvas->line)(
                canvas, mm_transformed((mm_point){(double)polygons->points[i].x,
                                                  (double)polygons->points[i].y},
                                       transform));
    }
}

mm_picture_place mm_in_own_color(const mm_picture *picture, mm_picture_place place)
{
    const bool is_inked = picture->is_solid && !mm_same_color(picture->color, MM_WHITE);
    place.ink = is_inked ? mm_blend(picture->color, MM_BLACK, 0.06) : place.ink;
    place.paper = is_inked ? MM_WHITE : picture->color;
    return place;
}

void mm_draw_picture(const mm_picture *picture, mm_picture_place place, mm_canvas *canvas)
{
    if (picture->image.pixels) {
        canvas->image(canvas,
                      place.is_printable && picture->printable.pixels ? &picture->printable
                                                                      : &picture->image,
                      place.box);
        return;
    }
    const double scale = mm_box_width(place.box) / mm_box_width(picture->box);
    const double across = place.is_mirrored ? -scale : scale;
    const mm_transform transform = {
        {across, scale},
        {(place.is_mirrored ? place.box.high.x : place.box.low.x) - across * picture->box.low.x,
         place.box.low.y - scale * picture->box.low.y}};
    if (place.paper.alpha) {
        canvas->pen(canvas, (mm_pen){place.paper, MM_FILL, 0});
        draw_backing(&picture->polygons, transform, canvas);
    }
    canvas->pen(canvas, (mm_pen){place.ink, MM_FILL, 0});
    mm_recording_draw(&picture->curves, transform, canvas);
}
