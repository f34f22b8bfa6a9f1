#include "tree.h"

#include <stdlib.h>

static mm_cell *links_of(mm_tree *tree, mm_cell cell)
{
    return tree->links + (size_t)cell * tree->maze->grid.kind->sides;
}

static void join(mm_tree *tree, mm_cell a, mm_cell b)
{
    links_of(tree, a)[tree->degrees[a]++] = b;
    links_of(tree, b)[tree->degrees[b]++] = a;
}

static void drop_link(mm_tree *tree, mm_cell from, mm_cell to)
{
    mm_cell *link = links_of(tree, from);
    const mm_cell last = link[--tree->degrees[from]];
    while (*link != to)
        link++;
    *link = last;
}

/* Returns the route's length; or with none, 1 for the start. */
static uint32_t lay_route(mm_tree *tree, const mm_route *route)
{
    uint32_t count = 0;
    tree->route[0] = tree->maze->start.cell;
    for (mm_route_walk at = mm_route_begin(tree->maze, route); at.cell != MM_NONE;
         mm_route_step(&at)) {
        tree->route[count++] = at.cell;
        tree->parents[at.cell] = at.previous;
        if (at.previous != MM_NONE)
            join(tree, at.previous, at.cell);
    }
    return MM_MAX(count, 1);
}

/* The route's array serves as the queue. */
static void spread(mm_tree *tree, const mm_route *route, mm_task *task)
{
    const mm_maze *maze = tree->maze;
    memset(tree->parents, 0xff, maze->grid.cells * sizeof *tree->parents);
    for (uint32_t i = 0, count = lay_route(tree, route);
         i < count && mm_tick(task, "grading", i, maze->cells); i++) {
        const mm_cell cell = tree->route[i];
        mm_exit exits[MM_MAX_SIDES];
        const unsigned ways = mm_maze_exits(maze, cell, exits);
        for (const mm_exit *exit = exits; exit < exits + ways; exit++) {
            if (exit->cell == maze->start.cell || tree->parents[exit->cell] != MM_NONE)
                continue;
            join(tree, cell, exit->cell);
            tree->parents[exit->cell] = cell;
            tree->route[count++] = exit->cell;
        }
    }
}

bool mm_tree_init(mm_tree *tree, const mm_maze *maze, mm_task *task)
{
    return mm_tree_init_along(tree, maze, &(mm_route){.length = 0}, task);
}

bool mm_tree_init_along(mm_tree *tree, const mm_maze *maze, const mm_route *route, mm_task *task)
{
    const size_t cells = maze->grid.cells;
    *tree = (mm_tree){.maze = maze,
                      .links = mm_alloc(task, cells * maze->grid.kind->sides, sizeof(mm_cell)),
                      .degrees = mm_alloc(task, cells, 1),
                      .parents = mm_alloc(task, cells, sizeof(mm_cell)),
                      .route = mm_alloc(task, maze->cells, sizeof(mm_cell))};
    if (!tree->links || !tree->degrees || !tree->parents || !tree->route)
        return false;
    spread(tree, route, task);
    mm_tree_trace_route(tree);
    return mm_ok(task);
}

void mm_tree_free(mm_tree *tree)
{
    free(tree->links);
    free(tree->degrees);
    free(tree->parents);
    free(tree->route);
}

mm_swap mm_tree_swap(mm_tree *tree, mm_swap swap)
{
    const mm_cell parted = tree->parents[swap.cut];
    drop_link(tree, swap.cut, parted);
    drop_link(tree, parted, swap.cut);
    if (swap.to != MM_NONE)
        join(tree, swap.from, swap.to);
    for (mm_cell cell = swap.from, parent = swap.to; parent != swap.cut;) {
        const mm_cell next = tree->parents[cell];
        tree->parents[cell] = parent;
        parent = cell;
        cell = next;
    }
    return (mm_swap){swap.cut, parted, swap.from};
}

void mm_tree_trace_route(mm_tree *tree)
{
    uint32_t length = 0;
    for (mm_cell cell = tree->maze->finish.cell; cell != MM_NONE; cell = tree->parents[cell])
        tree->route[length++] = cell;
    for (uint32_t i = 0; i < length / 2; i++) {
        const mm_cell cell = tree->route[i];
        tree->route[i] = tree->route[length - 1 - i];
        tree->route[length - 1 - i] = cell;
    }
    tree->length = tree->route[0] == tree->maze->start.cell ? length : 0;
}
