/* Between two corners, the steps are grouped in the way that takes the fewest numbers to write: a
 * shortest path, in which any steps that one curve fits are an edge. */
#include "simplifying.h"

#define CORNER_COSINE 0.75 /* of a turn of about 40 degrees */
#define TOUCHING 1e-9

enum {
    MOST_MERGED = (MM_MOST_FITTED_POINTS - 1) / MM_SAMPLES_A_STEP,
    MOST_MISFITS = 2,          /* in a row, before longer groups are given up */
    SHORTEST_KEPT_STRAIGHT = 6 /* in tolerances */
};

/* The best way found to the end of a step. */
typedef struct {
    mm_curve_fit last;
    size_t from;
    unsigned cost;
} choice;

/* By degree: the numbers, doubled, and one for the command. */
static const unsigned costs[] = {13, 5, 9, 13};

/* The eye finds the least bow in a line that should be level or upright. */
static bool must_stay_straight(const mm_curve_fit *step, double tolerance)
{
    const mm_point run = mm_minus(step->points[3], step->points[0]);
    return step->degree == 1 && MM_MIN(fabs(run.x), fabs(run.y)) < 1e-6 &&
           fabs(run.x + run.y) > SHORTEST_KEPT_STRAIGHT * tolerance;
}

static mm_curve_fit fit_steps(const mm_simplifying *self, size_t first, size_t end)
{
    const mm_trace trace = {self->samples + first * MM_SAMPLES_A_STEP,
                            (end - first) * MM_SAMPLES_A_STEP + 1, self->steps[first].leaves,
                            self->steps[end - 1].meets};
    const mm_curve_fit fit = mm_fit_curve(&trace, self->tolerance);
    for (size_t i = first; i < end && fit.degree > 1; i++)
        if (must_stay_straight(&self->steps[i].curve, self->tolerance))
            return (mm_curve_fit){.degree = 0};
    return fit;
}

static choice choose(const mm_simplifying *self, const choice *choices, size_t end)
{
    const mm_curve_fit own = self->steps[end - 1].curve;
    choice best = {own, end - 1, choices[end - 1].cost + costs[own.degree]};
    for (size_t count = 1, misfits = 0; count <= MM_MIN(end, MOST_MERGED) && misfits < MOST_MISFITS;
         count++) {
        const size_t first = end - count;
        if (choices[first].cost + costs[1] >= best.cost)
            continue;
        const mm_curve_fit fit = fit_steps(self, first, end);
        misfits = fit.degree || count == 1 ? 0 : misfits + 1;
        if (fit.degree && choices[first].cost + costs[fit.degree] < best.cost)
            best = (choice){fit, first, choices[first].cost + costs[fit.degree]};
    }
    return best;
}

static void pass_step(mm_canvas *canvas, const mm_curve_fit *step)
{
    if (step->degree == 0)
        canvas->arc(canvas, step->points[1], step->points[3]);
    else if (step->degree == 1)
        canvas->line(canvas, step->points[3]);
    else
        canvas->curve(canvas, step->points[1], step->points[2], step->points[3]);
}

static mm_point pen_place(const mm_simplifying *self)
{
    return self->samples[self->count * MM_SAMPLES_A_STEP];
}

static mm_canvas *pass_all(mm_simplifying *self)
{
    choice choices[MM_MOST_SIMPLIFIED_STEPS + 1];
    choices[0].cost = 0;
    for (size_t end = 1; end <= self->count; end++)
        choices[end] = choose(self, choices, end);
    size_t ends[MM_MOST_SIMPLIFIED_STEPS];
    size_t count = 0;
    for (size_t end = self->count; end > 0; end = choices[end].from)
        ends[count++] = end;
    while (count > 0)
        pass_step(self->to, &choices[ends[--count]].last);
    self->samples[0] = pen_place(self);
    self->count = 0;
    return self->to;
}

