/* The backtracker: go on to a random unvisited neighbour, and go back where there is none. Long,
 * winding corridors with few dead ends. */
#include "board.h"
#include "carving.h"

#include <stdlib.h>

static bool search_any_grid(mm_maze *maze, mm_cell root, mm_random random, mm_task *task)
{
    mm_bits *visited = mm_bits_new(task, maze->grid.cells);
    mm_cell *trail = mm_alloc(task, maze->cells, sizeof *trail);
    if (visited && trail) {
        size_t depth = 0;
        trail[0] = root;
        mm_bit_set(visited, root);
        for (uint32_t done = 1; done < maze->cells && mm_tick(task, MM_CARVING, done, maze->cells);
             done++) {
            mm_cell next;
            while ((next = mm_carve_towards(maze, trail[depth], visited, false, &random)) ==
                   MM_NONE)
                depth--;
            mm_bit_set(visited, next);
            trail[++depth] = next;
        }
    }
    free(visited);
    free(trail);
    return mm_ok(task);
}

/* Choosing among 1 to 4 sides by a draw is the same as choosing by which twelfth it falls in. That
 * can be known ahead, so only one look-up stands between seeing the free sides and moving. */
enum { TWELFTHS = 12 };

typedef struct {
    int32_t step;
    uint8_t mark;
} move;

static void list_moves(const mm_board *board, move moves[TWELFTHS][16])
{
    for (unsigned open = 1; open < 16; open++) {
        unsigned sides[4];
        unsigned count = 0;
        for (unsigned side = 0; side < 4; side++)
            if (open >> side & 1)
                sides[count++] = side;
        for (unsigned twelfth = 0; twelfth < TWELFTHS; twelfth++) {
            const unsigned side = sides[twelfth * count / TWELFTHS];
            moves[twelfth][open] = (move){(int32_t)board->steps[side], mm_board_entered_by(side)};
        }
    }
}

static unsigned free_sides(const uint8_t *at, ptrdiff_t stride)
{
    return !at[1] + 2U * !at[stride] + 4U * !at[-1] + 8U * !at[-stride];
}

/* The way back is a list of only the cells that were left with another side still free. */
static bool search_squares(mm_maze *maze, mm_cell root, mm_random random, mm_task *task)
{
    enum { STEPS_AT_ONCE = 1 << 16 };
    mm_board board;
    uint8_t *at = mm_board_init(&board, maze, root, task);
    if (!at)
        return false;
    const mm_board local = board; /* stores through `at` cannot alias a copy */
    move moves[TWELFTHS][16];
    list_moves(&board, moves);
    uint32_t *forks = NULL;
    size_t capacity = 0;
    size_t count = 0;
    for (uint32_t done = 1;
         done < maze->cells && mm_progress(task, MM_CARVING, done, maze->cells);) {
        const uint32_t until = MM_MIN(done + STEPS_AT_ONCE, maze->cells);
        uint32_t *const grown =
            mm_grow(task, forks, &capacity, count + until - done, sizeof *forks);
        if (!grown)
            break;
        for (forks = grown; done < until; done++) {
            const move *choices = moves[mm_random_below(&random, TWELFTHS)];
            unsigned open;
            while ((open = free_sides(at, local.steps[MM_SOUTH])) == 0 && count > 0)
                at = local.squares + forks[--count];
            forks[count] = (uint32_t)(at - local.squares);
            count += (open & (open - 1)) != 0;
            at += choices[open].step;
            *at = choices[open].mark;
        }
    }
    free(forks);
    return mm_board_finish(&board, maze, task);
}

bool mm_carve_backtracker(mm_maze *maze, mm_random random, mm_task *task)
{
    const mm_cell root = mm_random_cell(maze, &random);
    if (maze->grid.kind == &mm_square)
        return search_squares(maze, root, random, task);
    return search_any_grid(maze, root, random, task);
}
