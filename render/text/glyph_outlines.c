/* Glyphs as curves, polygons and dots. */
#include "faces.h"
#include "glyph_paths.h"

#include <freetype/ftcolor.h>

typedef struct {
    mm_fonts *fonts;
    size_t count;
    mm_task *task;
} point_list;

static void add_point(point_list *list, mm_point at, bool on_curve)
{
    mm_fonts *fonts = list->fonts;
    mm_glyph_point *points =
        mm_grow(list->task, fonts->points, &fonts->point_capacity, list->count + 1, sizeof *points);
    if (!points)
        return;
    fonts->points = points;
    points[list->count++] =
        (mm_glyph_point){(int16_t)mm_nearest(at.x), (int16_t)mm_nearest(at.y), on_curve, false};
}

static mm_point point_of(FT_Vector vector)
{
    return (mm_point){(double)vector.x, (double)vector.y};
}

static mm_point between(mm_point a, mm_point b, double share)
{
    return mm_offset(a, mm_minus(b, a), share);
}

/* TrueType has only quadratic curves. Four of them, with their joints left implied, follow a cubic
 * one to well within a unit of the font. */
static void add_cubic(point_list *list, const mm_point curve[4])
{
    enum { PIECES = 4 };
    for (int piece = 0; piece < PIECES; piece++) {
        const mm_point from = mm_curve_point(curve, (double)piece / PIECES);
        const mm_point to = mm_curve_point(curve, (piece + 1.0) / PIECES);
        const mm_point middle = mm_curve_point(curve, (piece + 0.5) / PIECES);
        const mm_point end_handle = piece == 0 ? between(curve[0], curve[1], 1.5 / PIECES)
                                               : between(curve[3], curve[2], 1.5 / PIECES);
        add_point(list,
                  piece == 0 || piece == PIECES - 1 ? end_handle
                                                    : between(between(from, to, 0.5), middle, 2),
                  false);
    }
}

static void add_contour(point_list *list, const FT_Outline *from, int first, int last)
{
    for (int i = first; i <= last; i++) {
        const int tag = FT_CURVE_TAG(from->tags[i]);
        if (tag != FT_CURVE_TAG_CUBIC || i == first || i == last) {
            add_point(list, point_of(from->points[i]), tag == FT_CURVE_TAG_ON);
            continue;
        }
        const mm_point curve[] = {point_of(from->points[i - 1]), point_of(from->points[i]),
                                  point_of(from->points[i + 1]),
                                  point_of(from->points[i + 1 < last ? i + 2 : first])};
        add_cubic(list, curve);
        i++;
    }
    if (mm_ok(list->task) && list->count > 0)
        list->fonts->points[list->count - 1].ends_contour = true;
}

bool mm_fonts_outline(mm_fonts *fonts, mm_glyph glyph, mm_glyph_outline *outline, mm_task *task)
{
    FT_BBox box;
    if (!mm_load_glyph(fonts, glyph, &box, task))
        return false;
    FT_GlyphSlot slot = fonts->faces[glyph.face]->glyph;
    const FT_Outline *from = &slot->outline;
    point_list list = {fonts, 0, task};
    for (int contour = 0; contour < from->n_contours; contour++)
        add_contour(&list, from, contour ? from->contours[contour - 1] + 1 : 0,
                    from->contours[contour]);
    if (list.count > INT16_MAX)
        return mm_check_face(fonts, glyph.face, FT_Err_Array_Too_Large, task);
    *outline = (mm_glyph_outline){
        fonts->points,
        list.count,
        {(int16_t)box.xMin, (int16_t)box.yMin, (int16_t)box.xMax, (int16_t)box.yMax},
        (uint16_t)slot->metrics.horiAdvance};
    return mm_ok(task);
}

