#include "flood.h"
#include "rework.h"
#include "sets.h"

#include <stdlib.h>

static int64_t room_radius(const mm_maze *maze)
{
    const mm_position size = mm_step(maze->bounds.low, maze->bounds.high);
    const int64_t side = (int64_t)mm_root((uint64_t)(size.x * size.y));
    return MM_MAX(side / 9, side > 5L * MM_UNIT ? 1300 : 0) +
           (maze->grid.kind->is_rectilinear ? 0 : 300);
}

/* On squares the room is square. It keeps to its own half of the way between the ends. */
static bool belongs(const mm_maze *maze, mm_cell cell, mm_position middle, mm_position other_end)
{
    const mm_position at = mm_grid_center(&maze->grid, cell);
    const int64_t distance = mm_whole_distance(at, middle);
    const int64_t reach = maze->grid.kind->is_rectilinear
                              ? MM_MAX(llabs(at.x - middle.x), llabs(at.y - middle.y))
                              : distance;
    return reach <= room_radius(maze) && distance < mm_whole_distance(at, other_end) &&
           !mm_maze_is_crossing(maze, cell);
}

static void find_cells(const mm_maze *maze, mm_end end, mm_end other_end, mm_bits *room,
                       mm_task *task)
{
    const mm_position middle = mm_grid_center(&maze->grid, end.cell);
    const mm_position other = mm_grid_center(&maze->grid, other_end.cell);
    mm_queue queue = {0};
    mm_bit_set(room, end.cell);
    mm_queue_push(&queue, end.cell, task);
    while (mm_queue_length(&queue) && mm_ok(task)) {
        mm_exit around[MM_MAX_SIDES];
        for (unsigned i = mm_maze_neighbors(maze, mm_queue_pop(&queue), around); i-- > 0;) {
            if (mm_bit(room, around[i].cell) || !belongs(maze, around[i].cell, middle, other))
                continue;
            mm_bit_set(room, around[i].cell);
            mm_queue_push(&queue, around[i].cell, task);
        }
    }
    free(queue.items);
}

/* Whether a passage leads into the room, and could be closed: one by a crossing could not. */
static bool is_entrance(const mm_maze *maze, const mm_bits *room, mm_cell from, mm_exit exit)
{
    return mm_bit(room, exit.cell) && !mm_maze_is_crossing(maze, from) &&
           !(maze->tunnel && mm_bit(maze->tunnel, exit.edge));
}

/* Joins all that the room and the other passages join. Lists each entrance as its cell and its
 * edge, in the order of the flood. */
static void survey(mm_flood *flood, const mm_bits *room, mm_cell in_room, uint32_t *sets,
                   mm_queue *entrances)
{
    for (mm_cell cell; (cell = mm_flood_next(flood)) != MM_NONE;) {
        mm_exit exits[MM_MAX_SIDES];
        if (mm_bit(room, cell)) {
            mm_sets_merge(sets, cell, in_room);
            continue;
        }
        for (unsigned i = mm_maze_exits(flood->maze, cell, exits); i-- > 0;) {
            if (!is_entrance(flood->maze, room, cell, exits[i]))
                mm_sets_merge(sets, cell, exits[i].cell);
            else if (mm_queue_push(entrances, cell, flood->task))
                mm_queue_push(entrances, exits[i].edge, flood->task);
        }
    }
}

/* Each part keeps the entrance that is farthest from the other end, so that the route stays long.
 */
static void close_spare_entrances(mm_maze *maze, const mm_bits *room, mm_end end, mm_end other_end,
                                  mm_task *task)
{
    uint32_t *sets = mm_sets_new(task, maze->grid.cells);
    mm_queue entrances = {0};
    mm_flood flood;
    if (sets && mm_flood_init(&flood, maze, task)) {
        mm_flood_from(&flood, other_end.cell);
        survey(&flood, room, end.cell, sets, &entrances);
        for (size_t i = mm_queue_length(&entrances); i > 0 && mm_ok(task); i -= 2)
            if (!mm_sets_merge(sets, entrances.items[i - 2], end.cell))
                mm_bit_clear(maze->open, entrances.items[i - 1]);
        mm_flood_free(&flood);
    }
    free(sets);
    free(entrances.items);
}

bool mm_clear_room(mm_maze *maze, mm_end end, mm_end other_end, bool keeps_loops, mm_bits *rooms,
                   mm_task *task)
{
    if (maze->grid.kind->has_roads) /* its clearing is one cell */
        mm_bit_set(rooms, end.cell);
    if (maze->grid.kind->has_roads || mm_maze_on_border(maze, end.cell) ||
        end.cell == other_end.cell)
        return true;
    mm_bits *room = mm_bits_new(task, maze->grid.cells);
    if (!room)
        return false;
    find_cells(maze, end, other_end, room, task);
    if (!keeps_loops)
        close_spare_entrances(maze, room, end, other_end, task);
    for (mm_cell cell = 0;
         cell < maze->grid.cells && mm_tick(task, "outlining", cell, maze->grid.cells); cell++) {
        mm_exit around[MM_MAX_SIDES];
        for (unsigned i = mm_bit(room, cell) ? mm_maze_neighbors(maze, cell, around) : 0; i-- > 0;)
            if (mm_bit(room, around[i].cell))
                mm_bit_set(maze->open, around[i].edge);
    }
    for (size_t word = 0; word < mm_bits_words(maze->grid.cells); word++)
        rooms[word] |= room[word];
    free(room);
    return mm_ok(task);
}
