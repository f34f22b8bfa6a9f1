#include "hidden.h"
#include "sets.h"

#include <stdlib.h>

typedef struct {
    mm_cell cells[2];
    mm_edge edge;
} wall;

typedef struct {
    mm_maze *maze;
    uint32_t *sets;
    mm_bits *on_loop, *on_route; /* by cell */
    wall *walls;                 /* shuffled */
    uint32_t wall_count;
} carving;

static void survey(carving *work, mm_random *random)
{
    const mm_maze *maze = work->maze;
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++) {
        mm_exit around[MM_MAX_SIDES];
        for (unsigned i = mm_maze_neighbors(maze, cell, around); i-- > 0;) {
            if (around[i].cell < cell)
                continue;
            if (!mm_bit(maze->open, around[i].edge)) {
                const uint32_t place = mm_random_below(random, work->wall_count + 1);
                work->walls[work->wall_count++] = work->walls[place];
                work->walls[place] = (wall){{cell, around[i].cell}, around[i].edge};
            } else if (!mm_sets_merge(work->sets, cell, around[i].cell)) {
                mm_bit_set(work->on_loop, mm_sets_find(work->sets, cell));
            }
        }
    }
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++) {
        const uint32_t root = mm_sets_find(work->sets, cell);
        if (mm_bit(work->on_loop, root))
            mm_bit_set(work->on_loop, cell);
        if (root == mm_sets_find(work->sets, maze->start.cell))
            mm_bit_set(work->on_route, cell);
    }
}

/* Closes a passage of a cell that is on a loop, and forgets the loop. */
static void break_loop(const carving *work, mm_cell first, mm_random *random)
{
    mm_exit exits[MM_MAX_SIDES];
    for (mm_cell cell = first, previous = MM_NONE; mm_bit(work->on_loop, cell);) {
        mm_bit_clear(work->on_loop, cell);
        mm_maze_exits(work->maze, cell, exits);
        const mm_cell next = exits[exits[0].cell == previous].cell;
        previous = cell;
        cell = next;
    }
    mm_maze_exits(work->maze, first, exits);
    mm_bit_clear(work->maze->open, exits[mm_random_below(random, 2)].edge);
}

/* Pieces join each other first, or a bridge would have a row of them like a comb. */
typedef enum { BETWEEN_PIECES, BESIDE_ROUTE, ANYWHERE } stage;

static bool is_due(const carving *work, const wall *at, stage now)
{
    const bool beside_route =
        mm_bit(work->on_route, at->cells[0]) || mm_bit(work->on_route, at->cells[1]);
    if (now == BETWEEN_PIECES)
        return !beside_route && !mm_bit(work->on_loop, at->cells[0]) &&
               !mm_bit(work->on_loop, at->cells[1]);
    return now == ANYWHERE || beside_route;
}

static void open_walls(const carving *work, stage now, mm_random *random)
{
    for (size_t place = 0; place < work->wall_count; place++) {
        const wall *at = &work->walls[place];
        if (!is_due(work, at, now) || !mm_sets_merge(work->sets, at->cells[0], at->cells[1]))
            continue;
        for (size_t end = 0; end < 2; end++)
            if (mm_bit(work->on_loop, at->cells[end]))
                break_loop(work, at->cells[end], random);
        mm_bit_set(work->maze->open, at->edge);
    }
}

bool mm_carve_around(mm_maze *maze, mm_random random, mm_task *task)
{
    const uint32_t cells = maze->grid.cells;
    carving work = {maze,
                    mm_sets_new(task, cells),
                    mm_bits_new(task, cells),
                    mm_bits_new(task, cells),
                    mm_alloc(task, mm_grid_edges(&maze->grid), sizeof(wall)),
                    0};
    if (work.sets && work.on_loop && work.on_route && work.walls) {
        survey(&work, &random);
        for (stage now = BETWEEN_PIECES;
             now <= ANYWHERE && mm_progress(task, "designing", now, ANYWHERE); now++)
            open_walls(&work, now, &random);
    }
    free(work.sets);
    free(work.on_loop);
    free(work.on_route);
    free(work.walls);
    return mm_ok(task);
}
