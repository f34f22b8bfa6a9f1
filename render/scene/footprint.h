/* As much of a maze as layout needs, which is known before the maze is made. */
#ifndef MM_FOOTPRINT_H
#define MM_FOOTPRINT_H

#include "canvas.h"
#include "maze.h"

typedef struct {
    const mm_grid_kind *kind;
    mm_box bounds; /* in cells */
    bool woven;
    bool side_gaps;   /* an end opens to the left or right */
    bool holds_marks; /* the bounds do, so on paper they need no more room */
    double clue_ems;  /* a cell's least width, by the type size of its clues; or 0 */
    bool has_items;   /* which that width is for */
    bool is_tile;     /* so its bounds are the picture */
    bool needs_cells; /* whole, for text or shading */
    bool has_rule;    /* whose line needs a picture of some width */
} mm_footprint;

static inline mm_box mm_box_of_bounds(mm_bounds bounds)
{
    return (mm_box){mm_point_at(bounds.low), mm_point_at(bounds.high)};
}

mm_footprint mm_grid_footprint(const mm_grid *grid, bool woven);
mm_footprint mm_maze_footprint(const mm_maze *maze);
void mm_make_room_for(mm_footprint *footprint, const mm_exercise *exercise);

#endif
