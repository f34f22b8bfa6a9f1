/* Buffered output to a callback or to memory. The first failure is recorded in the task and later
 * writes are dropped, so writers need check only once, at the end. */
#ifndef MM_SINK_H
#define MM_SINK_H

#include "task.h"
#include "text.h"

#include <string.h>

/* Returns false on failure. */
typedef bool (*mm_write_fn)(void *context, const void *bytes, size_t size);

typedef struct {
    mm_write_fn write; /* NULL to keep everything in `bytes`, which is then the owner's */
    void *context;
    mm_task *task;
    char *bytes;
    size_t used, capacity;
} mm_sink;

enum { MM_MOST_RESERVED = 256 };

bool mm_sink_make_room(mm_sink *sink, size_t size);

/* Room for MM_MOST_RESERVED bytes, or NULL. Follow with mm_sink_advance. */
static inline char *mm_sink_reserve(mm_sink *sink)
{
    if (sink->capacity - sink->used < MM_MOST_RESERVED &&
        !mm_sink_make_room(sink, MM_MOST_RESERVED))
        return NULL;
    return sink->bytes + sink->used;
}

static inline void mm_sink_advance(mm_sink *sink, const char *end)
{
    sink->used = (size_t)(end - sink->bytes);
}

void mm_sink_write(mm_sink *sink, const void *bytes, size_t size);

static inline void mm_sink_text(mm_sink *sink, const char *text)
{
    mm_sink_write(sink, text, strlen(text));
}

/* For integers and short, fixed strings: the result must fit MM_MOST_RESERVED. */
void mm_sink_format(mm_sink *sink, const char *format, ...) MM_PRINTF(2, 3);

/* Writes each number followed by a space, and the last by `end`. At most eight. */
void mm_sink_numbers(mm_sink *sink, const uint32_t *numbers, size_t count, char end);

/* Ends a sink that has a callback: passes on the rest and frees the buffer. */
bool mm_sink_close(mm_sink *sink);

/* Ends a sink to memory: returns its bytes with a zero after them, or frees them and gives NULL. */
char *mm_sink_take(mm_sink *sink);

#endif
