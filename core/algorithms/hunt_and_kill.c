/* Hunt-and-kill: walk to unvisited cells until stuck, then go on from the first unvisited cell
 * that touches the tree. Those cells are kept in a plane, so a hunt never rescans the grid. */
#include "carving.h"

#include <stdlib.h>

typedef struct {
    mm_bits *visited, *fringe;
    size_t first_word; /* no word of the fringe before this one has a bit set */
} hunter;

static void visit(hunter *hunt, const mm_maze *maze, mm_cell cell)
{
    mm_bit_set(hunt->visited, cell);
    mm_bit_clear(hunt->fringe, cell);
    mm_exit around[MM_MAX_SIDES];
    for (unsigned i = mm_maze_neighbors(maze, cell, around); i-- > 0;) {
        if (mm_bit(hunt->visited, around[i].cell))
            continue;
        mm_bit_set(hunt->fringe, around[i].cell);
        hunt->first_word = MM_MIN(hunt->first_word, around[i].cell / 64);
    }
}

static mm_cell first_of_fringe(hunter *hunt)
{
    while (!hunt->fringe[hunt->first_word])
        hunt->first_word++;
    return (mm_cell)hunt->first_word * 64 +
           (mm_cell)__builtin_ctzll(hunt->fringe[hunt->first_word]);
}

bool mm_carve_hunt_and_kill(mm_maze *maze, mm_random random, mm_task *task)
{
    hunter hunt = {mm_bits_new(task, maze->grid.cells), mm_bits_new(task, maze->grid.cells), 0};
    if (hunt.visited && hunt.fringe) {
        mm_cell cell = mm_random_cell(maze, &random);
        for (uint32_t done = 1; done < maze->cells && mm_tick(task, MM_CARVING, done, maze->cells);
             done++) {
            visit(&hunt, maze, cell);
            cell = mm_carve_towards(maze, cell, hunt.visited, false, &random);
            if (cell == MM_NONE) {
                cell = first_of_fringe(&hunt);
                mm_carve_towards(maze, cell, hunt.visited, true, &random);
            }
        }
    }
    free(hunt.visited);
    free(hunt.fringe);
    return mm_ok(task);
}
