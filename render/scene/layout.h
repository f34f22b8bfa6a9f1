/* Resolves a look into sizes, once, for one kind of output. */
#ifndef MM_LAYOUT_H
#define MM_LAYOUT_H

#include "footprint.h"
#include "look.h"

#define MM_LARGE_TYPE 18.0 /* pt: the least in large print */

typedef enum { MM_PIXELS, MM_SCREEN, MM_PAPER } mm_medium_kind;

typedef struct {
    mm_medium_kind kind;
    /* On paper: */
    mm_box space;      /* where the maze and its marks go */
    double least_line; /* a printer's thinnest line, or 0 */
    bool is_for_press, gray;
    bool hangs;            /* from the top of the space, rather than in its middle */
    bool may_drop_clues;   /* that are too small, as an answer may */
    uint8_t lightest_tint; /* of gray, where that is all there is */
    bool is_large_print;
    mm_box standard_space; /* that the maze's size was chosen for; or zeros */
    mm_box frame;          /* of a scenery that reaches beyond the space; or zeros */
    bool bleeds;           /* so that has no corners */
} mm_medium;

typedef struct {
    mm_medium medium;
    const mm_style *style;
    double width, height; /* of the picture; on paper, of the space */
    mm_point origin;      /* where the grid's own 0,0 lies */
    mm_box box;           /* to the outside of the outer wall */
    double cell, thickness;
    double widening; /* of a cell of boxes, to the width of its page; otherwise 0 */
    double bulk; /* the width of walls that a scenery builds or makes bold, which moves nothing; or
                       0 */
    double corridor; /* the free width inside a cell, or of a path or tube */
    double opening;  /* the same at its narrowest, between two cells */
    double room;     /* around the box, for marks */
    double stretch;  /* of a tile downwards, so that its height is whole pixels; otherwise 0 */
    bool snapped;    /* edges are moved to whole pixels */
} mm_layout;

static inline double mm_wall_width(const mm_layout *layout)
{
    return fmax(layout->thickness, layout->bulk);
}

/* From cells. */
static inline mm_point mm_in_picture(const mm_layout *layout, mm_point point)
{
    return (mm_point){layout->origin.x + point.x * (layout->cell + layout->widening),
                      layout->origin.y + point.y * layout->cell};
}

static inline mm_box mm_box_in_picture(const mm_layout *layout, mm_box box)
{
    return (mm_box){mm_in_picture(layout, box.low), mm_in_picture(layout, box.high)};
}

/* About what the pictures at its ends leave of a space on paper for a rectangle. */
mm_box mm_space_between_pictures(mm_box space, const mm_look *look);

/* Adds rows or columns until the grid, with its marks, has the proportions of `space` on paper. */
void mm_fill_space(mm_box space, const mm_look *look, const mm_grid_kind *kind, uint32_t *cols,
                   uint32_t *rows);

/* In the look's cells: what its width and height leave for a maze, less a strip at the foot. */
mm_point mm_extent_within(const mm_look *look, const mm_footprint *footprint,
                          const mm_medium *medium, double strip);

/* Gives a picture that has no size of its own cells and a margin in which a scenery can be seen. */
void mm_make_room_for_scenery(mm_look *look, const mm_maze *maze);

bool mm_layout_init(mm_layout *layout, const mm_look *look, const mm_footprint *footprint,
                    const mm_medium *medium, mm_task *task);

/* Refuses a PNG that is past the limits. */
bool mm_layout_check_size(const mm_layout *layout, const mm_look *look, mm_task *task);

#endif
