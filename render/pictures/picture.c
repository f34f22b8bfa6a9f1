#include "picture.h"

#include "expressions.h"
#include "retouching.h"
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

static double share_of_ink(const mm_contours *polygons)
{
    int64_t ink = 0;
    int64_t whole = 0;
    for (size_t contour = 0; contour < polygons->count; contour++) {
        const int64_t area = contour_area(polygons, contour);
        ink += area;
        whole += MM_MAX(area, 0);
    }
    return (double)ink / (double)MM_MAX(whole, 1);
}

/* Every contour that is no hole, so the whole glyph with what it encloses. */
static void draw_backing(const mm_contours *polygons, mm_canvas *canvas)
{
    for (size_t contour = 0; contour < polygons->count; contour++) {
        const uint32_t first = mm_contour_first(polygons, contour);
        const bool is_hole = contour_area(polygons, contour) <= 0;
        for (uint32_t i = first; !is_hole && i < polygons->ends[contour]; i++)
            (i == first ? canvas->move : canvas->line)(canvas,
                                                       mm_in_font_units(polygons->points[i]));
    }
}

static bool record_lines(mm_picture *picture, mm_fonts *font, mm_glyph glyph, mm_task *task)
{
    const double size = mm_fonts_info(font, glyph.face, task).units_per_em;
    picture->lines.paths = picture->backing.paths = mm_recording_begin(task);
    mm_fonts_draw(font, glyph, (mm_point){0, 0}, size, &picture->lines.paths.canvas, task);
    draw_backing(&picture->polygons, &picture->backing.paths.canvas);
    mm_figure_finish(&picture->lines);
    mm_figure_finish(&picture->backing);
    return mm_ok(task);
}

/* In ems: of Noto's usual line, and by how much each fine weight is thinner. */
#define NOTO_LINE 0.038
static const double thinnings[MM_FINE_WEIGHTS] = {0.008, 0.014, 0.018};

static bool record_fine_lines(mm_picture *picture, mm_fonts *font, mm_glyph glyph, mm_task *task)
{
    picture->em = mm_fonts_info(font, glyph.face, task).units_per_em;
    for (size_t i = 0; i < MM_FINE_WEIGHTS; i++) {
        picture->fine_lines[i].paths = mm_recording_begin(task);
        mm_fonts_draw_thinned(font, glyph, thinnings[i], &picture->fine_lines[i].paths.canvas,
                              task);
        mm_figure_finish(&picture->fine_lines[i]);
    }
    return mm_ok(task);
}

/* Noto's animals and road vehicles all face left, or else the front. */
static mm_facing facing_of(uint32_t code, mm_picture_set set)
{
    static const uint32_t ranges[][2] = {
        {0x1f400, 0x1f42c}, {0x1f690, 0x1f69c}, {0x1f980, 0x1f9ae}, {0x26f7, 0x26f7}};
    const mm_named_picture *named = mm_picture_of_code(code);
    for (size_t i = 0; !named && set == MM_NOTO && i < MM_COUNT(ranges); i++)
        if (code >= ranges[i][0] && code <= ranges[i][1])
            return MM_FACES_LEFT;
    return named ? mm_traits_in(named, set).facing : MM_FACES_FRONT;
}

static bool record_colors(mm_picture *picture, mm_fonts *font, uint32_t code, mm_task *task)
{
    picture->colors.paths = picture->grays.paths = mm_recording_begin(task);
    mm_fonts_draw_layers(font, mm_picture_glyph(font, code), &picture->colors.paths.canvas, task);
    mm_recording_draw(&picture->colors.paths, (mm_transform){{1, 1}, {0, 0}},
                      &picture->grays.paths.canvas);
    mm_recording_turn_gray(&picture->grays.paths);
    mm_figure_finish(&picture->colors);
    mm_figure_finish(&picture->grays);
    return mm_ok(task) && (!mm_has_colors(picture) ||
                           mm_find_rim(&picture->rim, &picture->colors,
                                       mm_fonts_info(font, MM_USER_FACE, task).units_per_em, task));
}

