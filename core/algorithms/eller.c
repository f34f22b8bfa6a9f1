/* Eller: a row at a time, knowing only which of its cells are already joined above. Join some
 * neighbours that are apart, then send at least one passage down from every set. */
#include "carving.h"
#include "sets.h"

#include <stdlib.h>

/* Chosen so that passages across and down are equally many. */
enum { JOIN_CHANCE = 580000, DESCEND_CHANCE = 370000 };

typedef struct {
    uint32_t *sets, *next_sets; /* by column */
    uint32_t *unseen;           /* by root: members not yet offered a way down */
    uint32_t *heir;             /* by root: the first column that went down, or MM_NONE */
} row_state;

static void join_across(mm_maze *maze, uint32_t row, uint32_t *sets, mm_random *random)
{
    const uint32_t cols = maze->grid.cols;
    const bool last = row + 1 == maze->grid.rows;
    for (uint32_t col = 0; col + 1 < cols; col++)
        if ((last || mm_random_chance(random, JOIN_CHANCE)) && mm_sets_merge(sets, col, col + 1))
            mm_bit_set(maze->open, 2 * (row * cols + col) + MM_EAST);
}

static void descend(mm_maze *maze, uint32_t row, row_state *state, mm_random *random)
{
    const uint32_t cols = maze->grid.cols;
    memset(state->heir, 0xff, cols * sizeof *state->heir);
    for (uint32_t col = 0; col < cols; col++)
        state->unseen[mm_sets_find(state->sets, col)]++;
    for (uint32_t col = 0; col < cols; col++) {
        const uint32_t root = mm_sets_find(state->sets, col);
        const bool last_hope = --state->unseen[root] == 0 && state->heir[root] == MM_NONE;
        state->next_sets[col] = col;
        if (!last_hope && !mm_random_chance(random, DESCEND_CHANCE))
            continue;
        mm_bit_set(maze->open, 2 * (row * cols + col) + MM_SOUTH);
        state->heir[root] = MM_MIN(state->heir[root], col);
        state->next_sets[col] = state->heir[root];
    }
    memcpy(state->sets, state->next_sets, cols * sizeof *state->sets);
}

bool mm_carve_eller(mm_maze *maze, mm_random random, mm_task *task)
{
    const size_t cols = maze->grid.cols;
    const uint32_t rows = maze->grid.rows;
    uint32_t *memory = mm_alloc(task, 4 * cols, sizeof *memory);
    if (!memory)
        return false;
    row_state state = {memory, memory + cols, memory + 2 * cols, memory + 3 * cols};
    mm_sets_reset(state.sets, maze->grid.cols);
    for (uint32_t row = 0; row < rows && (row % 64 || mm_progress(task, MM_CARVING, row, rows));
         row++) {
        join_across(maze, row, state.sets, &random);
        if (row + 1 < rows)
            descend(maze, row, &state, &random);
    }
    free(memory);
    return mm_ok(task);
}
