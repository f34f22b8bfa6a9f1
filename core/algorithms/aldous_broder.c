/* Aldous-Broder: walk at random, opening the passage into each cell on its first visit. Every
 * spanning tree is equally likely. */
#include "board.h"
#include "carving.h"

#include <stdlib.h>

static bool walk_any_grid(mm_maze *maze, mm_cell root, mm_dice dice, mm_task *task)
{
    mm_bits *visited = mm_bits_new(task, maze->grid.cells);
    if (!visited)
        return false;
    mm_bit_set(visited, root);
    mm_spot at = mm_grid_locate(&maze->grid, root);
    uint32_t done = 1;
    for (uint16_t steps = 1; done < maze->cells; steps++) {
        if (steps == 0 && !mm_progress(task, MM_CARVING, done, maze->cells))
            break;
        unsigned side;
        const mm_link link = mm_walk_step(maze, at, &dice, &side);
        at = link.to;
        if (!mm_bit(visited, link.cell)) {
            mm_bit_set(visited, link.cell);
            mm_bit_set(maze->open, link.edge);
            done++;
        }
    }
    free(visited);
    return mm_ok(task);
}

/* Steps taken after the last new cell change nothing, so whole draws of 32 can be walked. */
static bool walk_squares(mm_maze *maze, mm_cell root, mm_random random, mm_task *task)
{
    mm_board board;
    uint8_t *at = mm_board_init(&board, maze, root, task);
    if (!at)
        return false;
    const mm_board local = board; /* stores through `at` cannot alias a copy */
    uint32_t done = 1;
    for (uint16_t draws = 1; done < maze->cells; draws++) {
        if (draws == 0 && !mm_progress(task, MM_CARVING, done, maze->cells))
            break;
        uint64_t sides = mm_random_next(&random);
        for (unsigned step = 0; step < 32; step++, sides >>= 2) {
            at += local.steps[sides & 3];
            if (__builtin_expect(*at & (MM_BOARD_JOINED | MM_BOARD_ROOT), 1))
                continue;
            if (*at == MM_BOARD_WALL) {
                at -= local.steps[sides & 3];
            } else {
                *at = mm_board_entered_by(sides & 3);
                done++;
            }
        }
    }
    return mm_board_finish(&board, maze, task);
}

bool mm_carve_aldous_broder(mm_maze *maze, mm_random random, mm_task *task)
{
    const mm_cell root = mm_random_cell(maze, &random);
    if (maze->grid.kind == &mm_square)
        return walk_squares(maze, root, random, task);
    return walk_any_grid(maze, root, (mm_dice){.random = random}, task);
}
