#include "sink.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { BUFFER_BYTES = 1 << 16 };

static void pass_on(mm_sink *sink, const void *bytes, size_t size)
{
    if (size > 0 && mm_ok(sink->task) && !sink->write(sink->context, bytes, size))
        (void)mm_fail(sink->task, "the write callback failed");
}

bool mm_sink_make_room(mm_sink *sink, size_t size)
{
    if (sink->write) {
        pass_on(sink, sink->bytes, sink->used);
        sink->used = 0;
    }
    const size_t needed = sink->write ? BUFFER_BYTES : sink->used + size;
    char *bytes =
        mm_ok(sink->task) ? mm_grow(sink->task, sink->bytes, &sink->capacity, needed, 1) : NULL;
    if (bytes)
        sink->bytes = bytes;
    return bytes != NULL;
}

void mm_sink_write(mm_sink *sink, const void *bytes, size_t size)
{
    if (size == 0 || (size > sink->capacity - sink->used && !mm_sink_make_room(sink, size)))
        return;
    if (size > sink->capacity - sink->used) {
        pass_on(sink, bytes, size);
        return;
    }
    memcpy(sink->bytes + sink->used, bytes, size);
    sink->used += size;
}

void mm_sink_format(mm_sink *sink, const char *format, ...)
{
    char *out = mm_sink_reserve(sink);
    if (!out)
        return;
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(out, MM_MOST_RESERVED, format, arguments);
    va_end(arguments);
    if (length >= 0 && length < MM_MOST_RESERVED)
        mm_sink_advance(sink, out + length);
    else
        (void)mm_fail(sink->task, "internal error: \"%s\" came out too long", format);
}

void mm_sink_numbers(mm_sink *sink, const uint32_t *numbers, size_t count, char end)
{
    char *out = mm_sink_reserve(sink);
    if (!out)
        return;
    for (size_t i = 0; i < count; i++) {
        out = mm_put_unsigned(out, numbers[i]);
        *out++ = (char)(i + 1 < count ? ' ' : end);
    }
    mm_sink_advance(sink, out);
}

bool mm_sink_close(mm_sink *sink)
{
    pass_on(sink, sink->bytes, sink->used);
    free(sink->bytes);
    return mm_ok(sink->task);
}

char *mm_sink_take(mm_sink *sink)
{
    if (mm_sink_make_room(sink, 1)) {
        sink->bytes[sink->used] = '\0';
        return sink->bytes;
    }
    free(sink->bytes);
    return NULL;
}