static bool refuse_code(uint32_t code, mm_task *task)
{
    char character[5] = {0};
    mm_utf8_put(character, code);
    return mm_refuse(task,
                     "the picture font has no %s (U+%04X): choose another from mazemake "
                     "pictures, or give a --picture-font that has it",
                     character, code);
}

/* Its box is that of its lines, so that the art changes no layout. */
static bool picture_of_glyph(mm_picture *picture, mm_picture_fonts *fonts, uint32_t code,
                             mm_task *task)
{
    const mm_named_picture *named = mm_picture_of_code(code);
    const mm_picture_set set = mm_set_that_draws(fonts, code, task);
    *picture = (mm_picture){.facing = facing_of(code, set), .tint = mm_picture_color(named)};
    mm_fonts *font = mm_line_art_font(fonts, set, task);
    if (!font)
        return false;
    const mm_glyph glyph = mm_picture_glyph(font, code);
    if (glyph.id && !mm_fonts_flatten(font, glyph, &picture->polygons, task))
        return false;
    const mm_bounds bounds = mm_contours_bounds(&picture->polygons, MM_EMPTY_BOUNDS);
    if (bounds.low.x >= bounds.high.x || bounds.low.y >= bounds.high.y)
        return refuse_code(code, task);
    picture->ink = share_of_ink(&picture->polygons);
    picture->box = (mm_box){mm_in_font_units(bounds.low), mm_in_font_units(bounds.high)};
    return record_lines(picture, font, glyph, task) &&
           (set != MM_NOTO ||
            (record_fine_lines(picture, font, glyph, task) &&
             mm_find_hollows(&picture->hollows, &picture->polygons, picture->em, task) &&
             record_colors(picture, mm_color_art_font(fonts, task), code, task)));
}

mm_picture mm_picture_of_motif(const mm_motif *motif)
{
    return (mm_picture){.box.high = {mm_motif_width(motif), motif->height},
                        .facing = motif->view == MM_SIDE_VIEW ? MM_FACES_LEFT : MM_FACES_FRONT,
                        .tint = motif->color,
                        .motif = motif};
}

bool mm_built_in_picture(mm_picture *picture, mm_picture_fonts *fonts, uint32_t code, mm_task *task)
{
    if (!mm_motif_of_code(code))
        return picture_of_glyph(picture, fonts, code, task);
    *picture = mm_picture_of_motif(mm_motif_of_code(code));
    return true;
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
    free(picture->lines.paths.steps);
    for (size_t i = 0; i < MM_FINE_WEIGHTS; i++)
        free(picture->fine_lines[i].paths.steps);
    free(picture->backing.paths.steps);
    free(picture->hollows.paths.steps);
    free(picture->rim.paths.steps);
    free(picture->colors.paths.steps);
    free(picture->grays.paths.steps);
    mm_contours_free(&picture->polygons);
    free(picture->image.pixels);
    free(picture->printable.pixels);
}

const char *mm_art_name(size_t art)
{
    static const char *const names[] = {[MM_LINE_ART] = "line", [MM_COLOR_ART] = "color"};
    return art < MM_COUNT(names) ? names[art] : NULL;
}

mm_picture_place mm_in_art(const mm_picture *picture, mm_art art, mm_picture_place place)
{
    place.art = art;
    if (art != MM_COLOR_ART)
        return place;
    const bool is_inked = mm_is_solid(picture) && !mm_same_color(picture->tint, MM_WHITE);
    place.ink = is_inked ? mm_blend(picture->tint, MM_BLACK, 0.06) : place.ink;
    place.paper = is_inked ? MM_WHITE : picture->tint;
    return place;
}

/* Takes `bounds` to the middle of the place, as large as fits. */
static mm_transform fitting(mm_box bounds, const mm_picture_place *place)
{
    const mm_box box = place->box;
    const double scale =
        fmin(mm_box_width(box) / mm_box_width(bounds), mm_box_height(box) / mm_box_height(bounds));
    const double across = place->is_mirrored ? -scale : scale;
    return (mm_transform){{across, scale},
                          {(box.low.x + box.high.x - across * (bounds.low.x + bounds.high.x)) / 2,
                           (box.low.y + box.high.y - scale * (bounds.low.y + bounds.high.y)) / 2}};
}

