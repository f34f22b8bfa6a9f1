#include "rework.h"

static bool is_dead_end(const mm_maze *maze, mm_cell cell)
{
    mm_exit exits[MM_MAX_SIDES];
    return mm_maze_exits(maze, cell, exits) == 1;
}

/* Whether joining a dead end to `target` would only go round one corner: a small empty room
 * rather than a loop. */
static bool makes_a_room(const mm_maze *maze, mm_cell dead_end, mm_cell target)
{
    enum { MOST_STEPS = 64 };
    struct {
        mm_cell cell, previous;
        unsigned length;
    } steps[MOST_STEPS] = {{dead_end, MM_NONE, 1}};
    for (size_t at = 0, count = 1; at < count; at++) {
        if (steps[at].cell == target)
            return true;
        if (steps[at].length == maze->grid.kind->cells_at_corner)
            continue;
        mm_exit exits[MM_MAX_SIDES];
        for (unsigned i = mm_maze_exits(maze, steps[at].cell, exits); i-- > 0;) {
            if (exits[i].cell == steps[at].previous || count == MOST_STEPS)
                continue;
            steps[count].cell = exits[i].cell;
            steps[count].previous = steps[at].cell;
            steps[count++].length = steps[at].length + 1;
        }
    }
    return false;
}

/* Opens the best wall of a dead end, and returns how many dead ends that cured. */
static unsigned open_dead_end(mm_maze *maze, mm_cell cell, bool cure_two, mm_random *random)
{
    mm_exit around[MM_MAX_SIDES];
    mm_exit chosen = {MM_NONE, MM_NONE};
    uint32_t best = 0;
    for (unsigned i = mm_maze_neighbors(maze, cell, around); i-- > 0;) {
        if (mm_bit(maze->open, around[i].edge))
            continue;
        const uint32_t merit = (makes_a_room(maze, cell, around[i].cell) ? 0 : 512U) +
                               (is_dead_end(maze, around[i].cell) == cure_two ? 256U : 0) + 1 +
                               mm_random_below(random, 255);
        if (merit > best) {
            best = merit;
            chosen = around[i];
        }
    }
    if (chosen.cell == MM_NONE)
        return 0;
    const unsigned cured = is_dead_end(maze, chosen.cell) ? 2 : 1;
    mm_bit_set(maze->open, chosen.edge);
    return cured;
}

static uint32_t count_dead_ends(const mm_maze *maze, mm_task *task)
{
    const uint32_t limit = maze->grid.cells;
    uint32_t count = 0;
    for (mm_cell cell = 0; cell < limit && mm_tick(task, "braiding", cell, limit); cell++)
        count += is_dead_end(maze, cell);
    return count;
}

/* Sweeps until the share is reached. A sweep picks too few on purpose, since one opening may cure
 * two: reaching the share in mid-sweep would leave all the loops near the top. */
bool mm_braid(mm_maze *maze, uint32_t share, mm_random random, mm_task *task)
{
    enum { MOST_SWEEPS = 12 };
    const uint32_t limit = maze->grid.cells;
    uint32_t left = share ? count_dead_ends(maze, task) : 0;
    const uint32_t wanted =
        (uint32_t)(((uint64_t)left * (MM_WHOLE - share) + MM_WHOLE / 2) / MM_WHOLE);
    for (unsigned sweep = 1; sweep <= MOST_SWEEPS && left > wanted && mm_ok(task); sweep++) {
        const bool take_all = wanted == 0 || sweep == MOST_SWEEPS;
        const uint32_t pool = left;
        const uint32_t picks = take_all ? pool : (left - wanted + 1) * 2 / 3;
        for (mm_cell cell = 0;
             cell < limit && left > wanted && mm_tick(task, "braiding", cell, limit); cell++)
            if (is_dead_end(maze, cell) && mm_random_below(&random, pool) < picks)
                left -= open_dead_end(maze, cell, left - wanted > 1, &random);
    }
    return mm_ok(task);
}
