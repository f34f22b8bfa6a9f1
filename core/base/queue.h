/* A first-in first-out queue of cells that takes only as much memory as it has held at once. */
#ifndef MM_QUEUE_H
#define MM_QUEUE_H

#include "task.h"

typedef struct {
    uint32_t *items;
    size_t capacity, head, tail;
} mm_queue;

bool mm_queue_make_room(mm_queue *queue, mm_task *task);

static inline size_t mm_queue_length(const mm_queue *queue)
{
    return queue->tail - queue->head;
}

static inline bool mm_queue_push(mm_queue *queue, uint32_t item, mm_task *task)
{
    if (queue->tail == queue->capacity && !mm_queue_make_room(queue, task))
        return false;
    queue->items[queue->tail++] = item;
    return true;
}

static inline uint32_t mm_queue_pop(mm_queue *queue)
{
    return queue->items[queue->head++];
}

#endif
