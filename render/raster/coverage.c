#include "coverage.h"

#include "strokes.h"

#include <stdlib.h>

/* In pixels: how far a flattened curve may stray. */
#define TOLERANCE 0.04

static mm_point to_samples(const mm_coverage *self, mm_point point)
{
    return (mm_point){point.x * self->scale, point.y * self->scale};
}

static void close_contour(mm_coverage *self)
{
    if (!mm_strokes(self->pen.tip))
        mm_shape_add_edge(&self->shape, &self->samples, self->at, self->contour_start, self->task);
    self->contour_start = self->at; /* so that closing it again adds nothing */
}

static void fill_shape(mm_coverage *self)
{
    close_contour(self);
    mm_shape_fill(&self->shape, &self->samples);
}

static void advance(mm_coverage *self, mm_point to)
{
    const double half = self->pen.width * self->scale / 2;
    if (self->pen.tip == MM_SQUARE_TIP)
        mm_stroke_box(&self->samples, self->at, to, half);
    else if (self->pen.tip == MM_ROUND_TIP)
        mm_stamp_capsule(&self->stamps, &self->samples, self->at, to, half, self->task);
    else
        mm_shape_add_edge(&self->shape, &self->samples, self->at, to, self->task);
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

enum { MOST_RIBBON_CHORDS = 48, LEAST_RIBBON_WIDTH = 12 /* px */ };

static mm_point heading_at(const mm_point p[4], double t)
{
    const double nudge = 1e-3;
    return mm_heading(mm_curve_point(p, t - nudge), mm_curve_point(p, t + nudge));
}

/* A broad stroke along a curve is one shape between its two sides, where a capsule for each chord
 * would cover the same samples many times. False if the curve is too tight for a side to follow. */
static bool stroke_as_ribbon(mm_coverage *self, const mm_point p[4], int chords)
{
    if (chords <= 3 || chords > MOST_RIBBON_CHORDS)
        return false;
    const double half = self->pen.width * self->scale / 2;
    mm_point sides[2][MOST_RIBBON_CHORDS + 1];
    for (int i = 0; i <= chords; i++) {
        const mm_point heading = heading_at(p, (double)i / chords);
        for (int side = 0; side < 2; side++) {
            sides[side][i] = mm_offset(mm_curve_point(p, (double)i / chords), mm_right_of(heading),
                                       side ? half : -half);
            const mm_point step = i ? mm_minus(sides[side][i], sides[side][i - 1]) : heading;
            if (!(step.x * heading.x + step.y * heading.y > 0))
                return false;
        }
    }
    for (int i = 0; i < chords; i++) {
        mm_shape_add_edge(&self->shape, &self->samples, sides[0][i], sides[0][i + 1], self->task);
        mm_shape_add_edge(&self->shape, &self->samples, sides[1][i + 1], sides[1][i], self->task);
    }
    mm_shape_add_edge(&self->shape, &self->samples, sides[0][chords], sides[1][chords], self->task);
    mm_shape_add_edge(&self->shape, &self->samples, sides[1][0], sides[0][0], self->task);
    mm_shape_fill(&self->shape, &self->samples);
    advance(self, self->at);
    self->at = p[3];
    advance(self, self->at);
    return true;
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    mm_coverage *self = (mm_coverage *)canvas;
    const mm_point p[] = {self->at, to_samples(self, first), to_samples(self, second),
                          to_samples(self, to)};
    const int chords = chords_for(self, 1.5 * fmax(mm_distance(p[1], mm_between(p[0], p[2], 0.5)),
                                                   mm_distance(p[2], mm_between(p[1], p[3], 0.5))));
    if (self->pen.tip == MM_ROUND_TIP && self->pen.width >= LEAST_RIBBON_WIDTH &&
        stroke_as_ribbon(self, p, chords + chords / 2))
        return;
    for (int chord = 1; chord <= chords; chord++)
        advance(self, mm_curve_point(p, (double)chord / chords));
}

static void set_clip(mm_coverage *self, uint8_t *clip)
{
    if (self->samples.clip != self->outer_clip)
        free(self->samples.clip);
    self->samples.clip = clip;
}

static void finish_pen(mm_coverage *self)
{
    fill_shape(self);
    if (self->set_aside) {
        set_clip(self, self->samples.bits);
        self->samples.bits = self->set_aside;
        self->set_aside = NULL;
    } else if (self->samples.is_drawn) {
        self->spend(self);
    }
    self->samples.is_drawn = false;
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    mm_coverage *self = (mm_coverage *)canvas;
    finish_pen(self);
    self->pen = pen;
    uint8_t *plane = pen.tip == MM_CLIP
                         ? mm_alloc(self->task, (size_t)self->samples.lines, self->samples.stride)
                         : NULL;
    if (plane) {
        self->set_aside = self->samples.bits;
        self->samples.bits = plane;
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
    self->outer_clip = name ? self->samples.clip : NULL;
}

void mm_coverage_finish(mm_coverage *coverage)
{
    finish_pen(coverage);
    set_clip(coverage, NULL);
    free(coverage->outer_clip);
    coverage->outer_clip = NULL;
}

bool mm_coverage_init(mm_coverage *coverage, size_t width, size_t rows, int scale, mm_task *task)
{
    *coverage = (mm_coverage){.scale = scale, .task = task};
    coverage->canvas = (mm_canvas){.group = on_group,
                                   .pen = on_pen,
                                   .move = on_move,
                                   .contour = on_contour,
                                   .line = on_line,
                                   .arc = on_arc,
                                   .curve = on_curve,
                                   .image = on_image};
    return mm_samples_init(&coverage->samples, width * (size_t)scale, rows * (size_t)scale, task);
}

void mm_coverage_free(mm_coverage *coverage)
{
    mm_samples_free(&coverage->samples);
    free(coverage->shape.edges);
    free(coverage->stamps.words);
}
