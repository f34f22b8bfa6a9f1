#include "svg_pixels.h"

#include <string.h>

/* Markup, in UTF-8 or UTF-16, whose first few thousand characters have "<svg" in them. */
bool mm_is_svg(mm_bytes file)
{
    static const char tag[] = "<svg";
    size_t matched = 0;
    bool has_begun = false;
    for (size_t i = 0; i < MM_MIN(file.size, 16384) && tag[matched]; i++) {
        const uint8_t byte = file.data[i];
        if (byte == 0 || (!has_begun && (byte <= ' ' || byte > 0x7f)))
            continue;
        if (!has_begun && byte != '<')
            return false;
        has_begun = true;
        matched = byte == (uint8_t)tag[matched] ? matched + 1 : byte == '<';
    }
    return !tag[matched];
}

static bool has_within(const uint8_t *first, const uint8_t *end, const char *word)
{
    for (; first + strlen(word) <= end; first++)
        if (memcmp(first, word, strlen(word)) == 0)
            return true;
    return false;
}

bool mm_check_svg_colors(mm_bytes file, mm_task *task)
{
    enum { PROPERTY_BYTES = 12 };
    for (size_t at = PROPERTY_BYTES; at + strlen("var(") <= file.size; at++) {
        const uint8_t *value = file.data + at;
        if (*value == 'v' && memcmp(value, "var(", strlen("var(")) == 0 &&
            (has_within(value - PROPERTY_BYTES, value, "fill") ||
             has_within(value - PROPERTY_BYTES, value, "stroke") ||
             has_within(value - PROPERTY_BYTES, value, "color")))
            return !mm_is_svg(file) ||
                   mm_fail(task,
                           "its colours are given by var(), which cannot be read here: write the "
                           "colours themselves, or convert it to PNG");
    }
    return true;
}
