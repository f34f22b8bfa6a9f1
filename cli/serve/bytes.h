/* Bytes that grow, up to a limit. They begin as zeros. */
#ifndef SERVE_BYTES_H
#define SERVE_BYTES_H

#include <stdbool.h>
#include <stddef.h>

enum { MOST_RESULT_BYTES = 256 << 20 };

typedef struct {
    char *data; /* with a zero after it; the owner's to free */
    size_t size, capacity;
    bool has_failed; /* for lack of memory or past the limit; nothing more is then added */
} bytes;

/* Shaped as a mazemake_write_fn, with the bytes as its context. */
bool add_bytes(void *to, const void *more, size_t size);

void add_text(bytes *to, const char *text);
void add_number(bytes *to, const char *before, size_t number);

/* NULL becomes null. */
void add_json_string(bytes *to, const char *text);

#endif
