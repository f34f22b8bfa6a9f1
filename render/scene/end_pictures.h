/* Where the pictures at the start and finish go. Lengths are in cells. */
#ifndef MM_END_PICTURES_H
#define MM_END_PICTURES_H

#include "look.h"
#include "mesh_view.h"

/* From the mouth of a gap to the middle of its mark, by its size. */
#define MM_MARK_DISTANCE 0.625

typedef struct {
    const mm_picture *picture; /* or NULL */
    mm_box box;                /* its place, which it is fitted into */
    double aspect;             /* of that */
    double mark;               /* the size of the mark between it and its gap */
    bool is_inside; /* away from the outer wall, in a cell or room, where it stands for the mark */
    bool is_mirrored;
    bool is_on_plate; /* at the place which that has for it */
} mm_end_picture;

/* Places the look's pictures clear of the maze and of each other, and widens `bounds` to hold them.
 * `space` is the place on a page, or empty. */
bool mm_place_end_pictures(mm_end_picture placed[MM_MOST_ENDS], const mm_maze *maze,
                           const mm_mesh_view *view, const mm_look *look, mm_box space,
                           mm_box *bounds, mm_task *task);

#endif
