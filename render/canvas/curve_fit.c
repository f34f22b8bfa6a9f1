/* After Schneider, "An algorithm for automatically fitting digitized curves" (1990): least squares
 * for the handles' lengths, in turn with Newton's method for where each point lies on the curve. */
#include "curve_fit.h"

#include "task.h"

enum { ROUNDS = 8 };

typedef struct {
    const mm_trace *trace;
    double length;
    double shares[MM_MOST_FITTED_POINTS]; /* the curve's parameter at each point */
} fitting;

static double dot(mm_point a, mm_point b)
{
    return a.x * b.x + a.y * b.y;
}

static bool is_straight(const mm_trace *trace, double tolerance)
{
    const mm_point first = trace->points[0];
    const mm_point chord = mm_minus(trace->points[trace->count - 1], first);
    for (size_t i = 1; i + 1 < trace->count; i++) {
        const double share =
            dot(mm_minus(trace->points[i], first), chord) / MM_MAX(dot(chord, chord), 1e-12);
        if (mm_distance(trace->points[i], mm_offset(first, chord, MM_CLAMP(share, 0, 1))) >
            tolerance)
            return false;
    }
    return true;
}

static void share_by_length(fitting *work)
{
    const mm_trace *trace = work->trace;
    work->length = work->shares[0] = 0;
    for (size_t i = 1; i < trace->count; i++) {
        work->length += mm_distance(trace->points[i - 1], trace->points[i]);
        work->shares[i] = work->length;
    }
    for (size_t i = 1; i < trace->count; i++)
        work->shares[i] /= work->length;
}

static mm_point velocity(const mm_point p[4], double t)
{
    const mm_point middle = mm_minus(p[2], p[1]);
    return mm_offset((mm_point){0, 0},
                     mm_between(mm_between(mm_minus(p[1], p[0]), middle, t),
                                mm_between(middle, mm_minus(p[3], p[2]), t), t),
                     3);
}

/* Moves each point's share towards its nearest place on the curve, and gives the largest miss. */
static double project(fitting *work, const mm_point curve[4])
{
    double most = 0;
    for (size_t i = 1; i + 1 < work->trace->count; i++) {
        const mm_point point = work->trace->points[i];
        const mm_point along = velocity(curve, work->shares[i]);
        const double share =
            work->shares[i] + dot(mm_minus(point, mm_curve_point(curve, work->shares[i])), along) /
                                  MM_MAX(dot(along, along), 1e-12);
        work->shares[i] = MM_CLAMP(share, work->shares[i - 1], 1);
        const mm_point miss = mm_minus(point, mm_curve_point(curve, work->shares[i]));
        most = MM_MAX(most, dot(miss, miss));
    }
    return sqrt(most);
}

/* The handles' lengths for a quadratic, whose one control point is where the two directions cross.
 */
static mm_point quadratic_handles(const mm_trace *trace)
{
    const mm_point chord = mm_minus(trace->points[trace->count - 1], trace->points[0]);
    const double sine = dot(trace->leaves, mm_right_of(trace->meets));
    if (fabs(sine) < 1e-9)
        return (mm_point){0, 0};
    return (mm_point){2.0 / 3 * dot(chord, mm_right_of(trace->meets)) / sine,
                      2.0 / 3 * dot(chord, mm_right_of(trace->leaves)) / sine};
}

static mm_point best_handles(const fitting *work)
{
    const mm_trace *trace = work->trace;
    double firsts = 0, both = 0, seconds = 0;
    mm_point pull = {0, 0};
    for (size_t i = 1; i + 1 < trace->count; i++) {
        const double t = work->shares[i];
        const double first = 3 * t * (1 - t) * (1 - t);
        const double second = 3 * t * t * (1 - t);
        const mm_point miss =
            mm_minus(trace->points[i], mm_between(trace->points[0], trace->points[trace->count - 1],
                                                  second + t * t * t));
        firsts += first * first;
        both += first * second * dot(trace->leaves, trace->meets);
        seconds += second * second;
        pull.x += first * dot(trace->leaves, miss);
        pull.y += second * dot(trace->meets, miss);
    }
    const double determinant = firsts * seconds - both * both;
    if (determinant < 1e-12)
        return (mm_point){0, 0};
    return (mm_point){(pull.x * seconds - pull.y * both) / determinant,
                      (pull.y * firsts - pull.x * both) / determinant};
}

static mm_curve_fit fit_degree(const mm_trace *trace, unsigned degree, double tolerance)
{
    fitting work;
    work.trace = trace;
    share_by_length(&work);
    const mm_point first = trace->points[0];
    const mm_point last = trace->points[trace->count - 1];
    for (int left = degree == 2 ? 2 : ROUNDS; left > 0; left--) {
        const mm_point handles = degree == 2 ? quadratic_handles(trace) : best_handles(&work);
        /* Any other handles would make a loop or a spike, which may fall between the points. */
        if (MM_MIN(handles.x, handles.y) <= 0 || MM_MAX(handles.x, handles.y) > work.length)
            break;
        const mm_curve_fit fit = {degree,
                                  {first, mm_offset(first, trace->leaves, handles.x),
                                   mm_offset(last, trace->meets, handles.y), last}};
        const double miss = project(&work, fit.points);
        if (miss <= tolerance)
            return fit;
        if (miss > tolerance * left)
            break;
    }
    return (mm_curve_fit){.degree = 0};
}

mm_curve_fit mm_fit_curve(const mm_trace *trace, double tolerance)
{
    /* A line does not keep the directions, so it must be closer for its corners not to show. */
    if (is_straight(trace, tolerance / 3)) {
        const mm_point first = trace->points[0];
        const mm_point last = trace->points[trace->count - 1];
        return (mm_curve_fit){1, {first, first, last, last}};
    }
    const mm_curve_fit quadratic = fit_degree(trace, 2, tolerance);
    return quadratic.degree ? quadratic : fit_degree(trace, 3, tolerance);
}
