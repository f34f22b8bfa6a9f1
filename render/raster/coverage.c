/* Inside this file points are in samples, counted from the top of the picture so that a shape
 * covers the same samples whichever band it is drawn into. A sample is covered if its centre is. */
#include "coverage.h"

#include <stdlib.h>

/* In pixels: how far a flattened curve may stray. */
#define TOLERANCE 0.04

static mm_point to_samples(const mm_coverage *self, mm_point point)
{
    return (mm_point){point.x * self->scale, point.y * self->scale};
}

/* The first sample whose centre is at or past `position`, kept within `low` to `high`. */
static int64_t sample_at(double position, int64_t low, int64_t high)
{
    if (position <= (double)low)
        return low;
    return position >= (double)high ? high : (int64_t)(position + 0.4999999);
}

typedef struct {
    int64_t first, last;
} line_range;

static line_range claim_lines(mm_coverage *self, double top, double bottom)
{
    const line_range lines = {sample_at(top, self->top, self->top + self->lines),
                              sample_at(bottom, self->top, self->top + self->lines)};
    if (lines.first < lines.last) {
        self->first_drawn = MM_MIN(self->first_drawn, lines.first - self->top);
        self->last_drawn = MM_MAX(self->last_drawn, lines.last - self->top);
    }
    return lines;
}

static void fill_clipped(uint8_t *line, const uint8_t *clip, size_t first, size_t last)
{
    for (size_t byte = first / 8; byte * 8 < last; byte++) {
        const unsigned from_first = 0xffU >> (MM_MAX(first, byte * 8) - byte * 8);
        const unsigned to_last = 0xff00U >> MM_MIN(last - byte * 8, 8);
        line[byte] |= (uint8_t)(from_first & to_last & clip[byte]);
    }
}

static inline void fill_span(mm_coverage *self, int64_t line, double left, double right)
{
    const size_t first = (size_t)sample_at(left, 0, self->width);
    const size_t last = (size_t)sample_at(right, 0, self->width);
    const size_t offset = (size_t)(line - self->top) * self->stride;
    if (first >= last)
        return;
    if (self->clip)
        fill_clipped(self->bits + offset, self->clip + offset, first, last);
    else
        mm_fill_bits(self->bits + offset, first, last);
}

static void stroke_box(mm_coverage *self, mm_point a, mm_point b, double half)
{
    const line_range lines = claim_lines(self, MM_MIN(a.y, b.y) - half, MM_MAX(a.y, b.y) + half);
    for (int64_t line = lines.first; line < lines.last; line++)
        fill_span(self, line, MM_MIN(a.x, b.x) - half, MM_MAX(a.x, b.x) + half);
}

/* Where a capsule's outline crosses height y on one side (-1 left, 1 right). `a` is its upper
 * end; `edge` leads from the axis to the straight part of that side. */
static inline double capsule_side(mm_point a, mm_point b, mm_point edge, double slope, double half,
                                  double y, double side)
{
    const double from_top = y - (a.y + side * edge.y);
    if (from_top > 0 && from_top < b.y - a.y)
        return a.x + side * edge.x + from_top * slope;
    const mm_point end = from_top <= 0 ? a : b;
    return end.x + side * sqrt(MM_MAX(half * half - (y - end.y) * (y - end.y), 0));
}

static void stroke_capsule(mm_coverage *self, mm_point from, mm_point to, double half)
{
    const mm_point a = from.y <= to.y ? from : to;
    const mm_point b = from.y <= to.y ? to : from;
    const line_range lines = claim_lines(self, a.y - half, b.y + half);
    if (lines.first >= lines.last)
        return;
    const double length = MM_MAX(mm_distance(a, b), 1e-9);
    const mm_point edge = {half * (b.y - a.y) / length, -half * (b.x - a.x) / length};
    const double slope = b.y > a.y ? (b.x - a.x) / (b.y - a.y) : 0;
    for (int64_t line = lines.first; line < lines.last; line++) {
        const double y = (double)line + 0.5;
        fill_span(self, line, capsule_side(a, b, edge, slope, half, y, -1),
                  capsule_side(a, b, edge, slope, half, y, 1));
    }
}

