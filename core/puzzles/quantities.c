#include "quantities.h"

#include "task.h"
#include "text.h"

#include <math.h>
#include <string.h>

typedef struct {
    double value; /* NAN for what is no number */
    const char *unit;
} quantity;

static double read_digits(const char **text, double *scale)
{
    double value = 0;
    *scale = 1;
    for (; mm_is_digit(**text); ++*text) {
        value = 10 * value + (**text - '0');
        *scale *= 10;
    }
    return value;
}

/* `point` is the decimal mark. The other mark, before three digits, parts thousands. */
static double read_decimal(const char **text, char point)
{
    double scale = 1;
    const char *first = *text;
    double value = read_digits(text, &scale);
    while (value > 0 && (**text == (point == '.' ? ',' : '.') || **text == ' ') &&
           strspn(*text + 1, "0123456789") == 3) {
        ++*text;
        value = 1000 * value + read_digits(text, &scale);
    }
    if (**text == point && mm_is_digit((*text)[1])) {
        ++*text;
        const double part = read_digits(text, &scale);
        value += part / scale;
    }
    return *text > first ? value : NAN;
}

/* As 3/4 or ¾; NAN, without a step, for anything else. */
static double read_fraction(const char **text)
{
    static const struct {
        const char *sign;
        double value;
    } signs[] = {{"½", 1.0 / 2}, {"⅓", 1.0 / 3}, {"⅔", 2.0 / 3}, {"¼", 1.0 / 4}, {"¾", 3.0 / 4},
                 {"⅕", 1.0 / 5}, {"⅖", 2.0 / 5}, {"⅗", 3.0 / 5}, {"⅘", 4.0 / 5}, {"⅙", 1.0 / 6},
                 {"⅚", 5.0 / 6}, {"⅛", 1.0 / 8}, {"⅜", 3.0 / 8}, {"⅝", 5.0 / 8}, {"⅞", 7.0 / 8}};
    const char *next = mm_skip_blanks(*text);
    for (size_t i = 0; i < MM_COUNT(signs); i++)
        if (strncmp(next, signs[i].sign, strlen(signs[i].sign)) == 0) {
            *text = next + strlen(signs[i].sign);
            return signs[i].value;
        }
    double scale = 1;
    const double above = read_digits(&next, &scale);
    next = mm_skip_blanks(next);
    if (scale == 1 || !*next || !mm_is_among(mm_utf8_next(&next), "/⁄"))
        return NAN;
    next = mm_skip_blanks(next);
    const double below = read_digits(&next, &scale);
    *text = below > 0 ? next : *text;
    return below > 0 ? above / below : NAN;
}

static quantity quantity_of(const char *text, char point)
{
    const char *after = text;
    const uint32_t first = *text ? mm_utf8_next(&after) : 0;
    const double sign = mm_is_among(first, "-−") ? -1 : 1;
    text = mm_is_among(first, "-−+$£€") ? after : text;
    double value = read_fraction(&text);
    if (isnan(value)) {
        value = read_decimal(&text, point);
        const double part = read_fraction(&text);
        value += isnan(part) ? 0 : part;
    }
    text = mm_skip_blanks(text);
    return (quantity){sign * value / (*text == '%' ? 100 : 1), text + (*text == '%')};
}

/* NAN unless the text is one plain sum. */
static double result_of(const char *text)
{
    const quantity first = quantity_of(text, '.');
    const char *rest = first.unit;
    const uint32_t sign = *rest ? mm_utf8_next(&rest) : 0;
    const quantity second = quantity_of(mm_skip_blanks(rest), '.');
    if (second.unit[strspn(second.unit, " =?_")] || strpbrk(text, ",%"))
        return NAN;
    return sign == '+'                ? first.value + second.value
           : mm_is_among(sign, "-−")  ? first.value - second.value
           : mm_is_among(sign, "x×*") ? first.value * second.value
           : mm_is_among(sign, "÷")   ? first.value / second.value
                                      : NAN;
}

/* A quotient may be rounded or cut short after its decimals. */
bool mm_is_wrong_sum(const char *question, const char *answer)
{
    const quantity given = quantity_of(answer, '.');
    const char *point = strchr(answer, '.');
    const double last_place = point && (strchr(question, '/') || strstr(question, "÷"))
                                  ? pow(10, -(double)strspn(point + 1, "0123456789"))
                                  : 0;
    return !*given.unit && !strchr(answer, ',') &&
           fabs(result_of(question) - given.value) >
               MM_MAX(0.999 * last_place, 1e-9 * (1 + fabs(given.value)));
}

bool mm_equal_in_value(const char *a, const char *b)
{
    for (const char *point = ".,"; *point; point++) {
        const quantity first = quantity_of(a, *point);
        const quantity second = quantity_of(b, *point);
        if (fabs(first.value - second.value) <= 1e-12 * fabs(first.value) &&
            strcmp(first.unit, second.unit) == 0)
            return true;
    }
    return false;
}
