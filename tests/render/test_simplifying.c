/* Fewer steps, along the same line. */
#include "simplifying.h"
#include "support/support.h"

enum { MOST_POINTS = 20000, FINE = 64 /* points to a step */ };

typedef struct {
    mm_canvas canvas;
    size_t steps, count;
    mm_point points[MOST_POINTS];
} recording;

static void record_move(mm_canvas *canvas, mm_point to)
{
    recording *self = (recording *)canvas;
    self->points[self->count++] = to;
}

static void record_curve(mm_canvas *canvas, mm_point first, mm_point second, mm_point to)
{
    recording *self = (recording *)canvas;
    const mm_point curve[] = {self->points[self->count - 1], first, second, to};
    assert_true(self->count + FINE < MOST_POINTS);
    for (int i = 1; i <= FINE; i++)
        record_move(canvas, mm_curve_point(curve, (double)i / FINE));
    self->steps++;
}

static void record_line(mm_canvas *canvas, mm_point to)
{
    const recording *self = (recording *)canvas;
    record_curve(canvas, self->points[self->count - 1], to, to);
}

static void record_arc(mm_canvas *canvas, mm_point center, mm_point to)
{
    recording *self = (recording *)canvas;
    const mm_point from = self->points[self->count - 1];
    for (int i = 1; i <= FINE; i++)
        record_move(canvas,
                    mm_turn_about(center, from, mm_angle_between(center, from, to) * i / FINE));
    self->steps++;
}

static void ignore_group(mm_canvas *canvas, const char *name)
{
    (void)canvas, (void)name;
}

static double distance_to(const recording *line, mm_point point)
{
    double least = mm_distance(line->points[0], point);
    for (size_t i = 1; i < line->count; i++) {
        const mm_point from = line->points[i - 1];
        const mm_point step = mm_minus(line->points[i], from);
        const double share = ((point.x - from.x) * step.x + (point.y - from.y) * step.y) /
                             fmax(step.x * step.x + step.y * step.y, 1e-18);
        least = fmin(least, mm_distance(point, mm_offset(from, step, MM_CLAMP(share, 0, 1))));
    }
    return least;
}

static double farthest(const recording *from, const recording *to)
{
    double most = 0;
    for (size_t i = 0; i < from->count; i += 8)
        most = fmax(most, distance_to(to, from->points[i]));
    return most;
}

/* Returns how many steps are left. The tolerance is 1, and holds at the points that are sampled. */
static size_t simplify(void (*draw)(mm_canvas *), double most_error)
{
    static recording given, kept;
    const mm_canvas recorder = {.group = ignore_group,
                                .move = record_move,
                                .line = record_line,
                                .arc = record_arc,
                                .curve = record_curve};
    given = kept = (recording){recorder};
    draw(&given.canvas);
    mm_simplifying simplifying = mm_simplifying_begin(&kept.canvas, 1);
    draw(&simplifying.canvas);
    simplifying.canvas.group(&simplifying.canvas, NULL);
    const double error = fmax(farthest(&given, &kept), farthest(&kept, &given));
    CHECK(error <= most_error, "%g", error);
    assert_true(mm_distance(given.points[given.count - 1], kept.points[kept.count - 1]) < 1e-9);
    return kept.steps;
}

static void draw_corner(mm_canvas *canvas)
{
    canvas->move(canvas, (mm_point){0, 0});
    for (int i = 1; i <= 20; i++)
        canvas->line(canvas, (mm_point){10 * MM_MIN(i, 10), 10 * MM_MAX(i - 10, 0)});
}

static void draw_there_and_back(mm_canvas *canvas)
{
    canvas->move(canvas, (mm_point){0, 0});
    canvas->line(canvas, (mm_point){50, 0});
    canvas->line(canvas, (mm_point){20, 0});
}

static void draw_dot(mm_canvas *canvas)
{
    canvas->move(canvas, (mm_point){5, 5});
    canvas->line(canvas, (mm_point){5, 5});
}

TEST(straight_steps_become_one_and_corners_and_dots_stay)
{
    assert_int_equal(simplify(draw_corner, 1e-9), 2);
    assert_int_equal(simplify(draw_there_and_back, 1e-9), 2);
    assert_int_equal(simplify(draw_dot, 0), 1);
}

/* One curve would pass near enough to both. */
static void draw_bend(mm_canvas *canvas)
{
    canvas->move(canvas, (mm_point){0, 0});
    canvas->line(canvas, (mm_point){12, 0});
    canvas->arc(canvas, (mm_point){12, 32}, (mm_point){44, 32});
}

TEST(a_level_line_is_not_bowed_into_the_curve_that_follows_it)
{
    assert_int_equal(simplify(draw_bend, 1), 2);
}

/* More steps than are held at once. */
static void draw_wave(mm_canvas *canvas)
{
    canvas->move(canvas, (mm_point){0, 0});
    for (int i = 1; i <= 300; i++)
        canvas->line(canvas, (mm_point){4 * i, 60 * sin(i / 12.0)});
}

static void draw_circle(mm_canvas *canvas)
{
    const mm_point center = {0, 0}, first = {80, 0};
    canvas->move(canvas, first);
    for (int i = 1; i <= 24; i++)
        canvas->arc(canvas, center, mm_turn_about(center, first, i * MM_PI / 12));
}

TEST(smooth_steps_become_a_few_curves_that_pass_near_them)
{
    assert_in_range(simplify(draw_wave, 1.05), 4, 20);
    assert_in_range(simplify(draw_circle, 1.05), 2, 6);
}

RUN_TESTS(CASE(straight_steps_become_one_and_corners_and_dots_stay),
          CASE(a_level_line_is_not_bowed_into_the_curve_that_follows_it),
          CASE(smooth_steps_become_a_few_curves_that_pass_near_them))
