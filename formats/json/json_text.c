#include "json_text.h"

#include <errno.h>
#include <jansson.h>
#include <math.h>
#include <string.h>

enum { MOST_DEPTH = 2048 };

static const char *skip_space(const char *at)
{
    while (*at == ' ' || *at == '\n' || *at == '\t')
        at++;
    return at;
}

static json_t *parse_scalar(const mm_json *json, const char *at, json_error_t *error)
{
    errno = 0;
    json_t *value =
        json_loadb(at, json->size - (size_t)(at - json->text),
                   JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL, error);
    /* Jansson reports a failed allocation as bad syntax, or not at all. */
    if (errno == ENOMEM && (!value || error->position < 1 << 16))
        (void)mm_out_of_memory(json->source->task);
    return value;
}

/* These two return NULL on failure. */

static const char *refuse_syntax(const mm_json *json, const char *at, const char *problem)
{
    (void)mm_fail_at(json->source, mm_line_at(json->text, at), "not valid JSON: %s", problem);
    return NULL;
}

static const char *check_scalar(const mm_json *json, const char *at)
{
    json_error_t error;
    json_t *value = parse_scalar(json, at, &error);
    json_decref(value);
    return value ? skip_space(at + error.position) : refuse_syntax(json, at, error.text);
}

static const char *check_key(const mm_json *json, const char *at)
{
    at = *at == '"' ? check_scalar(json, at) : refuse_syntax(json, at, "a key is expected");
    if (at && *at != ':')
        return refuse_syntax(json, at, "':' is expected");
    return at ? skip_space(at + 1) : NULL;
}

/* Each round begins at a value, or at its key, and ends after the next comma. */
static bool check_syntax(const mm_json *json)
{
    char closers[MOST_DEPTH + 1] = {0};
    size_t depth = 0;
    uint64_t rounds = 0;
    for (const char *at = json->root;
         at && mm_tick(json->source->task, "reading", rounds++, json->size / 4);) {
        if (closers[depth] == '}' && !(at = check_key(json, at)))
            return false;
        if (*at != '[' && *at != '{') {
            at = check_scalar(json, at);
        } else if (depth == MOST_DEPTH) {
            at = refuse_syntax(json, at, "it is nested too deeply");
        } else {
            closers[++depth] = *at == '[' ? ']' : '}';
            at = skip_space(at + 1);
            if (*at != closers[depth])
                continue;
        }
        for (; at && depth > 0 && *at == closers[depth]; depth--)
            at = skip_space(at + 1);
        if (at && depth == 0 && !at[strspn(at, "`\n")])
            break;
        if (at && (depth == 0 || *at != ','))
            at = refuse_syntax(json, at,
                               depth ? "a comma or a closing bracket is expected"
                                     : "the end of the file is expected");
        at = at ? skip_space(at + 1) : NULL;
    }
    return mm_ok(json->source->task);
}

bool mm_json_open(mm_json *json, mm_source *source, size_t limit)
{
    *json = (mm_json){.source = source};
    json->text = mm_source_text(source, limit, &json->size);
    json->root = json->text ? strchr(json->text, '{') : NULL;
    return json->root ? check_syntax(json)
                      : mm_fail_at(source, 1, "not valid JSON: it holds no object");
}

const char *mm_json_first(const char *container, char bracket)
{
    const char *item = container && *container == bracket ? skip_space(container + 1) : "]";
    return *item == ']' || *item == '}' ? NULL : item;
}

const char *mm_json_next(const char *item)
{
    for (size_t depth = 0; item; item++) {
        if (*item == '"')
            for (item++; *item != '"'; item++)
                item += *item == '\\';
        else if (*item == '[' || *item == '{')
            depth++;
        else if ((*item == ']' || *item == '}') && depth-- == 0)
            break;
        else if ((*item == ',' || *item == ':') && depth == 0)
            return skip_space(item + 1);
    }
    return NULL;
}

size_t mm_json_count(const char *array)
{
    size_t count = 0;
    for (const char *item = mm_json_first(array, '['); item; item = mm_json_next(item))
        count++;
    return count;
}

double mm_json_number(const mm_json *json, const char *value)
{
    json_error_t error;
    json_t *parsed =
        value && strchr("-0123456789", *value) ? parse_scalar(json, value, &error) : NULL;
    const double number = parsed ? json_number_value(parsed) : NAN;
    json_decref(parsed);
    return number;
}

char *mm_json_string(const mm_json *json, const char *value)
{
    json_error_t error;
    json_t *parsed = value && *value == '"' ? parse_scalar(json, value, &error) : NULL;
    char *string = parsed ? mm_copy_text(json->source->task, json_string_value(parsed)) : NULL;
    json_decref(parsed);
    return string;
}

uint32_t mm_json_whole(const mm_json *json, const char *value)
{
    const double number = mm_json_number(json, value);
    return number >= 0 && number < UINT32_MAX && number == floor(number) ? (uint32_t)number
                                                                         : UINT32_MAX;
}

bool mm_json_members(const mm_json *json, const char *object, const char *const *keys,
                     const char **values, size_t count)
{
    mm_task *task = json->source->task;
    uint64_t done = 0;
    for (const char *at = mm_json_first(object, '{');
         at && mm_ok(task) && mm_tick(task, "reading", done++, UINT64_MAX);) {
        char *name = mm_json_string(json, at);
        const char *value = mm_json_next(at);
        for (size_t key = 0; name && key < count; key++) {
            if (strcmp(name, keys[key]) != 0)
                continue;
            if (values[key])
                (void)MM_WRONG_JSON(json, at, "not valid JSON: \"%s\" is there twice", name);
            values[key] = value;
        }
        free(name);
        at = mm_json_next(value);
    }
    return mm_ok(task);
}
