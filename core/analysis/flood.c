#include "flood.h"

#include <stdlib.h>

bool mm_flood_init(mm_flood *flood, const mm_maze *maze, mm_task *task)
{
    *flood = (mm_flood){
        .maze = maze, .task = task, .labels = mm_bits_new(task, 2 * (size_t)maze->grid.cells)};
    return flood->labels != NULL;
}

void mm_flood_free(mm_flood *flood)
{
    free(flood->labels);
    free(flood->queue.items);
}

void mm_flood_reset(mm_flood *flood)
{
    mm_bits_reset(flood->labels, 2 * (size_t)flood->maze->grid.cells);
    flood->visited = 0;
}

static bool reach(mm_flood *flood, mm_cell cell, uint32_t distance)
{
    flood->labels[cell / 32] |= (mm_bits)(1 + distance % 3) << cell % 32 * 2;
    return mm_queue_push(&flood->queue, cell, flood->task);
}

void mm_flood_from(mm_flood *flood, mm_cell source)
{
    flood->queue.head = flood->queue.tail = 0;
    flood->distance = 0;
    flood->left_at_distance = 1;
    reach(flood, source, 0);
}

mm_cell mm_flood_next(mm_flood *flood)
{
    if (mm_queue_length(&flood->queue) == 0 ||
        !mm_tick(flood->task, "solving", flood->visited++, flood->maze->cells))
        return MM_NONE;
    if (flood->left_at_distance == 0) {
        flood->left_at_distance = mm_queue_length(&flood->queue);
        flood->distance++;
    }
    flood->left_at_distance--;
    const mm_cell cell = mm_queue_pop(&flood->queue);
    mm_exit exits[MM_MAX_SIDES];
    const unsigned count = mm_maze_exits(flood->maze, cell, exits);
    for (unsigned i = 0; i < count; i++)
        if (!mm_flood_label(flood, exits[i].cell) &&
            !reach(flood, exits[i].cell, flood->distance + 1))
            return MM_NONE;
    return cell;
}

mm_exit mm_flood_back(const mm_flood *flood, mm_cell cell)
{
    const unsigned nearer = (mm_flood_label(flood, cell) + 1) % 3 + 1;
    mm_exit exits[MM_MAX_SIDES];
    const unsigned count = mm_maze_exits(flood->maze, cell, exits);
    for (unsigned i = 0; i < count; i++)
        if (mm_flood_label(flood, exits[i].cell) == nearer)
            return exits[i];
    return (mm_exit){MM_NONE, MM_NONE};
}
