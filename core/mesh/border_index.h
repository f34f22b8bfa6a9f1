/* Finds the lines of a border that are near a place. A line goes by the point at which it begins.
 */
#ifndef MM_BORDER_INDEX_H
#define MM_BORDER_INDEX_H

#include "contours.h"

/* In positions. Farther lines may be missed, and no line should be much longer than a cell. */
enum { MM_BORDER_REACH = 750 };

typedef struct {
    const mm_contours *border;
    uint32_t *next;           /* by point */
    int64_t *along;           /* by point: how far it is from its contour's first */
    mm_position origin, size; /* of the squares into which the lines are sorted */
    uint32_t *starts, *lines;
} mm_border_index;

/* Free it whether or not this succeeds. */
bool mm_border_index_init(mm_border_index *index, const mm_contours *border, mm_task *task);
void mm_border_index_free(mm_border_index *index);

typedef struct {
    const uint32_t *first, *end;
} mm_line_list;

mm_line_list mm_border_near(const mm_border_index *index, mm_position at);

static inline mm_position mm_border_nearest(const mm_border_index *index, uint32_t line,
                                            mm_position at)
{
    return mm_nearest_on_line(index->border->points[line], index->border->points[index->next[line]],
                              at);
}

/* No more than the reach. */
int64_t mm_border_distance(const mm_border_index *index, mm_position at);

int64_t mm_contour_length(const mm_border_index *index, size_t contour);

#endif
