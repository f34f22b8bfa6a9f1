/* Keeps a designer's tree, its maze and its notes on them in step. */
#include "designer.h"

void mm_designer_locate(mm_designer *work)
{
    mm_tree *tree = &work->tree;
    uint32_t count = 0;
    mm_tree_trace_route(tree);
    for (uint32_t place = 0; place < tree->length; place++) {
        work->where[tree->route[place]] = (mm_whereabouts){place, 0};
        work->queue[count++] = tree->route[place];
    }
    for (uint32_t i = 0; i < count; i++) {
        const mm_cell cell = work->queue[i];
        const mm_cell next = i + 1 < tree->length ? tree->route[i + 1] : MM_NONE;
        const mm_cell *links = mm_tree_links(tree, cell);
        const mm_cell parent = tree->parents[cell];
        const mm_whereabouts onward = {work->where[cell].fork, work->where[cell].depth + 1};
        for (const mm_cell *link = links, *end = links + tree->degrees[cell]; link < end; link++) {
            if (*link == parent || *link == next)
                continue;
            work->where[*link] = onward;
            work->queue[count++] = *link;
        }
    }
}

bool mm_can_cut(const mm_designer *work, mm_cell cut)
{
    const mm_maze *maze = work->maze;
    const mm_cell parent = work->tree.parents[cut];
    return !maze->crossing ||
           (!mm_maze_is_crossing(maze, cut) && !mm_maze_is_crossing(maze, parent) &&
            mm_maze_edge_between(maze, cut, parent) != MM_NONE);
}

void mm_designer_keep(mm_designer *work, mm_swap undoing)
{
    mm_maze *maze = work->maze;
    mm_bit_clear(maze->open, mm_maze_edge_between(maze, undoing.from, undoing.to));
    mm_bit_set(maze->open,
               mm_maze_edge_between(maze, undoing.cut, work->tree.parents[undoing.cut]));
}
