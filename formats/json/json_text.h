/* JSON read in place. A library's tree takes up to 80 times the memory of the text, and a released
 * file may have 256 MiB. A value is a pointer to its first character; these calls take
 * NULL, for a value that is not there, and any value where another type is wanted. */
#ifndef MM_JSON_TEXT_H
#define MM_JSON_TEXT_H

#include "source.h"

typedef struct {
    mm_source *source;
    char *text; /* the holder's to free */
    size_t size;
    const char *root;
} mm_json;

/* Reads the text and checks its syntax, on which all the rest relies. */
bool mm_json_open(mm_json *json, mm_source *source, size_t limit);

/* The items of an array, or the keys and values of an object by turns; NULL after the last. */
const char *mm_json_first(const char *container, char bracket);
const char *mm_json_next(const char *item);
size_t mm_json_count(const char *array);

/* NAN unless it is a number. */
double mm_json_number(const char *value);

/* UINT32_MAX unless it is a whole number from 0. Some tools write every number as 3.0. */
uint32_t mm_json_whole(const char *value);

/* Finds the values of `count` keys in an object, and fails on one that is there twice. */
bool mm_json_members(const mm_json *json, const char *object, const char *const *keys,
                     const char **values, size_t count);

/* The line that a value is on, or that the root is. */
static inline uint64_t mm_json_line(const mm_json *json, const char *value)
{
    return mm_line_at(json->text, value ? value : json->root);
}

/* Only the first fault is recorded, and finding its line is slow. */
#define MM_WRONG_JSON(json, value, ...)                                                            \
    (mm_ok((json)->source->task) &&                                                                \
     mm_fail_at((json)->source, mm_json_line(json, value), __VA_ARGS__))

/* For the caller to free; NULL unless it is a string. */
char *mm_json_string(const mm_json *json, const char *value);

static inline bool mm_json_is_null(const char *value)
{
    return !value || *value == 'n';
}

#endif