static void add_edge(mm_coverage *self, mm_point from, mm_point to)
{
    if (from.y == to.y || MM_MAX(from.y, to.y) < (double)self->top ||
        MM_MIN(from.y, to.y) > (double)(self->top + self->lines))
        return;
    mm_shape_edge *edges =
        mm_grow(self->task, self->edges, &self->edge_capacity, self->edge_count + 1, sizeof *edges);
    if (!edges)
        return;
    edges[self->edge_count++] = (mm_shape_edge){from, to};
    self->edges = edges;
}

/* Lists where the shape's edges cross height y, in rising order. */
static size_t find_crossings(mm_coverage *self, double y)
{
    size_t count = 0;
    for (const mm_shape_edge *edge = self->edges; edge < self->edges + self->edge_count; edge++) {
        const mm_point a = edge->from;
        const mm_point b = edge->to;
        if ((a.y <= y) == (b.y <= y))
            continue;
        const double x = a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
        size_t place = count++;
        for (; place > 0 && self->crossings[place - 1].x > x; place--)
            self->crossings[place] = self->crossings[place - 1];
        self->crossings[place] = (mm_crossing){x, a.y < b.y ? 1 : -1};
    }
    return count;
}

static void fill_edges(mm_coverage *self)
{
    double top = INFINITY;
    double bottom = -INFINITY;
    for (const mm_shape_edge *edge = self->edges; edge < self->edges + self->edge_count; edge++) {
        top = fmin(top, MM_MIN(edge->from.y, edge->to.y));
        bottom = fmax(bottom, MM_MAX(edge->from.y, edge->to.y));
    }
    const line_range lines = claim_lines(self, top, bottom);
    for (int64_t line = lines.first; line < lines.last; line++) {
        const size_t count = find_crossings(self, (double)line + 0.5);
        int winding = 0;
        for (size_t i = 0; i + 1 < count; i++) {
            winding += self->crossings[i].winding;
            if (winding)
                fill_span(self, line, self->crossings[i].x, self->crossings[i + 1].x);
        }
    }
}

static void close_contour(mm_coverage *self)
{
    if (!mm_strokes(self->pen.tip))
        add_edge(self, self->at, self->contour_start);
    self->contour_start = self->at; /* so that closing it again adds nothing */
}

static void fill_shape(mm_coverage *self)
{
    close_contour(self);
    if (self->edge_count == 0)
        return;
    mm_crossing *crossings = mm_grow(self->task, self->crossings, &self->crossing_capacity,
                                     self->edge_count, sizeof *crossings);
    if (crossings) {
        self->crossings = crossings;
        fill_edges(self);
    }
    self->edge_count = 0;
}

static void advance(mm_coverage *self, mm_point to)
{
    const double half = self->pen.width * self->scale / 2;
    if (self->pen.tip == MM_SQUARE_TIP)
        stroke_box(self, self->at, to, half);
    else if (self->pen.tip == MM_ROUND_TIP)
        stroke_capsule(self, self->at, to, half);
    else
        add_edge(self, self->at, to);
    self->at = to;
}

/* How many chords keep within the tolerance of a curve that strays `bulge` from one chord. */
static int chords_for(const mm_coverage *self, double bulge)
{
    return (int)MM_CLAMP(ceil(sqrt(bulge / (TOLERANCE * self->scale))), 1, 1e5);
}

static void on_move(mm_canvas *canvas, mm_point to)
{
    mm_coverage *self = (mm_coverage *)canvas;
    if (!mm_strokes(self->pen.tip))
        fill_shape(self);
    self->contour_start = self->at = to_samples(self, to);
}

