/* A maze's shortest ways from its start, as a tree that is quick to walk and to change. */
#ifndef MM_TREE_H
#define MM_TREE_H

#include "solve.h"

/* It takes some 60 bytes a cell. */
enum { MM_MOST_TREE_CELLS = 1000000 };

typedef struct {
    const mm_maze *maze;

    /* By cell. */
    mm_cell *links; /* as many places as the grid's cells have sides */
    uint8_t *degrees;
    mm_cell *parents; /* towards the start; MM_NONE there, and out of reach */

    mm_cell *route;
    uint32_t length; /* 0 without a route */
} mm_tree;

/* Free it whether or not this succeeds. */
bool mm_tree_init(mm_tree *tree, const mm_maze *maze, mm_task *task);
/* The same, but with that for its route, which must pass no cell twice. */
bool mm_tree_init_along(mm_tree *tree, const mm_maze *maze, const mm_route *route, mm_task *task);
void mm_tree_free(mm_tree *tree);

static inline const mm_cell *mm_tree_links(const mm_tree *tree, mm_cell cell)
{
    return tree->links + (size_t)cell * tree->maze->grid.kind->sides;
}

/* A passage opens between `from` and `to`, and the one from `cut` to its parent closes. `cut` lies
 * on the way from `from` to the start, and not on that from `to`. If `to` is MM_NONE, `from`
 * becomes the root of a tree of its own. */
typedef struct {
    mm_cell from, to, cut;
} mm_swap;

/* Returns the swap that undoes it. Neither the maze nor the route follows by itself. */
mm_swap mm_tree_swap(mm_tree *tree, mm_swap swap);
void mm_tree_trace_route(mm_tree *tree);

#endif
