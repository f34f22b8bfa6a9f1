#include "bytes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool make_room(bytes *to, size_t size)
{
    if (to->has_failed || size > MOST_RESULT_BYTES - to->size)
        return false;
    if (to->size + size < to->capacity)
        return true;
    const size_t capacity = to->size + size + to->size / 2 + 64;
    char *data = realloc(to->data, capacity);
    if (data)
        *to = (bytes){data, to->size, capacity, false};
    return data != NULL;
}

bool add_bytes(void *to, const void *more, size_t size)
{
    bytes *self = to;
    self->has_failed = !make_room(self, size);
    if (self->has_failed)
        return false;
    if (size > 0)
        memcpy(self->data + self->size, more, size);
    self->size += size;
    self->data[self->size] = '\0';
    return true;
}

void add_text(bytes *to, const char *text)
{
    add_bytes(to, text, strlen(text));
}

void add_number(bytes *to, const char *before, size_t number)
{
    char digits[24];
    (void)snprintf(digits, sizeof digits, "%zu", number);
    add_text(to, before);
    add_text(to, digits);
}

void add_json_string(bytes *to, const char *text)
{
    add_text(to, text ? "\"" : "null");
    for (const char *next = text; next && *next; next++) {
        char escape[8];
        (void)snprintf(escape, sizeof escape, "\\u%04x", (unsigned char)*next);
        if ((unsigned char)*next < ' ' || *next == '"' || *next == '\\')
            add_text(to, escape);
        else
            add_bytes(to, next, 1);
    }
    add_text(to, text ? "\"" : "");
}
