/* Points for drawing, y down. Nothing that decides a maze uses them. */
#ifndef MM_POINT_H
#define MM_POINT_H

#include <math.h>

#define MM_PI 3.14159265358979323846

typedef struct {
    double x, y;
} mm_point;

static inline mm_point mm_minus(mm_point a, mm_point b)
{
    return (mm_point){a.x - b.x, a.y - b.y};
}

/* from + amount * direction */
static inline mm_point mm_offset(mm_point from, mm_point direction, double amount)
{
    return (mm_point){from.x + direction.x * amount, from.y + direction.y * amount};
}

static inline mm_point mm_between(mm_point a, mm_point b, double share)
{
    return mm_offset(a, mm_minus(b, a), share);
}

/* On a cubic curve, `t` of the way from its first point to its last. */
static inline mm_point mm_curve_point(const mm_point p[4], double t)
{
    const mm_point middle = mm_between(p[1], p[2], t);
    return mm_between(mm_between(mm_between(p[0], p[1], t), middle, t),
                      mm_between(middle, mm_between(p[2], p[3], t), t), t);
}

static inline double mm_distance(mm_point a, mm_point b)
{
    return sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/* The unit vector from one point towards another. */
static inline mm_point mm_heading(mm_point from, mm_point to)
{
    return mm_offset((mm_point){0, 0}, mm_minus(to, from), 1 / mm_distance(from, to));
}

/* A quarter turn clockwise. */
static inline mm_point mm_right_of(mm_point direction)
{
    return (mm_point){-direction.y, direction.x};
}

#endif