bool mm_fonts_draw(mm_fonts *fonts, mm_glyph glyph, mm_point pen, double size, mm_canvas *canvas,
                   mm_task *task)
{
    FT_Face face = fonts->faces[glyph.face];
    FT_BBox box;
    return mm_load_glyph(fonts, glyph, &box, task) &&
           mm_check_face(
               fonts, glyph.face,
               mm_draw_contours(&face->glyph->outline, pen, size / face->units_per_EM, canvas),
               task);
}

bool mm_fonts_draw_thinned(mm_fonts *fonts, mm_glyph glyph, double thinning, mm_canvas *canvas,
                           mm_task *task)
{
    FT_Face face = fonts->faces[glyph.face];
    FT_Outline *outline = &face->glyph->outline;
    const FT_Pos units = lround(thinning * face->units_per_EM);
    FT_BBox box;
    if (!mm_load_glyph(fonts, glyph, &box, task) ||
        !mm_check_face(fonts, glyph.face, FT_Outline_Embolden(outline, -units), task))
        return false;
    FT_Outline_Translate(outline, units / 2, units / 2);
    return mm_check_face(fonts, glyph.face, mm_draw_contours(outline, (mm_point){0, 0}, 1, canvas),
                         task);
}

bool mm_fonts_draw_layers(mm_fonts *fonts, mm_glyph glyph, mm_canvas *canvas, mm_task *task)
{
    FT_Face face = fonts->faces[glyph.face];
    FT_Color *palette = NULL;
    FT_LayerIterator layers = {.p = NULL};
    FT_UInt id = 0;
    FT_UInt index = 0;
    if (!mm_check_face(fonts, glyph.face, FT_Palette_Select(face, 0, &palette), task))
        return false;
    while (mm_ok(task) && FT_Get_Color_Glyph_Layer(face, glyph.id, &id, &index, &layers)) {
        const FT_Color color = palette[index];
        canvas->pen(canvas, (mm_pen){{color.red, color.green, color.blue, 255}, MM_FILL, 0});
        mm_fonts_draw(fonts, (mm_glyph){.id = (uint16_t)id, .face = glyph.face}, (mm_point){0, 0},
                      face->units_per_EM, canvas, task);
    }
    return mm_ok(task);
}

mm_glyph mm_picture_glyph(const mm_fonts *fonts, uint32_t code)
{
    return (mm_glyph){.code = code,
                      .id = (uint16_t)FT_Get_Char_Index(fonts->faces[MM_USER_FACE], code),
                      .face = MM_USER_FACE};
}

bool mm_fonts_flatten(mm_fonts *fonts, mm_glyph glyph, mm_contours *contours, mm_task *task)
{
    FT_Face face = fonts->faces[glyph.face];
    FT_BBox box;
    return mm_load_glyph(fonts, glyph, &box, task) &&
           mm_check_face(
               fonts, glyph.face,
               mm_flatten_outline(&face->glyph->outline, MM_GLYPH_FINENESS, contours, task),
               task) &&
           mm_contours_close(contours, task);
}

bool mm_fonts_render(mm_fonts *fonts, mm_glyph glyph, unsigned size, unsigned bolder,
                     mm_glyph_image *image, mm_task *task)
{
    FT_Face face = fonts->faces[glyph.face];
    if (!mm_progress(task, "outlining", 0, 1))
        return false;
    FT_Error error = FT_Set_Pixel_Sizes(face, 0, size);
    if (!error)
        error = FT_Load_Glyph(face, glyph.id, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP);
    if (!error && face->glyph->outline.n_points > 0)
        error = FT_Outline_Embolden(&face->glyph->outline, (FT_Pos)bolder * 64);
    if (!error)
        error = FT_Render_Glyph(face->glyph, FT_RENDER_MODE_MONO);
    if (!mm_check_face(fonts, glyph.face, error, task))
        return false;
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    *image = (mm_glyph_image){bitmap->buffer, (int)bitmap->width,       (int)bitmap->rows,
                              bitmap->pitch,  face->glyph->bitmap_left, face->glyph->bitmap_top};
    return true;
}
