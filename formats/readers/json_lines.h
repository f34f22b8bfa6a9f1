/* Jansson keeps no positions, so a value that is well formed but wrong is found again here. */
#ifndef MM_JSON_LINES_H
#define MM_JSON_LINES_H

#include <stddef.h>
#include <stdint.h>

/* In a valid JSON object: how many line ends come before item `item` of the list at `key`, or
 * before the key itself if it has no such item. 0 if there is no such key. */
uint64_t mm_json_lines_before(const char *text, const char *key, size_t item);

#endif
