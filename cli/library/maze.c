/* The public questions about a maze. */
#include "metrics.h"
#include "outcome.h"
#include "puzzle_kinds.h"

#include <stdlib.h>

MM_SAME_NUMBER(MAZEMAKE_CELLS, MM_STAT_CELLS);
MM_SAME_NUMBER(MAZEMAKE_PASSAGES, MM_STAT_PASSAGES);
MM_SAME_NUMBER(MAZEMAKE_REGIONS, MM_STAT_REGIONS);
MM_SAME_NUMBER(MAZEMAKE_LOOPS, MM_STAT_LOOPS);
MM_SAME_NUMBER(MAZEMAKE_DEAD_ENDS, MM_STAT_DEAD_ENDS);
MM_SAME_NUMBER(MAZEMAKE_JUNCTIONS, MM_STAT_JUNCTIONS);
MM_SAME_NUMBER(MAZEMAKE_CROSSINGS, MM_STAT_CROSSINGS);
MM_SAME_NUMBER(MAZEMAKE_SOLUTION_LENGTH, MM_STAT_SOLUTION_LENGTH);
MM_SAME_NUMBER(MAZEMAKE_DIFFICULTY, MM_STAT_DIFFICULTY);
MM_SAME_NUMBER(MAZEMAKE_CHALLENGE, MM_STAT_CHALLENGE);
MM_SAME_NUMBER(MAZEMAKE_FIGURE_COUNT, MM_STATS);
_Static_assert(MM_MAX_SIDES <= MAZEMAKE_MAX_PASSAGES, "a passage for each side");

const char *mazemake_version(void)
{
    return MAZEMAKE_VERSION;
}

void mazemake_free(void *memory)
{
    free(memory);
}

void mazemake_maze_free(mm_maze *maze)
{
    mm_maze_free(maze);
}

uint32_t mazemake_maze_cell_limit(const mm_maze *maze)
{
    return maze->grid.cells;
}

bool mazemake_maze_has_cell(const mm_maze *maze, uint32_t cell)
{
    return mm_maze_has(maze, cell);
}

uint32_t mazemake_maze_start(const mm_maze *maze)
{
    return maze->start.cell;
}

uint32_t mazemake_maze_finish(const mm_maze *maze)
{
    return maze->finish.cell;
}

size_t mazemake_maze_starts(const mm_maze *maze, uint32_t cells[MAZEMAKE_MAX_STARTS])
{
    _Static_assert(MAZEMAKE_MAX_STARTS == MM_MOST_STARTS, "they are one limit");
    size_t order[MM_MOST_ENDS];
    const size_t count = mm_list_ends(maze, order) - 1;
    for (size_t i = 0; i < count; i++)
        cells[i] = mm_end_at(maze, order[i]).cell;
    return count;
}

const char *mazemake_maze_puzzle(const mm_maze *maze)
{
    return maze->exercise.rule ? mm_rule_name(maze->exercise.rule - MM_COLLECT) : NULL;
}

bool mazemake_maze_thing(const mm_maze *maze, size_t index, mazemake_thing *thing)
{
    static const mazemake_role roles[MM_ITEM_ROLES] = {[MM_PRIZE] = MAZEMAKE_COLLECT,
                                                       [MM_HAZARD] = MAZEMAKE_AVOID,
                                                       [MM_KEY] = MAZEMAKE_KEY,
                                                       [MM_DOOR] = MAZEMAKE_DOOR};
    if (index >= maze->exercise.item_count)
        return false;
    const mm_item item = maze->exercise.items[index];
    *thing =
        (mazemake_thing){item.cell, roles[item.role], item.role >= MM_KEY ? item.variety + 1 : 0};
    return true;
}

bool mazemake_maze_locate(const mm_maze *maze, uint32_t cell, uint32_t *row, uint32_t *col)
{
    if (!mm_maze_has(maze, cell))
        return false;
    const mm_spot spot = mm_grid_locate(&maze->grid, cell);
    *row = (uint32_t)spot.row;
    *col = (uint32_t)spot.col;
    return true;
}

bool mazemake_maze_center(const mm_maze *maze, uint32_t cell, double *x, double *y)
{
    if (!mm_maze_has(maze, cell))
        return false;
    const mm_position center = mm_grid_center(&maze->grid, cell);
    *x = (double)center.x / MM_UNIT;
    *y = (double)center.y / MM_UNIT;
    return true;
}

size_t mazemake_maze_passages(const mm_maze *maze, uint32_t cell,
                              uint32_t joined[MAZEMAKE_MAX_PASSAGES])
{
    mm_exit exits[MM_MAX_SIDES];
    const unsigned count = mm_maze_has(maze, cell) ? mm_maze_exits(maze, cell, exits) : 0;
    for (unsigned i = 0; i < count; i++)
        joined[i] = exits[i].cell;
    return count;
}

const char *mazemake_maze_recipe(const mm_maze *maze, const char *option)
{
    return mm_pairs_get(&maze->record, option);
}

mazemake_status mazemake_maze_route(const mm_maze *maze, uint32_t **cells, size_t *length,
                                    mazemake_error *error)
{
    mm_task task = {0};
    mm_route route;
    *cells = NULL;
    *length = 0;
    if (mm_find_solution(maze, &route, &task) && mm_require_route(&route, &task))
        *cells = mm_alloc(&task, route.length, sizeof **cells);
    if (*cells)
        for (mm_route_walk at = mm_route_begin(maze, &route); at.cell != MM_NONE;
             mm_route_step(&at))
            (*cells)[(*length)++] = at.cell;
    mm_route_free(&route);
    return mm_conclude(&task, error);
}

mazemake_status mazemake_maze_figures(const mm_maze *maze, double *figures, size_t count,
                                      mazemake_error *error)
{
    mm_task task = {0};
    double all[MAZEMAKE_FIGURE_COUNT];
    if (mm_measure(maze, all, &task))
        for (size_t i = 0; i < count; i++)
            figures[i] = i < MAZEMAKE_FIGURE_COUNT ? all[i] : 0;
    return mm_conclude(&task, error);
}
