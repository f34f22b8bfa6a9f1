/* Sums in fractions. Every answer is below one, and a sum's is in its lowest terms, so that it can
 * be written only one way. */
#include "sums.h"

#include <stdio.h>

/* By level: the largest denominator. */
static const int denominators[] = {6, 6, 8, 10, 10, 12, 12, 12, 12, 12};

typedef struct {
    int above, below;
} fraction;

static int common_factor(int a, int b)
{
    while (b != 0) {
        const int rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

static bool is_proper(fraction number)
{
    return number.above > 0 && number.above < number.below;
}

static bool is_lowest(fraction number)
{
    return is_proper(number) && common_factor(number.above, number.below) == 1;
}

/* Empty unless it is proper. */
static mm_numeral numeral_of(fraction number)
{
    mm_numeral made = {""};
    if (is_proper(number))
        (void)snprintf(made.text, sizeof made.text, "%d/%d", number.above, number.below);
    return made;
}

static fraction random_fraction(int below, mm_random *random)
{
    return (fraction){1 + (int)mm_random_below(random, (uint32_t)below - 1), below};
}

typedef enum { ALIKE, EQUIVALENT, RELATED, UNLIKE, PRODUCT, FORMS } form;

static form form_at(mm_level level, mm_random *random)
{
    static const form first[] = {ALIKE, ALIKE, ALIKE,      ALIKE,   ALIKE,
                                 ALIKE, ALIKE, EQUIVALENT, RELATED, RELATED};
    static const form last[] = {ALIKE,      ALIKE,   ALIKE,  ALIKE,   EQUIVALENT,
                                EQUIVALENT, RELATED, UNLIKE, PRODUCT, PRODUCT};
    const size_t step = level - MM_LEVEL_1;
    return first[step] + mm_random_below(random, last[step] - first[step] + 1);
}

/* Without an answer if these will not do. */
static mm_sum with_slips(fraction a, const char *sign, fraction b, fraction answer,
                         const fraction slips[2])
{
    mm_sum sum = {.answer = is_lowest(answer) ? numeral_of(answer) : (mm_numeral){""}};
    const fraction near[] = {slips[0],
                             slips[1],
                             {answer.above + 1, answer.below},
                             {answer.above - 1, answer.below},
                             {answer.above, 2 * answer.below},
                             {answer.above, answer.below + 1}};
    (void)snprintf(sum.text, sizeof sum.text, "%s %s %s", numeral_of(a).text, sign,
                   numeral_of(b).text);
    for (size_t i = 0; i < MM_COUNT(near); i++)
        mm_add_slip(&sum, numeral_of(near[i]));
    return sum;
}

/* A child works on the denominators too, or leaves a numerator as it was. */
static mm_sum sum_of(fraction a, int sign, fraction b)
{
    const int below = a.below * b.below / common_factor(a.below, b.below);
    const fraction answer = {a.above * below / a.below + sign * b.above * below / b.below, below};
    const int straight = a.above + sign * b.above;
    const fraction slips[] = {{straight, a.below + sign * b.below},
                              {a.below == b.below ? a.above - sign * b.above : straight, below}};
    return with_slips(a, sign > 0 ? "+" : "−", b, answer, slips);
}

/* A child adds to the numerator what was added to the denominator, or multiplies only one of them.
 */
static mm_sum equivalent_of(fraction given, int times)
{
    const fraction answer = {given.above * times, given.below * times};
    const fraction slips[] = {{given.above + answer.below - given.below, answer.below},
                              {given.above, answer.below},
                              {answer.above, given.below},
                              {given.above + times, given.below + times},
                              {answer.above + 1, answer.below},
                              {answer.above - 1, answer.below},
                              {answer.above, answer.below + 1}};
    mm_sum sum = {.answer = numeral_of(answer)};
    (void)snprintf(sum.text, sizeof sum.text, "%s = ?/%d", numeral_of(given).text, answer.below);
    for (size_t i = 0; i < MM_COUNT(slips); i++)
        mm_add_slip(&sum, numeral_of(slips[i]));
    return sum;
}

static mm_sum try_sum(form kind, int most, mm_random *random)
{
    const int sign = mm_random_below(random, 3) ? 1 : -1;
    const fraction a =
        random_fraction(2 + (int)mm_random_below(random, (uint32_t)most - 1), random);
    const fraction b = random_fraction(
        kind == ALIKE ? a.below : 2 + (int)mm_random_below(random, (uint32_t)most - 1), random);
    const bool are_related = a.below % b.below == 0 || b.below % a.below == 0;
    const bool are_small = a.below * b.below <= 2 * most && MM_MAX(a.below, b.below) <= 8;
    if (kind == ALIKE)
        return sum_of(a, sign, b);
    if (!is_lowest(a) || !is_lowest(b) || a.below == b.below ||
        (kind <= RELATED ? !are_related : are_related || !are_small))
        return (mm_sum){.wrong_count = 0};
    if (kind == EQUIVALENT)
        return a.below < b.below ? equivalent_of(a, b.below / a.below)
                                 : equivalent_of(b, a.below / b.below);
    const fraction product = {a.above * b.above, a.below * b.below};
    const fraction slips[] = {{a.above + b.above, product.below},
                              {product.above, a.below + b.below}};
    return kind == PRODUCT ? with_slips(a, "×", b, product, slips) : sum_of(a, sign, b);
}

/* A largest denominator that was given keeps to the forms of a middle level. Every form has some
 * sum with denominators up to 5. */
mm_sum mm_fraction_sum(uint32_t most, mm_level level, mm_random *random)
{
    const form kind = form_at(most ? MM_LEVEL_1 + 4 : level, random);
    mm_sum sum;
    do
        sum = try_sum(kind, most ? (int)most : denominators[level - MM_LEVEL_1], random);
    while (!*sum.answer.text);
    return sum;
}
