/* Keeps a designer's tree, its maze and its notes on them in step. */
#include "designer.h"

/* Every link is written, and the count passes only those that lead on: a jump here would be
 * mispredicted. So the queue has one place to spare. */
static uint32_t queue_children(mm_designer *work, uint32_t count, mm_cell cell, mm_cell except)
{
    const mm_cell *links = mm_tree_links(&work->tree, cell);
    const mm_cell parent = work->tree.parents[cell];
    for (const mm_cell *link = links, *end = links + work->tree.degrees[cell]; link < end; link++) {
        const mm_cell linked = *link;
        work->queue[count] = linked;
        count += (linked != parent) & (linked != except);
    }
    return count;
}

void mm_designer_locate(mm_designer *work)
{
    mm_tree *tree = &work->tree;
    mm_tree_trace_route(tree);
    const uint32_t length = tree->length;
    uint32_t count = length;
    for (uint32_t place = 0; place < length; place++) {
        const mm_cell cell = work->queue[place] = tree->route[place];
        work->where[cell] = (mm_whereabouts){place, 0};
        count = queue_children(work, count, cell,
                               place + 1 < length ? tree->route[place + 1] : MM_NONE);
    }
    for (uint32_t i = length; i < count; i++) {
        const mm_cell cell = work->queue[i];
        const mm_whereabouts above = work->where[tree->parents[cell]];
        work->where[cell] = (mm_whereabouts){above.fork, above.depth + 1};
        count = queue_children(work, count, cell, MM_NONE);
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
