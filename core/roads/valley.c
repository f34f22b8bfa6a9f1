/* The strip that roads leave open for a river. */
#include "roads.h"

enum {
    WHOLE = 1000,
    LAST = MM_VALLEY_POINTS - 1,
    TRIES = 24,
    FULL_SWING = 5 /* points from an end */
};

/* In positions: the least land that has room for roads on both banks, and for a road between the
 * valley and a clearing. */
enum { LEAST_LAND = 6800, ROAD_BETWEEN = 1000, LEAST_RADIUS = 400, MOST_RADIUS = 900 };

/* In thousandths of the frame's side. */
enum { RADIUS = 44, LEAST_SWING = 50, MOST_SWING = 80 };

mm_position mm_nearest_of_valley(const mm_valley *valley, mm_position at)
{
    mm_position best = valley->points[0];
    for (size_t i = 0; valley->radius > 0 && i < LAST; i++) {
        const mm_position own = mm_nearest_on_line(valley->points[i], valley->points[i + 1], at);
        best = mm_distance_squared(own, at) < mm_distance_squared(best, at) ? own : best;
    }
    return best;
}

int64_t mm_distance_from_valley(const mm_valley *valley, mm_position at)
{
    return valley->radius > 0
               ? mm_whole_distance(at, mm_nearest_of_valley(valley, at)) - valley->radius
               : INT32_MAX;
}

mm_position mm_beside_valley(const mm_valley *valley, size_t point, int64_t distance)
{
    const mm_position from = valley->points[point - (point > 0)];
    const mm_position to = valley->points[point + (point < LAST)];
    return mm_advance(valley->points[point], (mm_position){from.y - to.y, to.x - from.x}, distance,
                      mm_whole_distance(from, to));
}

/* In thousandths of the land: from side to side, from a side to the foot, or from the skyline to a
 * side or the foot. */
static void choose_ends(mm_position ends[2], mm_random *random)
{
    static const mm_bounds ranges[][2] = {{{{0, 250}, {0, 480}}, {{WHOLE, 480}, {WHOLE, 720}}},
                                          {{{0, 250}, {0, 480}}, {{WHOLE, 480}, {WHOLE, 720}}},
                                          {{{0, 200}, {0, 400}}, {{560, WHOLE}, {760, WHOLE}}},
                                          {{{340, 0}, {520, 0}}, {{WHOLE, 640}, {WHOLE, 860}}},
                                          {{{340, 0}, {500, 0}}, {{500, WHOLE}, {700, WHOLE}}}};
    const mm_bounds *range = ranges[mm_random_below(random, MM_COUNT(ranges))];
    const bool is_mirrored = mm_random_below(random, 2);
    for (size_t end = 0; end < 2; end++) {
        const int64_t x = mm_random_between(random, range[end].low.x, range[end].high.x);
        ends[end].x = is_mirrored ? WHOLE - x : x;
        ends[end].y = mm_random_between(random, range[end].low.y, range[end].high.y);
    }
}

/* From the edge on which that share of the land lies. */
static mm_position inwards_from(mm_position share)
{
    return (mm_position){(share.x == 0) - (share.x == WHOLE), (share.y == 0) - (share.y == WHOLE)};
}

/* Of the cubic curve with those controls. */
static mm_position point_of(const mm_position controls[4], int64_t index)
{
    mm_position at[] = {controls[0], controls[1], controls[2], controls[3]};
    for (size_t left = 3; left > 0; left--)
        for (size_t i = 0; i < left; i++)
            at[i] = mm_advance(at[i], mm_step(at[i], at[i + 1]), index, LAST);
    return at[0];
}

/* It meets each edge squarely and swings less there, since a river runs straight on beyond. */
static mm_valley any_valley(mm_bounds land, int64_t side, mm_random *random)
{
    mm_position ends[2];
    choose_ends(ends, random);
    const mm_position source = mm_place_within(land, ends[0]);
    const mm_position mouth = mm_place_within(land, ends[1]);
    const mm_position step = mm_step(source, mouth);
    const int64_t length = mm_whole_distance(source, mouth);
    const mm_position controls[] = {source, mm_advance(source, inwards_from(ends[0]), length, 3),
                                    mm_advance(mouth, inwards_from(ends[1]), length, 3), mouth};
    const int64_t wavelength = side * mm_random_between(random, 600, 820) / WHOLE;
    const int64_t phase = mm_random_between(random, 0, wavelength);
    const int64_t swing = side * mm_random_between(random, LEAST_SWING, MOST_SWING) / WHOLE;
    mm_valley made = {.radius = MM_CLAMP(side * RADIUS / WHOLE, LEAST_RADIUS, MOST_RADIUS)};
    for (int64_t i = 0; i <= LAST; i++) {
        const int64_t inland = MM_MIN(MM_MIN(i, LAST - i), FULL_SWING);
        const int64_t aside = swing * inland * inland *
                              mm_wave_at(phase + length * i / LAST, wavelength) /
                              ((int64_t)FULL_SWING * FULL_SWING * MM_WAVE_UNIT);
        made.points[i] =
            mm_advance(point_of(controls, i), (mm_position){-step.y, step.x}, aside, length);
    }
    return made;
}

static bool parts_clearings(const mm_valley *valley, const mm_disc clearings[2])
{
    const mm_position course = mm_step(valley->points[0], valley->points[LAST]);
    bool is_on_right[2];
    for (size_t end = 0; end < 2; end++) {
        const mm_disc own = clearings[end];
        if (mm_distance_from_valley(valley, own.center) < own.radius + ROAD_BETWEEN)
            return false;
        is_on_right[end] = mm_cross(course, mm_step(valley->points[0], own.center)) > 0;
    }
    return is_on_right[0] != is_on_right[1];
}

static bool spares_open_places(const mm_valley *valley, const mm_mesh *mesh)
{
    bool does = true;
    for (const mm_open_place *own = mesh->open_places;
         own < mesh->open_places + mesh->open_place_count; own++)
        does &= mm_distance_from_valley(
                    valley, mm_nearest_of_spine(*own, mm_nearest_of_valley(valley, own->center))) >
                own->radius;
    return does;
}

void mm_add_valley(mm_mesh *mesh, int64_t side, mm_random *random)
{
    const mm_position size = mm_step(mesh->land.low, mesh->land.high);
    const int64_t shorter = MM_MIN(size.x, size.y);
    if (shorter < LEAST_LAND || MM_MAX(size.x, size.y) > 2 * shorter ||
        mm_random_below(random, 2) == 0)
        return;
    for (int i = 0; i < TRIES && mesh->valley.radius == 0; i++) {
        const mm_valley made = any_valley(mesh->land, side, random);
        if (parts_clearings(&made, mesh->discs) && spares_open_places(&made, mesh))
            mesh->valley = made;
    }
}
