#include "retouching.h"

#include "flattening.h"
#include "font.h"
#include "pieces.h"
#include "smooth_contours.h"
#include "tracing.h"

#include <stdlib.h>

/* In pixels. A blot has room for a disc of the core's radius, where two lines that meet do not. */
enum { EM = 320, MARGIN = 16, LINE = 9, CORE = 12, LEAST_CORE_AREA = 110, RIM = 4 };

typedef struct {
    mm_bitmap bitmap;
    mm_point origin;
    double pixel;
} sketch;

static sketch sketch_over(mm_box box, double em, mm_task *task)
{
    const double pixel = em / EM;
    box = mm_box_grow(box, MARGIN * pixel, MARGIN * pixel);
    return (sketch){mm_bitmap_new((int64_t)(mm_box_width(box) / pixel),
                                  (int64_t)(mm_box_height(box) / pixel), task),
                    box.low, pixel};
}

/* Frees the sketch. */
static bool trace(sketch *drawn, mm_figure *figure)
{
    mm_contours traced = {.count = 0};
    mm_trace_bitmap(&drawn->bitmap, (mm_tracing){4, MM_SUBPIXELS / 3, 10, {1, 1, {0, 0}}}, &traced);
    const double unit = drawn->pixel / MM_SUBPIXELS;
    figure->paths = mm_recording_begin(drawn->bitmap.task);
    mm_draw_smooth_contours(&traced, (mm_transform){{unit, unit}, drawn->origin},
                            &figure->paths.canvas);
    mm_figure_finish(figure);
    mm_contours_free(&traced);
    free(drawn->bitmap.bits);
    return mm_ok(drawn->bitmap.task);
}

bool mm_find_hollows(mm_figure *hollows, const mm_contours *glyph, double em, mm_task *task)
{
    const mm_bounds bounds = mm_contours_bounds(glyph, MM_EMPTY_BOUNDS);
    sketch blots = sketch_over(
        (mm_box){mm_in_font_units(bounds.low), mm_in_font_units(bounds.high)}, em, task);
    const double scale = MM_SUBPIXELS / blots.pixel;
    mm_bitmap_fill(
        &blots.bitmap, glyph,
        (mm_scaling){(int64_t)EM * MM_SUBPIXELS,
                     (int64_t)em * MM_GLYPH_FINENESS,
                     {mm_nearest(-scale * blots.origin.x), mm_nearest(-scale * blots.origin.y)}});
    mm_bitmap_shrink(&blots.bitmap, CORE);
    mm_keep_large_pieces(&blots.bitmap, LEAST_CORE_AREA, MM_NO_SHARE);
    mm_bitmap_grow(&blots.bitmap, CORE - LINE);
    return trace(&blots, hollows);
}

static mm_position pixel_at(const sketch *drawn, mm_point at)
{
    return (mm_position){(int64_t)((at.x - drawn->origin.x) / drawn->pixel),
                         (int64_t)((at.y - drawn->origin.y) / drawn->pixel)};
}

static void mark_edge(const mm_flattening *lines, mm_point from, mm_point to)
{
    sketch *drawn = lines->context;
    mm_bitmap_stroke(&drawn->bitmap, pixel_at(drawn, from), pixel_at(drawn, to), 1);
}

bool mm_find_rim(mm_figure *rim, const mm_figure *colors, double em, mm_task *task)
{
    sketch edges = sketch_over(colors->bounds, em, task);
    mm_flattening lines = mm_flattening_begin(mark_edge, &edges, 8 * edges.pixel);
    mm_recording_draw(&colors->paths, (mm_transform){{1, 1}, {0, 0}}, &lines.canvas);
    mm_flattening_end(&lines);
    mm_bitmap_grow(&edges.bitmap, RIM - 1);
    return trace(&edges, rim);
}