/* Returns where its samples go. */
static mm_point *hold(mm_simplifying *self, mm_held_step step)
{
    if (self->count > 0) {
        const mm_point meets = self->steps[self->count - 1].meets;
        if (self->count == MM_MOST_SIMPLIFIED_STEPS ||
            -meets.x * step.leaves.x - meets.y * step.leaves.y < CORNER_COSINE)
            pass_all(self);
    }
    self->steps[self->count] = step;
    return self->samples + self->count++ * MM_SAMPLES_A_STEP + 1;
}

/* Towards the first of three points that is somewhere else; or nought. */
static mm_point heading(mm_point from, mm_point first, mm_point second, mm_point third)
{
    const mm_point others[] = {first, second, third};
    for (size_t i = 0; i < MM_COUNT(others); i++)
        if (mm_distance(from, others[i]) > TOUCHING)
            return mm_heading(from, others[i]);
    return (mm_point){0, 0};
}

static void hold_curve(mm_simplifying *self, mm_curve_fit curve)
{
    const mm_point *p = curve.points;
    /* A stroke that is only this is a dot. */
    if (self->count > 0 && curve.degree == 1 && mm_distance(p[0], p[3]) <= TOUCHING)
        return;
    mm_point *samples = hold(self, (mm_held_step){curve, heading(p[0], p[1], p[2], p[3]),
                                                  heading(p[3], p[2], p[1], p[0])});
    for (int i = 1; i < MM_SAMPLES_A_STEP; i++)
        *samples++ = mm_curve_point(p, (double)i / MM_SAMPLES_A_STEP);
    *samples = p[3];
}

static void on_line(mm_canvas *canvas, mm_point to)
{
    mm_simplifying *self = (mm_simplifying *)canvas;
    const mm_point from = pen_place(self);
    hold_curve(self,
               (mm_curve_fit){
                   1, {from, mm_between(from, to, 1.0 / 3), mm_between(to, from, 1.0 / 3), to}});
}

static void on_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    mm_simplifying *self = (mm_simplifying *)canvas;
    hold_curve(self, (mm_curve_fit){3, {pen_place(self), first, second, to}});
}

static void on_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    mm_simplifying *self = (mm_simplifying *)canvas;
    const mm_point from = pen_place(self);
    const double angle = mm_angle_between(center, from, to);
    const mm_point leaves = mm_right_of(heading(center, from, from, from));
    const mm_point arrives = mm_right_of(heading(center, to, to, to));
    const double sense = copysign(1, angle);
    mm_point *samples = hold(self, (mm_held_step){{0, {from, center, center, to}},
                                                  {sense * leaves.x, sense * leaves.y},
                                                  {-sense * arrives.x, -sense * arrives.y}});
    for (int i = 1; i < MM_SAMPLES_A_STEP; i++)
        *samples++ = mm_turn_about(center, from, angle * i / MM_SAMPLES_A_STEP);
    *samples = to;
}

static void on_move(mm_canvas *canvas, mm_point to)
{
    mm_simplifying *self = (mm_simplifying *)canvas;
    mm_canvas *target = pass_all(self);
    target->move(target, to);
    self->samples[0] = to;
}

static void on_contour(mm_canvas *canvas, mm_point to)
{
    mm_simplifying *self = (mm_simplifying *)canvas;
    mm_canvas *target = pass_all(self);
    target->contour(target, to);
    self->samples[0] = to;
}

static void on_pen(mm_canvas *canvas, mm_pen pen)
{
    mm_canvas *target = pass_all((mm_simplifying *)canvas);
    target->pen(target, pen);
}

static void on_group(mm_canvas *canvas, const char *name)
{
    mm_canvas *target = pass_all((mm_simplifying *)canvas);
    target->group(target, name);
}

static void on_image(mm_canvas *canvas, const mm_image *image, mm_box box)
{
    mm_canvas *target = pass_all((mm_simplifying *)canvas);
    target->image(target, image, box);
}

mm_simplifying mm_simplifying_begin(mm_canvas *to, double tolerance)
{
    return (mm_simplifying){.canvas = {on_group, on_pen, on_move, on_contour, on_line, on_arc,
                                       on_curve, on_image, NULL},
                            .to = to,
                            .tolerance = tolerance};
}
