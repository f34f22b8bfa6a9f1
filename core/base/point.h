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
