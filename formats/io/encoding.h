/* Text is UTF-8, unless a byte-order mark or the user says otherwise. Nothing is guessed. */
#ifndef MM_ENCODING_H
#define MM_ENCODING_H

#include "task.h"

/* Whether iconv has it. */
bool mm_is_encoding(const char *name);

/* The form of UTF-16 or UTF-32 whose byte-order mark the file begins with; or NULL. */
const char *mm_wide_encoding(mm_bytes file);

/* Returns UTF-8 for the caller to free, and sets `*size` to its length. The file has a zero after
 * it. `declared` may be NULL, and `name` is for messages. */
char *mm_to_utf8(mm_bytes file, const char *declared, const char *name, size_t *size,
                 mm_task *task);

#endif
