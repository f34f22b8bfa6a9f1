#include "strokes.h"

enum { LINES_AT_ONCE = 64, LANES = 4 };

void mm_stroke_box(mm_samples *samples, mm_point from, mm_point to, double half_width)
{
    const mm_box box = mm_stroke_bounds(from, to, half_width);
    mm_fill_between(samples, mm_claim_box(samples, box), (mm_slant){.x = box.low.x},
                    (mm_slant){.x = box.high.x});
}

/* A capsule as seen from one end, with depth running towards the other. Distances from there are
 * small enough for floats, of which a processor takes several at once. */
typedef struct {
    float half;
    float across, depth; /* to the other end */
    float slope;
    float edge_x, edge_depth; /* from the axis to the straight part of the right side */
    float shift;              /* from the origin, a whole sample, to the end; less half a sample */
    float least, most;        /* the band's width, from the origin */
} capsule;

/* The first sample past the outline on one side (-1 left, 1 right). It has no branches, so that
 * loops of it are vectorised. */
static inline int32_t side_at(capsule shape, float depth, float side)
{
    const float along = depth - side * shape.edge_depth;
    const float from_end = depth - (along > 0 ? shape.depth : 0);
    const float square = shape.half * shape.half - from_end * from_end;
    const float on_tip = (along > 0 ? shape.across : 0) + side * sqrtf(square > 0 ? square : 0);
    const float on_side = side * shape.edge_x + along * shape.slope;
    const bool is_beside = (along > 0) & (along < shape.depth);
    float x = (is_beside ? on_side : on_tip) + shape.shift;
    x = x > shape.least ? x : shape.least;
    x = x < shape.most ? x : shape.most;
    const int32_t whole = (int32_t)x;
    return whole + ((float)whole < x);
}

/* `down` is 1 from the upper end, and -1 from the lower. */
static void fill_tip(mm_samples *samples, mm_lines lines, capsule shape, mm_point end, float down)
{
    const int32_t width = (int32_t)samples->width;
    const int32_t origin = (int32_t)mm_sample_at(end.x, 0, width);
    shape.shift = (float)(end.x - origin - 0.5);
    shape.least = (float)-origin;
    shape.most = (float)(width - origin);
    const int64_t end_line = (int64_t)end.y;
    const float within_line = (float)(end.y - (double)end_line - 0.5);
    for (int64_t line = lines.first; line < lines.last; line += LINES_AT_ONCE) {
        const int32_t count = (int32_t)MM_MIN(lines.last - line, LINES_AT_ONCE);
        const int32_t below = (int32_t)(line - end_line);
        int32_t firsts[LINES_AT_ONCE];
        int32_t lasts[LINES_AT_ONCE];
        for (int32_t i = 0; i < (count + LANES - 1) / LANES * LANES; i++) {
            const float depth = down * ((float)(below + i) - within_line);
            firsts[i] = origin + side_at(shape, depth, -1);
            lasts[i] = origin + side_at(shape, depth, 1);
        }
        mm_fill_spans(samples, (mm_lines){line, line + count}, firsts, lasts);
    }
}

void mm_stroke_capsule(mm_samples *samples, mm_point from, mm_point to, double half_width)
{
    const mm_lines lines = mm_claim_box(samples, mm_stroke_bounds(from, to, half_width));
    if (lines.first >= lines.last)
        return;
    const mm_point upper = from.y <= to.y ? from : to;
    const mm_point lower = from.y <= to.y ? to : from;
    const mm_point axis = mm_minus(lower, upper);
    const double scale = half_width / MM_MAX(mm_distance(upper, lower), 1e-9);
    const mm_point edge = {axis.y * scale, -axis.x * scale};
    const double slope = axis.y > 1e-6 ? axis.x / axis.y : 0;
    capsule shape = {(float)half_width, (float)axis.x, (float)axis.y,
                     (float)slope,      (float)edge.x, .edge_depth = (float)edge.y};
    /* Between the tips, both sides are straight. */
    const mm_lines shaft = {mm_sample_at(upper.y + fabs(edge.y), lines.first, lines.last),
                            mm_sample_at(lower.y - fabs(edge.y), lines.first, lines.last)};
    if (shaft.last - shaft.first < LANES) {
        fill_tip(samples, lines, shape, upper, 1);
        return;
    }
    fill_tip(samples, (mm_lines){lines.first, shaft.first}, shape, upper, 1);
    mm_fill_between(samples, shaft, (mm_slant){upper.x - edge.x, upper.y - edge.y, slope},
                    (mm_slant){upper.x + edge.x, upper.y + edge.y, slope});
    shape.across = -shape.across;
    shape.slope = -shape.slope;
    shape.edge_depth = -shape.edge_depth;
    fill_tip(samples, (mm_lines){shaft.last, lines.last}, shape, lower, -1);
}
