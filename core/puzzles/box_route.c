#include "box_route.h"

#include <string.h>

enum {
    MOST_WANDERINGS = 3000,
    ENOUGH_ROUTES = 2,
    CHOICE = 1000,     /* more than the merits of its shape */
    ESSENTIAL = 100000 /* more than all of a route's lesser merits */
};

/* At random from the start, over no box twice. False if it shuts itself in. */
static bool wander(const mm_maze *maze, uint32_t length, mm_random *random, mm_cell *path)
{
    bool is_used[MM_MOST_BOXES] = {true};
    for (uint32_t place = 1; place < length; place++) {
        mm_exit around[MM_MAX_SIDES];
        uint32_t seen = 0;
        for (unsigned i = mm_maze_neighbors(maze, path[place - 1], around); i-- > 0;)
            if (!is_used[around[i].cell] && mm_random_below(random, ++seen) == 0)
                path[place] = around[i].cell;
        if (seen == 0)
            return false;
        is_used[path[place]] = true;
    }
    for (mm_cell cell = 0, place = length; cell < maze->cells; cell++)
        if (!is_used[cell])
            path[place++] = cell;
    return true;
}

/* Of the boxes before the one at `place`, but for the last, those that are its neighbours. */
static uint32_t touches_at(const mm_maze *maze, const mm_cell *path, uint32_t place)
{
    mm_exit around[MM_MAX_SIDES];
    uint32_t count = 0;
    for (unsigned i = mm_maze_neighbors(maze, path[place], around); i-- > 0;)
        for (uint32_t before = 0; before + 1 < place; before++)
            count += path[before] == around[i].cell;
    return count;
}

/* Whether the box at that place has a wrong way out: off the route, or back to an earlier part. */
static bool has_choice(const mm_maze *maze, const mm_cell *path, uint32_t length, uint32_t place)
{
    bool has = false;
    for (uint32_t other = 0; other < maze->cells; other++)
        has |= (other >= length || other + 1 < place) &&
               mm_maze_edge_between(maze, path[place], path[other]) != MM_NONE;
    return has;
}

/* How many questions are answered for nothing, beyond one in five that is not the first. Few routes
 * have none at all, and every pupil would get those. */
static uint32_t count_give_aways(const mm_maze *maze, const mm_cell *path, uint32_t length)
{
    const uint32_t allowed = length / 5;
    uint32_t count = has_choice(maze, path, length, 0) ? 0 : allowed;
    for (uint32_t place = 0; place + 1 < length; place++)
        count += !has_choice(maze, path, length, place);
    return count - MM_MIN(count, allowed);
}

/* It should end far off, at the foot or at least at an edge, and turn often. Where it touches
 * itself a guess skips some of it, which matters most at the finish. */
static uint32_t merit_of(const mm_maze *maze, const mm_cell *path, uint32_t length)
{
    const mm_spot end = mm_grid_locate(&maze->grid, path[length - 1]);
    uint32_t merit = (uint32_t)ESSENTIAL * mm_maze_on_border(maze, path[length - 1]) +
                     (uint32_t)ESSENTIAL * ((uint32_t)end.row + 1 == maze->grid.rows) +
                     (uint32_t)ESSENTIAL * (touches_at(maze, path, length - 1) == 0) +
                     4 * (uint32_t)end.row + 2 * (uint32_t)end.col;
    for (uint32_t i = 2; i < length; i++)
        merit += (path[i] - path[i - 1] != path[i - 1] - path[i - 2]) +
                 (touches_at(maze, path, i) ? 0U : 6U);
    return merit;
}

/* One that is too long for chance to find runs to and fro along the rows. */
void mm_lay_box_route(const mm_maze *maze, uint32_t length, mm_random *random,
                      mm_cell route[MM_MOST_BOXES])
{
    const uint32_t cols = maze->grid.cols;
    mm_cell path[MM_MOST_BOXES] = {0};
    for (mm_cell cell = 0; cell < maze->cells; cell++)
        route[cell] = cell / cols % 2 ? cell - cell % cols + cols - 1 - cell % cols : cell;
    for (uint32_t tried = 0, most = 0, found = 0; tried < MOST_WANDERINGS && found < ENOUGH_ROUTES;
         tried++) {
        const uint32_t merit =
            wander(maze, length, random, path)
                ? merit_of(maze, path, length) +
                      CHOICE * (length - MM_MIN(count_give_aways(maze, path, length), length)) +
                      mm_random_below(random, length)
                : 0;
        if (merit > most)
            memcpy(route, path, sizeof path);
        most = MM_MAX(most, merit);
        found += merit >= 3 * ESSENTIAL + CHOICE * length;
    }
}
