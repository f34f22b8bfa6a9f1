/* Which cells of a grid belong to a maze: a computed shape, or a stencil laid over the grid. */
#ifndef MM_OUTLINE_H
#define MM_OUTLINE_H

#include "maze.h"
#include "silhouette.h"
#include "tones.h"

typedef struct {
    const mm_shape *shape;
    const mm_stencil *stencil; /* wins over the shape */
    bool dot_a_cell;
    bool is_smooth;
    const mm_silhouette *silhouette; /* of a smooth outline, unless it is whole */
    const mm_tones *photo;           /* whose proportions a whole one has; or NULL */
} mm_outline;

static inline bool mm_outline_is_whole(const mm_outline *outline)
{
    return !outline->silhouette && !outline->stencil && !outline->shape->covers;
}

/* Shrinks `cols` or `rows` until the grid has the outline's proportions. */
void mm_outline_fit(const mm_outline *outline, const mm_grid_kind *kind, uint32_t *cols,
                    uint32_t *rows);

/* A size at which an outline that is not smooth has about that many cells. */
mm_size mm_outline_size(const mm_outline *outline, const mm_grid_kind *kind, uint32_t cells,
                        mm_task *task);

/* Limits the maze to the outline, made into one piece. Counts the specks that this drops. */
bool mm_outline_apply(const mm_outline *outline, mm_maze *maze, uint32_t *specks, mm_task *task);

#endif
