/* Text as JSON. */
#ifndef MM_JSON_STRINGS_H
#define MM_JSON_STRINGS_H

#include "pairs.h"
#include "sink.h"

void mm_put_json_string(mm_sink *sink, const char *text);

/* As an object, on one line. */
void mm_put_json_pairs(mm_sink *sink, const mm_pairs *pairs);

#endif
