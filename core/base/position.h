/* Geometry in integers, so that choices made by it are the same on every platform. y is down. */
#ifndef MM_POSITION_H
#define MM_POSITION_H

#include "task.h"

typedef struct {
    int64_t x, y;
} mm_position;

typedef struct {
    mm_position low, high;
} mm_bounds;

#define MM_EMPTY_BOUNDS ((mm_bounds){{INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN}})

/* The square root, rounded down. */
uint64_t mm_root(uint64_t square);

/* How far `b` is turned clockwise from `a`, from -180 to 180, to within a degree. */
int mm_degrees_between(mm_position a, mm_position b);

static inline bool mm_same_position(mm_position a, mm_position b)
{
    return a.x == b.x && a.y == b.y;
}

static inline mm_position mm_step(mm_position from, mm_position to)
{
    return (mm_position){to.x - from.x, to.y - from.y};
}

/* from + step * part / whole */
static inline mm_position mm_advance(mm_position from, mm_position step, int64_t part,
                                     int64_t whole)
{
    return (mm_position){from.x + step.x * part / whole, from.y + step.y * part / whole};
}

static inline mm_position mm_midway(mm_position a, mm_position b)
{
    return mm_advance(a, mm_step(a, b), 1, 2);
}

static inline int64_t mm_dot(mm_position a, mm_position b)
{
    return a.x * b.x + a.y * b.y;
}

/* Above 0 if `b` points to the right of `a`. */
static inline int64_t mm_cross(mm_position a, mm_position b)
{
    return a.x * b.y - a.y * b.x;
}

static inline int64_t mm_distance_squared(mm_position a, mm_position b)
{
    return mm_dot(mm_step(a, b), mm_step(a, b));
}

static inline int64_t mm_whole_distance(mm_position a, mm_position b)
{
    return (int64_t)mm_root((uint64_t)mm_distance_squared(a, b));
}

/* The point of the line from `a` to `b` that is nearest to `point`. */
static inline mm_position mm_nearest_on_line(mm_position a, mm_position b, mm_position point)
{
    const mm_position line = mm_step(a, b);
    const int64_t along = mm_dot(line, mm_step(a, point));
    return along <= 0                    ? a
           : along >= mm_dot(line, line) ? b
                                         : mm_advance(a, line, along, mm_dot(line, line));
}

/* The lesser of `least` and the squared distance from `point` to that line. Both are a few cells at
 * most. */
static inline int64_t mm_lesser_distance(int64_t least, mm_position a, mm_position b,
                                         mm_position point)
{
    const mm_position line = mm_step(a, b);
    const int64_t along = mm_dot(line, mm_step(a, point));
    const int64_t length = mm_dot(line, line);
    if (along <= 0 || along >= length) {
        const int64_t distance = mm_distance_squared(along <= 0 ? a : b, point);
        return MM_MIN(least, distance);
    }
    const int64_t aside = MM_CLAMP(mm_cross(line, mm_step(a, point)), -INT32_MAX, INT32_MAX);
    return aside * aside < least * length ? aside * aside / length : least;
}

static inline mm_bounds mm_bounds_with(mm_bounds bounds, mm_position point)
{
    return (mm_bounds){{MM_MIN(bounds.low.x, point.x), MM_MIN(bounds.low.y, point.y)},
                       {MM_MAX(bounds.high.x, point.x), MM_MAX(bounds.high.y, point.y)}};
}

/* Rounded down, below zero too. `divisor` is above 0. */
static inline int64_t mm_divide_down(int64_t number, int64_t divisor)
{
    return number / divisor - (number % divisor < 0);
}

#endif
