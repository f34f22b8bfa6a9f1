#include "json_text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_DEPTH = 2048 };

static const char *skip_space(const char *at)
{
    while (*at == ' ' || *at == '\n' || *at == '\t')
        at++;
    return at;
}

/* The functions that take a value step past it, and return false if it is malformed. */

static bool take_digits(const char **at, double *value, int *count)
{
    for (*count = 0; mm_is_digit(**at); ++*at, ++*count)
        *value = *value * 10 + (**at - '0');
    return *count > 0;
}

/* Not strtod, which goes by the locale. */
static bool take_number(const char **at, double *number)
{
    const double sign = **at == '-' ? -1 : 1;
    double power = 0;
    int digits = 0;
    int decimals = 0;
    *at += sign < 0;
    *number = 0;
    const bool begins_with_zero = **at == '0';
    if (!take_digits(at, number, &digits) || (begins_with_zero && digits > 1) ||
        (**at == '.' && (++*at, !take_digits(at, number, &decimals))))
        return false;
    if (mm_lower(**at) == 'e') {
        const double direction = *++*at == '-' ? -1 : 1;
        *at += **at == '-' || **at == '+';
        if (!take_digits(at, &power, &digits))
            return false;
        power *= direction;
    }
    power -= decimals;
    *number = sign * (power == 0 || *number == 0 ? *number
                      : power < 0                ? *number / pow(10, -power)
                                                 : *number * pow(10, power));
    return isfinite(*number);
}

static bool take_code_unit(const char **at, uint32_t *unit)
{
    char digits[5] = "";
    if (strncmp(*at, "\\u", 2) != 0 ||
        strspn(strncpy(digits, *at + 2, 4), "0123456789abcdefABCDEF") < 4)
        return false;
    *unit = (uint32_t)strtoul(digits, NULL, 16);
    *at += 6;
    return true;
}

static bool take_escape(const char **at, uint32_t *code)
{
    static const char letters[] = "\"\\/bfnrt";
    const char *letter = (*at)[1] ? strchr(letters, (*at)[1]) : NULL;
    if (letter) {
        *code = (uint8_t) "\"\\/\b\f\n\r\t"[letter - letters];
        *at += 2;
        return true;
    }
    uint32_t low = 0;
    if (!take_code_unit(at, code) ||
        (*code >> 10 == 0xd800 >> 10 && !(take_code_unit(at, &low) && low >> 10 == 0xdc00 >> 10)))
        return false;
    *code = low ? 0x10000 + (*code % 1024 << 10) + low % 1024 : *code;
    return *code != 0 && *code >> 10 != 0xdc00 >> 10;
}

/* Unless `out` is NULL, it gets the text, which is never longer than its source. */
static bool take_string(const char **at, char *out)
{
    for (++*at; **at != '"';) {
        uint32_t code = 0;
        if ((unsigned char)**at < ' ')
            return false;
        if (**at != '\\')
            code = mm_utf8_next(at);
        else if (!take_escape(at, &code))
            return false;
        out = out ? out + mm_utf8_put(out, code) : NULL;
    }
    ++*at;
    return true;
}

static bool take_word(const char **at, const char *word)
{
    const bool is_there = strncmp(*at, word, strlen(word)) == 0;
    *at += is_there ? strlen(word) : 0;
    return is_there;
}

/* These two return NULL on failure. */

static const char *refuse_syntax(const mm_json *json, const char *at, const char *problem)
{
    (void)mm_fail_at(json->source, mm_line_at(json->text, at), "not valid JSON: %s", problem);
    return NULL;
}

static const char *check_scalar(const mm_json *json, const char *at)
{
    const char *end = at;
    const bool is_sound = *at == '"'
                              ? take_string(&end, NULL)
                              : take_word(&end, "true") || take_word(&end, "false") ||
                                    take_word(&end, "null") || take_number(&end, &(double){0});
    return is_sound ? skip_space(end)
                    : refuse_syntax(json, at,
                                    *at == '"' ? "a string is malformed" : "a value is expected");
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

double mm_json_number(const char *value)
{
    double number = 0;
    return value && take_number(&value, &number) ? number : NAN;
}

char *mm_json_string(const mm_json *json, const char *value)
{
    const char *end = value;
    char *string = value && *value == '"' && take_string(&end, NULL)
                       ? mm_alloc(json->source->task, (size_t)(end - value), 1)
                       : NULL;
    if (string)
        take_string(&value, string);
    return string;
}

uint32_t mm_json_whole(const char *value)
{
    const double number = mm_json_number(value);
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