static void draw_lines(const mm_picture *picture, const mm_picture_place *place, mm_canvas *canvas)
{
    const mm_transform transform = fitting(picture->box, place);
    if (place->paper.alpha) {
        canvas->pen(canvas, (mm_pen){place->paper, MM_FILL, 0});
        mm_draw_figure(&picture->backing, transform, canvas);
    }
    canvas->pen(canvas, (mm_pen){place->ink, MM_FILL, 0});
    const mm_figure *lines = &picture->lines;
    for (size_t i = 0; place->line > 0 && i < MM_FINE_WEIGHTS; i++)
        if ((NOTO_LINE - thinnings[i]) * picture->em * transform.scale.y >= place->line)
            lines = &picture->fine_lines[i];
    mm_draw_figure(lines, transform, canvas);
    if (place->line > 0 && place->paper.alpha && picture->hollows.paths.count > 0) {
        canvas->pen(canvas, (mm_pen){place->paper, MM_FILL, 0});
        mm_draw_figure(&picture->hollows, transform, canvas);
    }
}

static void draw_colors(const mm_picture *picture, const mm_picture_place *place, mm_canvas *canvas)
{
    const bool is_gray = place->art == MM_GRAY_ART;
    const mm_transform transform = fitting(picture->colors.bounds, place);
    if (place->line > 0) {
        canvas->pen(canvas,
                    (mm_pen){is_gray ? (mm_color){80, 80, 80, 255} : (mm_color){98, 72, 72, 255},
                             MM_FILL, 0});
        mm_draw_figure(&picture->rim, transform, canvas);
    }
    canvas->pen(canvas, (mm_pen){MM_BLACK, MM_FILL, 0});
    mm_draw_figure(is_gray ? &picture->grays : &picture->colors, transform, canvas);
}

static void draw_motif(const mm_picture *picture, const mm_picture_place *place, mm_canvas *canvas)
{
    const double size = fmax(mm_box_width(place->box), mm_box_height(place->box));
    const mm_color blank = mm_lightness(place->ink) > 128 ? MM_BLACK : MM_WHITE;
    const mm_brush brush = {canvas,
                            place->art,
                            place->ink,
                            place->paper.alpha ? place->paper : blank,
                            place->line > 0 ? fmin(place->line, size / 30) : sqrt(size) / 6,
                            place->least_line,
                            .lightest_tint = 255,
                            .shade = place->shade,
                            .outlines_plants = place->is_outlined};
    const mm_color color = place->tint.alpha ? place->tint : picture->tint;
    mm_laughing_motif room;
    const bool laughs = place->is_laughing && mm_player_width(picture->motif) > 0;
    if (picture->motif->pastime)
        mm_draw_pastime(picture->motif, color,
                        place->players.motifs[0] ? place->players : mm_children(), place->box,
                        place->is_mirrored, &brush);
    else
        mm_draw_motif(laughs ? mm_laughing(picture->motif, &room) : picture->motif, color,
                      place->box, place->is_mirrored, &brush);
}

void mm_draw_picture(const mm_picture *picture, mm_picture_place place, mm_canvas *canvas)
{
    if (picture->image.pixels) {
        canvas->image(canvas,
                      place.is_printable && picture->printable.pixels ? &picture->printable
                                                                      : &picture->image,
                      place.box);
    } else if (picture->motif) {
        draw_motif(picture, &place, canvas);
    } else if (place.art == MM_LINE_ART || !mm_has_colors(picture)) {
        draw_lines(picture, &place, canvas);
    } else {
        draw_colors(picture, &place, canvas);
    }
}

void mm_paint_picture(const mm_picture *picture, mm_picture_place place, const mm_brush *brush)
{
    place.ink = brush->art == MM_LINE_ART ? brush->ink : MM_BLACK;
    place.paper = brush->paper;
    place.is_printable = brush->is_for_press;
    place.line = brush->line;
    place.least_line = brush->least_line;
    place.shade = brush->shade;
    mm_draw_picture(picture, mm_in_art(picture, brush->art, place), brush->canvas);
}
