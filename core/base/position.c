#include "position.h"

#include <math.h>
#include <stdlib.h>

uint64_t mm_root(uint64_t square)
{
    /* The floating-point root is only a first guess, so its rounding cannot change the result. */
    uint64_t root = (uint64_t)sqrt((double)square);
    while (root * root > square)
        root--;
    while ((root + 1) * (root + 1) <= square)
        root++;
    return root;
}

int mm_degrees_between(mm_position a, mm_position b)
{
    const int64_t along = mm_dot(a, b);
    const int64_t across = mm_cross(a, b);
    const int64_t larger = MM_MAX(llabs(along), llabs(across));
    if (larger == 0)
        return 0;
    /* Up to 45 degrees, the arc tangent is all but a parabola. */
    const int64_t slope = MM_MIN(llabs(along), llabs(across)) * 256 / larger;
    const int octant = (int)((slope * (45L * 256 + 16 * (256 - slope)) + 32768) / 65536);
    const int quadrant = llabs(across) > llabs(along) ? 90 - octant : octant;
    return (across < 0 ? -1 : 1) * (along < 0 ? 180 - quadrant : quadrant);
}