static void on_contour(mm_canvas *canvas, mm_point to)
{
    mm_coverage *self = (mm_coverage *)canvas;
    close_contour(self);
    self->contour_start = self->at = to_samples(self, to);
}

static void on_line(mm_canvas *canvas, mm_point to)
{
    mm_coverage *self = (mm_coverage *)canvas;
    advance(self, to_samples(self, to));
}

/* Chords end at fixed angles from the top of the circle, so they do not depend on where a band
 * happened to cut the arc. */
static void on_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    mm_coverage *self = (mm_coverage *)canvas;
    center = to_samples(self, center);
    to = to_samples(self, to);
    const double radius = mm_distance(center, to);
    const mm_point top = {center.x, center.y - radius};
    const double step = MM_PI / 2 / chords_for(self, radius * MM_PI * MM_PI / 32);
    const double first = mm_angle_between(center, top, self->at) / step;
    const double last = first + mm_angle_between(center, self->at, to) / step;
    const int direction = last > first ? 1 : -1;
    for (int corner = (int)(direction > 0 ? floor(first) : ceil(first)) + direction;
         (last - corner) * direction > 0; corner += direction)
        advance(self, mm_turn_about(center, top, corner * step));
    advance(self, to);
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    mm_coverage *self = (mm_coverage *)canvas;
    const mm_point p[] = {self->at, to_samples(self, first), to_samples(self, second),
                          to_samples(self, to)};
    const int chords = chords_for(self, 1.5 * fmax(mm_distance(p[1], mm_between(p[0], p[2], 0.5)),
                                                   mm_distance(p[2], mm_between(p[1], p[3], 0.5))));
    for (int chord = 1; chord <= chords; chord++)
        advance(self, mm_curve_point(p, (double)chord / chords));
}

static void set_clip(mm_coverage *self, uint8_t *clip)
{
    if (self->clip != self->outer_clip)
        free(self->clip);
    self->clip = clip;
}

static void finish_pen(mm_coverage *self)
{
    fill_shape(self);
    if (self->set_aside) {
        set_clip(self, self->bits);
        self->bits = self->set_aside;
        self->set_aside = NULL;
    } else if (self->first_drawn < self->last_drawn) {
        self->spend(self);
    }
    self->first_drawn = INT64_MAX;
    self->last_drawn = 0;
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    mm_coverage *self = (mm_coverage *)canvas;
    finish_pen(self);
    self->pen = pen;
    uint8_t *plane =
        pen.tip == MM_CLIP ? mm_alloc(self->task, (size_t)self->lines, self->stride) : NULL;
    if (plane) {
        self->set_aside = self->bits;
        self->bits = plane;
    }
}

static void on_image(mm_canvas *canvas, const mm_image *image, mm_box box)
{
    mm_coverage *self = (mm_coverage *)canvas;
    on_pen(canvas, (mm_pen){.tip = MM_FILL});
    self->image = image;
    self->image_box = box;
    mm_draw_box(canvas, box);
    finish_pen(self);
    self->image = NULL;
}

static void on_group(mm_canvas *canvas, const char *name)
{
    mm_coverage *self = (mm_coverage *)canvas;
    finish_pen(self);
    if (!name)
        set_clip(self, self->outer_clip);
    self->outer_clip = name ? self->clip : NULL;
}

void mm_coverage_finish(mm_coverage *coverage)
{
    finish_pen(coverage);
    set_clip(coverage, NULL);
    free(coverage->outer_clip);
    coverage->outer_clip = NULL;
}

void mm_coverage_init(mm_coverage *coverage)
{
    coverage->canvas = (mm_canvas){.group = on_group,
                                   .pen = on_pen,
                                   .move = on_move,
                                   .contour = on_contour,
                                   .line = on_line,
                                   .arc = on_arc,
                                   .curve = on_curve,
                                   .image = on_image};
}

void mm_coverage_free(mm_coverage *coverage)
{
    free(coverage->bits);
    free(coverage->edges);
    free(coverage->crossings);
}
