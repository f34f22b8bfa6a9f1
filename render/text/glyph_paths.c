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

/* Where the letters of two fonts overlap, they must not cancel out. */
static void run_clockwise(FT_Outline *outline)
{
    if (FT_Outline_Get_Orientation(outline) == FT_ORIENTATION_POSTSCRIPT)
        FT_Outline_Reverse(outline);
}

FT_Error mm_draw_contours(FT_Outline *outline, mm_point origin, double scale, mm_canvas *canvas)
{
    static const FT_Outline_Funcs steps = {on_move, on_line, on_quadratic, on_cubic, 0, 0};
    run_clockwise(outline);
    return FT_Outline_Decompose(outline, &steps, &(glyph_path){canvas, origin, .scale = scale});
}

enum { CHORDS = 8 /* to a curve */ };

typedef struct {
    mm_contours *contours;
    mm_position at;
    mm_task *task;
} flat_path;

static mm_position position_of(const FT_Vector *point)
{
    return (mm_position){(int64_t)point->x, -(int64_t)point->y};
}

static int flatten_line(const FT_Vector *to, void *context)
{
    flat_path *path = context;
    path->at = position_of(to);
    mm_contours_add(path->contours, path->at, path->task);
    return 0;
}

static int flatten_move(const FT_Vector *to, void *context)
{
    const flat_path *path = context;
    mm_contours_close(path->contours, path->task);
    return flatten_line(to, context);
}

/* De Casteljau's method, for up to four points. */
static void flatten_curve(flat_path *path, const mm_position *points, size_t count)
{
    for (int64_t chord = 1; chord <= CHORDS; chord++) {
        mm_position between[4] = {{0, 0}};
        for (size_t i = 0; i < count; i++)
            between[i] = points[i];
        for (size_t left = count - 1; left > 0; left--)
            for (size_t i = 0; i < left; i++)
                between[i] =
                    mm_advance(between[i], mm_step(between[i], between[i + 1]), chord, CHORDS);
        mm_contours_add(path->contours, between[0], path->task);
    }
    path->at = points[count - 1];
}

static int flatten_quadratic(const FT_Vector *control, const FT_Vector *to, void *context)
{
    flat_path *path = context;
    flatten_curve(path, (mm_position[]){path->at, position_of(control), position_of(to)}, 3);
    return 0;
}

static int flatten_cubic(const FT_Vector *first, const FT_Vector *second, const FT_Vector *to,
                         void *context)
{
    flat_path *path = context;
    flatten_curve(
        path, (mm_position[]){path->at, position_of(first), position_of(second), position_of(to)},
        4);
    return 0;
}

FT_Error mm_flatten_outline(FT_Outline *outline, int fineness, mm_contours *contours, mm_task *task)
{
    static const FT_Outline_Funcs steps = {
        flatten_move, flatten_line, flatten_quadratic, flatten_cubic, 0, 0};
    run_clockwise(outline);
    const FT_Matrix finer = {fineness * 0x10000L, 0, 0, fineness * 0x10000L};
    FT_Outline_Transform(outline, &finer);
    return FT_Outline_Decompose(outline, &steps, &(flat_path){contours, {0, 0}, task});
}
