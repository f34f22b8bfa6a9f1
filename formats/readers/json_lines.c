#include "json_lines.h"

#include <stdbool.h>
#include <string.h>

static const char *closing_quote(const char *quote)
{
    for (quote++; *quote != '"'; quote++)
        quote += *quote == '\\';
    return quote;
}

static bool is_key(const char *quote, const char *key)
{
    const char *after = closing_quote(quote) + 1;
    return (size_t)(after - quote) == strlen(key) + 2 &&
           strncmp(quote + 1, key, strlen(key)) == 0 && after[strspn(after, " \t\n")] == ':';
}

uint64_t mm_json_lines_before(const char *text, const char *key, size_t item)
{
    uint64_t lines = 0;
    uint64_t key_lines = 0;
    bool found = false;
    size_t depth = 0;
    size_t commas = 0;
    for (const char *at = text; *at && !(found && depth == 1 && *at == ','); at++) {
        lines += *at == '\n';
        if (found && depth == 2 && commas == item && !strchr(" \t\n", *at))
            return lines;
        if (*at == '"' && depth == 1 && !found && is_key(at, key)) {
            found = true;
            key_lines = lines;
        }
        commas += found && depth == 2 && *at == ',';
        depth += *at == '[' || *at == '{';
        depth -= *at == ']' || *at == '}';
        at = *at == '"' ? closing_quote(at) : at;
    }
    return key_lines;
}
