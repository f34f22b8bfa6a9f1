/* Which cells of a grid belong to a maze: a computed shape, or a stencil laid over the grid. */
#ifndef MM_OUTLINE_H
#define MM_OUTLINE_H

#include "maze.h"

/* Shapes are drawn in a box this wide and high, which is then stretched to their proportions. */
enum { MM_SHAPE_BOX = 100000 };

typedef struct {
    const char *name;
    int64_t width, height;             /* proportions */
    bool (*covers)(mm_position point); /* NULL for the whole grid */
} mm_shape;

/* NULL past the end of the table. The first is the rectangle. */
const mm_shape *mm_shape_at(size_t index);

/* A black-and-white pattern of square dots, row by row. */
typedef struct {
    uint32_t width, height;
    mm_bits *dots;
    bool dot_a_cell;       /* with no size given, each dot is one cell */
    uint32_t natural_size; /* otherwise the longer side that suits it, or 0 */
} mm_stencil;

bool mm_stencil_init(mm_stencil *stencil, uint32_t width, uint32_t height, mm_task *task);
void mm_stencil_invert(mm_stencil *stencil);

bool mm_stencil_has_corners(const mm_stencil *stencil);

/* Sets every empty dot that the pattern cuts off from the border. */
bool mm_stencil_fill_holes(mm_stencil *stencil, mm_task *task);

/* Leaves exactly `border` empty dots around the pattern. Fails if there is no pattern. */
bool mm_stencil_trim(mm_stencil *stencil, uint32_t border, mm_task *task);

typedef struct {
    const mm_shape *shape;
    const mm_stencil *stencil; /* wins over the shape */
    bool dot_a_cell;
} mm_outline;

static inline bool mm_outline_is_whole(const mm_outline *outline)
{
    return !outline->stencil && !outline->shape->covers;
}

/* Shrinks `cols` or `rows` until the grid has the outline's proportions. */
void mm_outline_fit(const mm_outline *outline, const mm_grid_kind *kind, uint32_t *cols,
                    uint32_t *rows);

/* Limits the maze to the outline, made into one piece. Counts the specks that this drops. */
bool mm_outline_apply(const mm_outline *outline, mm_maze *maze, uint32_t *specks, mm_task *task);

#endif
