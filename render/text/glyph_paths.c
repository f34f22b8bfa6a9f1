#include "glyph_paths.h"

typedef struct {
    mm_canvas *canvas;
    mm_point origin, at;
    double scale;
    bool has_begun;
} glyph_path;

static mm_point placed(const glyph_path *path, const FT_Vector *point)
{
    return mm_offset(path->origin, (mm_point){(double)point->x, (double)-point->y}, path->scale);
}

static int on_move(const FT_Vector *to, void *context)
{
    glyph_path *path = context;
    path->at = placed(path, to);
    (path->has_begun ? path->canvas->contour : path->canvas->move)(path->canvas, path->at);
    path->has_begun = true;
    return 0;
}

static int on_line(const FT_Vector *to, void *context)
{
    glyph_path *path = context;
    path->at = placed(path, to);
    path->canvas->line(path->canvas, path->at);
    return 0;
}

static int on_quadratic(const FT_Vector *control, const FT_Vector *to, void *context)
{
    glyph_path *path = context;
    const mm_point from = path->at;
    const mm_point middle = placed(path, control);
    path->at = placed(path, to);
    path->canvas->curve(path->canvas, mm_offset(from, mm_minus(middle, from), 2.0 / 3),
                        mm_offset(path->at, mm_minus(middle, path->at), 2.0 / 3), path->at);
    return 0;
}

static int on_cubic(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                    void *context)
{
    glyph_path *path = context;
    path->at = placed(path, to);
    path->canvas->curve(path->canvas, placed(path, first), placed(path, second), path->at);
    return 0;
}

FT_Error mm_draw_contours(FT_Outline *outline, mm_point origin, double scale, mm_canvas *canvas)
{
    static const FT_Outline_Funcs steps = {on_move, on_line, on_quadratic, on_cubic, 0, 0};
    /* Where the letters of two fonts overlap, they must not cancel out. */
    if (FT_Outline_Get_Orientation(outline) == FT_ORIENTATION_POSTSCRIPT)
        FT_Outline_Reverse(outline);
    return FT_Outline_Decompose(outline, &steps, &(glyph_path){canvas, origin, .scale = scale});
}
