#include "carving.h"

mm_cell mm_random_cell(const mm_maze *maze, mm_random *random)
{
    uint32_t skip = mm_random_below(random, maze->cells);
    if (!maze->inside)
        return skip;
    mm_cell cell = 0;
    while (!mm_bit(maze->inside, cell) || skip-- > 0)
        cell++;
    return cell;
}

mm_cell mm_carve_towards(mm_maze *maze, mm_cell cell, const mm_bits *plane, bool wanted,
                         mm_random *random)
{
    mm_exit around[MM_MAX_SIDES];
    const unsigned neighbors = mm_maze_neighbors(maze, cell, around);
    unsigned count = 0;
    for (unsigned i = 0; i < neighbors; i++) {
        around[count] = around[i];
        count += mm_bit(plane, around[i].cell) == wanted;
    }
    if (count == 0)
        return MM_NONE;
    const mm_exit chosen = around[mm_random_below(random, count)];
    mm_bit_set(maze->open, chosen.edge);
    return chosen.cell;
}
