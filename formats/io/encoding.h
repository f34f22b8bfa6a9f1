/* Text that is not Unicode. A file has one encoding throughout: the user's word, or else a guess.
 */
#ifndef MM_ENCODING_H
#define MM_ENCODING_H

#include "task.h"

/* Whether iconv has it. */
bool mm_is_encoding(const char *name);

/* `bytes` has a zero after it. */
bool mm_is_utf8(const char *bytes, size_t size);

/* Whether valid UTF-8 is more likely to be text in an older encoding. */
bool mm_is_utf8_by_accident(const char *text, mm_task *task);

/* Returns UTF-8 for the caller to free, and sets `*size` to its length. With no `encoding` it
 * guesses, and warns of the guess. `file` is the name for messages. */
char *mm_convert_text(const char *bytes, size_t *size, const char *encoding, const char *file,
                      mm_task *task);

#endif
