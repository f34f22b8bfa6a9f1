/* Sums in decimals, which are counted in hundredths. */
#include "sums.h"

#include <stdio.h>

enum {
    TENTH = 10,
    ONE = 100,
    FIRST_WITH_HUNDREDTHS = MM_LEVEL_1 + 6,
    FIRST_WITH_PRODUCTS = MM_LEVEL_1 + 5
};

/* By level: the largest total. */
static const int totals[] = {1, 1, 1, 2, 3, 5, 5, 10, 10, 10};

/* Without a last zero; empty unless it is above zero. */
static mm_numeral numeral_of(int number, char mark)
{
    mm_numeral made = {""};
    if (number > 0 && number % ONE == 0)
        (void)snprintf(made.text, sizeof made.text, "%d", number / ONE);
    else if (number > 0)
        (void)snprintf(made.text, sizeof made.text, "%d%c%0*d", number / ONE, mark,
                       number % TENTH ? 2 : 1,
                       number % TENTH ? number % ONE : number % ONE / TENTH);
    return made;
}

/* The digits after the point, as a child reads them: 0.5 has five, and 0.25 twenty-five. */
static int digits_of(int number)
{
    return number % TENTH ? number % ONE : number % ONE / TENTH;
}

/* With the two sides of the point taken for whole numbers: 0.7 + 0.5 is 0.12, and 0.25 + 0.5 is
 * 0.3. */
static int by_sides(int a, int sign, int b)
{
    const int digits = digits_of(a) + sign * digits_of(b);
    const int size = digits < 0 ? -digits : digits;
    return (a / ONE + sign * (b / ONE)) * ONE +
           (size < TENTH && a % TENTH + b % TENTH == 0 ? size * TENTH : size);
}

static mm_sum sum_of(int a, const char *sign, int b, int answer, int slip, char mark)
{
    const int slips[] = {slip,           answer % TENTH ? -1 : answer / TENTH,
                         answer + TENTH, answer - TENTH,
                         answer + ONE,   answer + 2 * TENTH};
    mm_sum sum = {.answer = numeral_of(answer, mark)};
    (void)snprintf(sum.text, sizeof sum.text, "%s %s %s", numeral_of(a, mark).text, sign,
                   numeral_of(b, mark).text);
    for (size_t i = 0; i < MM_COUNT(slips); i++)
        mm_add_slip(&sum, numeral_of(slips[i], mark));
    return sum;
}

/* Above zero and below `limit`, and no whole number. */
static int random_part(int limit, int step, mm_random *random)
{
    const int part = step * (1 + (int)mm_random_below(random, (uint32_t)((limit - 1) / step)));
    return part % ONE ? part : part - step;
}

/* A largest total that was given keeps to tenths. */
mm_sum mm_decimal_sum(uint32_t most, char mark, mm_level level, mm_random *random)
{
    const int limit = ONE * (most ? (int)most : totals[level - MM_LEVEL_1]);
    const uint32_t form =
        mm_random_below(random, !most && level >= (mm_level)FIRST_WITH_PRODUCTS ? 4 : 3);
    if (form == 3) {
        const int a = random_part(ONE, TENTH, random);
        const int times = 2 + (int)mm_random_below(random, 8);
        return sum_of(a, "×", times * ONE, a * times, a * times * TENTH, mark);
    }
    const int step = !most && level >= (mm_level)FIRST_WITH_HUNDREDTHS && mm_random_below(random, 2)
                         ? TENTH / 2
                         : TENTH;
    const int a = random_part(limit - TENTH, step, random);
    const int b = random_part(limit - a + 1, TENTH, random);
    return form == 2 ? sum_of(a + b, "−", b, a, by_sides(a + b, -1, b), mark)
                     : sum_of(a, "+", b, a + b, by_sides(a, 1, b), mark);
}
