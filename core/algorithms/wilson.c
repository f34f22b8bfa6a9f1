/* Wilson: from each cell not yet in the tree, walk at random until the tree is met, and add the
 * walk without its loops. Every spanning tree is equally likely.
 *
 * A cell remembers only the side by which it was last left, which erases the loops for free. */
#include "board.h"
#include "carving.h"

#include <stdlib.h>

enum { IN_TREE = 0xff };

typedef struct {
    mm_dice dice;
    uint64_t steps;
    uint32_t done;
} walker;

static bool keep_walking(walker *walk, const mm_maze *maze, mm_task *task)
{
    return ++walk->steps % (1 << 20) != 0 || mm_progress(task, MM_CARVING, walk->done, maze->cells);
}

static bool add_branch(mm_maze *maze, uint8_t *left_by, mm_cell from, walker *walk, mm_task *task)
{
    const mm_link origin = {.to = mm_grid_locate(&maze->grid, from), .cell = from};
    for (mm_link at = origin; left_by[at.cell] != IN_TREE;) {
        unsigned side;
        const mm_link next = mm_walk_step(maze, at.to, &walk->dice, &side);
        left_by[at.cell] = (uint8_t)side;
        at = next;
        if (!keep_walking(walk, maze, task))
            return false;
    }
    for (mm_link at = origin; left_by[at.cell] != IN_TREE; walk->done++) {
        const unsigned side = left_by[at.cell];
        left_by[at.cell] = IN_TREE;
        at = mm_grid_link(&maze->grid, at.to, side);
        mm_bit_set(maze->open, at.edge);
    }
    return true;
}

static bool walk_any_grid(mm_maze *maze, mm_cell root, walker walk, mm_task *task)
{
    uint8_t *left_by = mm_alloc(task, maze->grid.cells, 1);
    if (!left_by)
        return false;
    left_by[root] = IN_TREE;
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++)
        if (mm_maze_has(maze, cell) && left_by[cell] != IN_TREE &&
            !add_branch(maze, left_by, cell, &walk, task))
            break;
    free(left_by);
    return mm_ok(task);
}

/* Adds the walk from `from` to the tree, and returns where the next begins; NULL after the last. */
static uint8_t *add_walk(const mm_board *board, uint8_t *from)
{
    for (uint8_t *at = from; *at <= MM_BOARD_SIDE;) {
        const unsigned side = *at;
        *at |= MM_BOARD_JOINED;
        at += board->steps[side];
    }
    while (*from > MM_BOARD_SIDE)
        from++;
    return from < board->squares + board->size ? from : NULL; /* the spare bytes are zeros */
}

static bool walk_squares(mm_maze *maze, mm_cell root, mm_random random, mm_task *task)
{
    mm_board board;
    if (!mm_board_init(&board, maze, root, task))
        return false;
    const mm_board local = board; /* stores to the squares cannot alias a copy */
    uint8_t *from = add_walk(&local, local.squares);
    uint8_t *at = from;
    for (uint16_t draws = 1; at; draws++) {
        if (draws == 0 &&
            !mm_progress(task, MM_CARVING, (uint64_t)(from - local.squares), local.size))
            break;
        uint64_t sides = mm_random_next(&random);
        for (unsigned step = 0; step < 32; step++, sides >>= 2) {
            *at = sides & 3;
            at += local.steps[sides & 3];
            if (__builtin_expect(*at <= MM_BOARD_SIDE, 1))
                continue;
            if (*at == MM_BOARD_WALL)
                at -= local.steps[sides & 3];
            else if (!(at = from = add_walk(&local, from)))
                break;
        }
    }
    return mm_board_finish(&board, maze, task);
}

bool mm_carve_wilson(mm_maze *maze, mm_random random, mm_task *task)
{
    const mm_cell root = mm_random_cell(maze, &random);

    if (maze->grid.kind == &mm_square)
        return walk_squares(maze, root, random, task);
    return walk_any_grid(maze, root, (walker){.dice = {.random = random}}, task);
}
