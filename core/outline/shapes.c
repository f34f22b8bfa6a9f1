/* The built-in outlines. All are mirror images left to right, so each is described by its right
 * half: `x` is the distance from the middle. */
#include "shapes.h"

#include <stdlib.h>

enum { HALF = MM_SHAPE_BOX / 2, FULL = MM_SHAPE_BOX };

/* For a half outline whose corners run from the top to the bottom. */
static bool in_polygon(mm_position point, const mm_position *corners, size_t count)
{
    const int64_t x = llabs(point.x - HALF);
    for (size_t i = 1; i < count; i++) {
        const mm_position a = corners[i - 1];
        const mm_position b = corners[i];
        if (point.y >= a.y && point.y < b.y)
            return (x - a.x) * (b.y - a.y) <= (b.x - a.x) * (point.y - a.y);
    }
    return false;
}

static bool circle(mm_position point)
{
    return mm_distance_squared(point, (mm_position){HALF, HALF}) <= (int64_t)HALF * HALF;
}

static bool diamond(mm_position point)
{
    return llabs(point.x - HALF) + llabs(point.y - HALF) <= HALF + HALF / 1000;
}

static bool triangle(mm_position point)
{
    static const mm_position corners[] = {{0, 0}, {HALF, FULL}};
    return in_polygon(point, corners, MM_COUNT(corners));
}

static bool hexagon(mm_position point)
{
    static const mm_position corners[] = {{HALF / 2, 0}, {HALF, HALF}, {HALF / 2, FULL}};
    return in_polygon(point, corners, MM_COUNT(corners));
}

/* Two round lobes, and their tangents down to the point. The box is 10 by 9. */
static bool heart(mm_position point)
{
    enum { RADIUS = 26500 };
    static const mm_position corners[] = {{23500, 20000}, {42700, 49700}, {0, FULL}};
    const mm_position true_point = {llabs(point.x - HALF), point.y * 9 / 10};
    return mm_distance_squared(true_point, (mm_position){HALF - RADIUS, RADIUS}) <=
               (int64_t)RADIUS * RADIUS ||
           in_polygon(point, corners, MM_COUNT(corners));
}

/* Five points, plumper than a pentagram so that there is maze in each. */
static bool star(mm_position point)
{
    static const mm_position rim[] = {
        {0, 0}, {15450, 32920}, {HALF, 38200}, {25000, 63820}, {30900, FULL}};
    static const mm_position notch[] = {{0, 82920}, {30900, FULL}};
    return in_polygon(point, rim, MM_COUNT(rim)) && !in_polygon(point, notch, MM_COUNT(notch));
}

const mm_shape *mm_shape_at(size_t index)
{
    static const mm_shape shapes[] = {
        {"rectangle", 1, 1, NULL},       {"circle", 1, 1, circle},
        {"diamond", 1, 1, diamond},      {"triangle", 1000, 866, triangle},
        {"hexagon", 1000, 866, hexagon}, {"heart", 10, 9, heart},
        {"star", 1000, 951, star},
    };
    return index < MM_COUNT(shapes) ? &shapes[index] : NULL;
}
