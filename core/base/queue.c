#include "queue.h"

#include <string.h>

/* Slides the items to the front, leaving at least as much free as is used: so sliding costs a
 * constant for each push. */
bool mm_queue_make_room(mm_queue *queue, mm_task *task)
{
    const size_t length = mm_queue_length(queue);
    uint32_t *items = mm_grow(task, queue->items, &queue->capacity, 2 * length + 64, sizeof *items);
    if (!items)
        return false;
    memmove(items, items + queue->head, length * sizeof *items);
    *queue = (mm_queue){.items = items, .capacity = queue->capacity, .tail = length};
    return true;
}
