/* UTF-8, letter case and numbers, all without the C library's locale. */
#ifndef MM_TEXT_H
#define MM_TEXT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define MM_BAD_UTF8 UINT32_MAX

/* Decodes one character and steps past it; an invalid byte is stepped over alone. */
uint32_t mm_utf8_next(const char **text);

/* The length of as many whole characters as fit in `most` bytes. */
size_t mm_utf8_prefix(const char *text, size_t most);

/* Writes up to four bytes and returns how many. */
size_t mm_utf8_put(char *out, uint32_t code);

bool mm_is_among(uint32_t code, const char *characters);

static inline bool mm_is_control(uint32_t code)
{
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0xfffe || code == 0xffff;
}

/* Overwrites control characters and invalid bytes with question marks. */
void mm_make_printable(char *text);

static inline bool mm_is_digit(int c)
{
    return c >= '0' && c <= '9';
}

static inline char mm_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline bool mm_is_letter(char c)
{
    return mm_lower(c) >= 'a' && mm_lower(c) <= 'z';
}

/* Equal but for ASCII letter case. */
bool mm_same_word(const char *a, const char *b);

const char *mm_skip_blanks(const char *text);

/* Either may be NULL. */
static inline bool mm_same_text(const char *a, const char *b)
{
    return a == b || (a && b && strcmp(a, b) == 0);
}

enum { MM_NUMBER_SIZE = 24 };

/* Up to the ninth, so no number is written to more than nine decimals. */
static inline uint32_t mm_power_of_ten(unsigned exponent)
{
    static const uint32_t powers[] = {1,      10,      100,      1000,      10000,
                                      100000, 1000000, 10000000, 100000000, 1000000000};
    return powers[exponent];
}

/* These two write no terminator, and return the end of what they wrote. */

static inline char *mm_put_unsigned(char *out, uint64_t value)
{
    char *end = out + 1;
    for (uint64_t rest = value; rest >= 10; rest /= 10)
        end++;
    for (char *digit = end; digit > out; value /= 10)
        *--digit = (char)('0' + value % 10);
    return end;
}

/* `value` / 10^decimals, without trailing zeros. */
static inline char *mm_put_fixed(char *out, int64_t value, unsigned decimals)
{
    if (value < 0)
        *out++ = '-';
    const uint64_t size = value < 0 ? -(uint64_t)value : (uint64_t)value;
    const uint32_t unit = mm_power_of_ten(decimals);
    out = mm_put_unsigned(out, size / unit);
    uint64_t fraction = size % unit;
    if (fraction)
        *out++ = '.';
    for (; fraction; fraction %= unit) {
        fraction *= 10;
        *out++ = (char)('0' + fraction / unit);
    }
    return out;
}

/* A number for a message: use as mm_decimal(x, 2).text within one expression. */
typedef struct {
    char text[MM_NUMBER_SIZE];
} mm_number;

mm_number mm_decimal(double value, unsigned decimals);

/* Spaces of any width, but not line ends. */
static inline bool mm_is_blank(int32_t code)
{
    return code == ' ' || code == '\t' || code == '\f' || code == 0xa0 ||
           (code >= 0x2000 && code <= 0x200b) || code == 0x202f || code == 0x3000 || code == 0xfeff;
}

#endif
