/* Division: cut a room in two with a wall that has one door, then cut each half. Since all walls
 * stand to begin with, only the doors need opening. */
#include "carving.h"

/* Indexed by the side that a door opens: columns for MM_EAST, rows for MM_SOUTH. */
typedef struct {
    uint32_t first[2], size[2];
} room;

/* The smaller half is cut first, so the rooms that wait are fewer than log2 of the cells. */
enum { MOST_WAITING = 32 };

/* The longer way is the more likely to be cut, in proportion. */
static unsigned choose_axis(const room *whole, mm_random *random)
{
    const uint32_t across = whole->size[MM_EAST] - 1;
    const uint32_t down = whole->size[MM_SOUTH] - 1;
    return mm_random_below(random, across + down) < across ? MM_EAST : MM_SOUTH;
}

/* Leaves the smaller half in `whole` and returns the larger. */
static room cut(mm_maze *maze, room *whole, mm_random *random)
{
    const unsigned axis = choose_axis(whole, random);
    room before = *whole;
    room after = *whole;
    before.size[axis] = 1 + mm_random_below(random, whole->size[axis] - 1);
    after.first[axis] += before.size[axis];
    after.size[axis] -= before.size[axis];

    uint32_t door[2];
    door[axis] = after.first[axis] - 1;
    door[!axis] = whole->first[!axis] + mm_random_below(random, whole->size[!axis]);
    mm_bit_set(maze->open, 2 * (door[MM_SOUTH] * maze->grid.cols + door[MM_EAST]) + axis);

    const bool before_is_smaller = before.size[axis] < after.size[axis];
    *whole = before_is_smaller ? before : after;
    return before_is_smaller ? after : before;
}

bool mm_carve_division(mm_maze *maze, mm_random random, mm_task *task)
{
    room waiting[MOST_WAITING];
    size_t count = 0;
    room current = {.size = {maze->grid.cols, maze->grid.rows}};
    for (uint32_t done = 1; done < maze->cells && mm_tick(task, MM_CARVING, done, maze->cells);
         done++) {
        while (count > 0 && current.size[MM_EAST] == 1 && current.size[MM_SOUTH] == 1)
            current = waiting[--count];
        waiting[count++] = cut(maze, &current, &random);
    }
    return mm_ok(task);
}
