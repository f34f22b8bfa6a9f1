#include "text.h"

#include <math.h>
#include <string.h>

uint32_t mm_utf8_next(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xc2 || bytes[0] > 0xf4)
        return MM_BAD_UTF8;
    const unsigned more = bytes[0] >= 0xf0 ? 3 : bytes[0] >= 0xe0 ? 2 : 1;
    uint32_t code = bytes[0] & (0x3fU >> more);
    for (unsigned i = 1; i <= more; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return MM_BAD_UTF8;
        code = code << 6 | (bytes[i] & 0x3fU);
    }
    if (code < least[more] || code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
        return MM_BAD_UTF8;
    *text += more;
    return code;
}

size_t mm_utf8_prefix(const char *text, size_t most)
{
    size_t length = strnlen(text, most);
    while (length > 0 && ((unsigned char)text[length] & 0xc0) == 0x80)
        length--;
    return length;
}

size_t mm_utf8_put(char *out, uint32_t code)
{
    static const unsigned char leads[] = {0, 0xc0, 0xe0, 0xf0};
    const unsigned more = code >= 0x10000 ? 3 : code >= 0x800 ? 2 : code >= 0x80 ? 1 : 0;
    out[0] = (char)(leads[more] | code >> 6 * more);
    for (unsigned i = 1; i <= more; i++)
        out[i] = (char)(0x80 | (code >> 6 * (more - i) & 0x3f));
    return more + 1;
}

bool mm_is_among(uint32_t code, const char *characters)
{
    while (*characters)
        if (mm_utf8_next(&characters) == code)
            return true;
    return false;
}

void mm_make_printable(char *text)
{
    for (const char *next = text; *next;) {
        char *at = text + (next - text);
        const uint32_t code = mm_utf8_next(&next);
        if (code == MM_BAD_UTF8 || mm_is_control(code))
            memset(at, '?', (size_t)(next - at));
    }
}

bool mm_same_word(const char *a, const char *b)
{
    for (; mm_lower(*a) == mm_lower(*b); a++, b++)
        if (!*a)
            return true;
    return false;
}

mm_number mm_decimal(double value, unsigned decimals)
{
    mm_number number;
    const double scaled = fmax(-9e18, fmin(value * mm_power_of_ten(decimals), 9e18));
    *mm_put_fixed(number.text, llround(scaled), decimals) = '\0';
    return number;
}

const char *mm_skip_blanks(const char *text)
{
    for (const char *after = text; mm_is_blank((int32_t)mm_utf8_next(&after));)
        text = after;
    return text;
}
