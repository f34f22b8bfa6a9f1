/* The way that a river takes through the gaps between roads. */
#ifndef MM_RIVER_COURSE_H
#define MM_RIVER_COURSE_H

#include "landscape.h"

typedef struct {
    mm_point at;
    mm_stretch *bridge; /* that it passes under on the way to the next; or NULL */
} mm_course_point;

/* It begins as zeros; free its points. */
typedef struct {
    mm_course_point *points;
    size_t count, capacity;
} mm_course;

/* From a side of the frame to the other side or the foot, so that it has no end in sight. It
 * crosses roads at a few of the landscape's stretches, squarely, and nowhere else. It stays empty
 * if there is no such way. */
bool mm_find_course(mm_course *course, const mm_landscape *landscape, const mm_plot *plot,
                    mm_task *task);

#endif
