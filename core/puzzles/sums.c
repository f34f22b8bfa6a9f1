#include "sums.h"

#include "exercise.h"

#include <inttypes.h>
#include <stdio.h>

/* By level: the largest total, factor and count. */
static const uint32_t totals[] = {10, 10, 20, 20, 50, 100, 100, 200, 500, 1000};
static const uint32_t factors[] = {5, 5, 6, 10, 10, 10, 12, 12, 15, 20};
static const uint32_t counts[] = {5, 10, 10, 15, 20, 20, 20, 20, 20, 20};
static const uint32_t bonds[] = {10, 10, 10, 20, 20, 100, 100, 100, 100, 100};

enum { FIRST_LEVEL_TO_CARRY = MM_LEVEL_1 + 3, LONGEST_TABLE = 12 };

const mm_operation_info *mm_operation_at(size_t operation)
{
    static const mm_operation_info operations[MM_OPERATIONS] = {
        {"plus", 5, 10000, "plus:any"},
        {"minus", 5, 10000, "minus:any"},
        {"times", 1, MM_MOST_MULTIPLE, "times:any"},
        {"divide", 1, MM_MOST_MULTIPLE, "divide:any"},
        {"bonds", 5, 1000, NULL},
        {"count", 4, 20, NULL},
        {"fractions", 5, 20, NULL},
        {"decimals", 1, 100, NULL}};
    return operation < MM_OPERATIONS ? &operations[operation] : NULL;
}

const char *mm_former_sums(const char *quiz)
{
    for (size_t i = 0; quiz && mm_operation_at(i); i++)
        if (strcmp(quiz, mm_operation_at(i)->name) == 0)
            return mm_operation_at(i)->any;
    return NULL;
}

/* Empty below zero. */
static mm_numeral whole(int64_t number)
{
    mm_numeral made = {""};
    if (number >= 0)
        (void)snprintf(made.text, sizeof made.text, "%" PRId64, number);
    return made;
}

/* Those that are given, and then miscounts. */
static void add_slips(mm_sum *sum, int64_t answer, const int64_t *slips, size_t count)
{
    static const int64_t miscounts[] = {1, -1, 2, -2, 3};
    for (size_t i = 0; i < count + MM_COUNT(miscounts); i++)
        if (i < count || answer + miscounts[i - count] > 0)
            mm_add_slip(sum, whole(i < count ? slips[i] : answer + miscounts[i - count]));
}

/* As 45 for 54; -1 where that is no slip. */
static int64_t reversed(int64_t number)
{
    return number > 12 && number < 100 && number % 10 ? number % 10 * 10 + number / 10 : -1;
}

/* Column by column: a sum with nothing carried, or the smaller digit from the larger. */
static int64_t by_columns(int64_t a, int64_t b, int64_t sign)
{
    int64_t result = 0;
    for (int64_t unit = 1; unit <= a || unit <= b; unit *= 10) {
        const int64_t digit = a / unit % 10 + sign * (b / unit % 10);
        result += (digit < 0 ? -digit : digit % 10) * unit;
    }
    return result;
}

static bool carries(uint32_t a, uint32_t b)
{
    return by_columns(a, b, 1) != a + b;
}

/* A wrong answer that is far out, as the other operation's may be, would tempt nobody. */
static int64_t if_near(int64_t slip, int64_t answer)
{
    return 2 * slip >= answer && slip <= 2 * answer + 4 ? slip : -1;
}

/* A slip that is negative is left out. */
static void add_slips_for(mm_sum *sum, mm_operation operation, int64_t a, int64_t b)
{
    const int64_t total = a + b;
    const int64_t product = a * b;
    const bool has_tens = total > 20;
    const int64_t uncarried = has_tens ? by_columns(a, b, 1) : -1;
    const int64_t unborrowed = by_columns(total, b, -1);
    const int64_t subtracted = if_near(MM_MAX(a - b, b - a), total);
    const int64_t added_or_reversed =
        if_near(total, product) >= 0 ? total : if_near(reversed(product), product);
    const int64_t answers[] = {total, a, product, a};
    const int64_t slips[][4] = {
        [MM_PLUS] = {uncarried, total - 1, has_tens ? total + 10 : subtracted, total + 1},
        [MM_MINUS] = {unborrowed, a + 1, has_tens ? a + 10 : if_near(total + b, a), a - 1},
        [MM_TIMES] = {product + b, a > 1 ? product - b : -1, added_or_reversed, product + a},
        [MM_DIVIDE] = {a + 1, a > 1 ? a - 1 : -1, if_near(b, a), if_near(product - b, a)}};
    add_slips(sum, answers[operation], slips[operation], MM_COUNT(slips[operation]));
}

/* Taking away and dividing undo the other two. */
static mm_sum sum_of(mm_operation operation, uint32_t a, uint32_t b)
{
    static const char *const signs[] = {"+", "−", "×", "÷"};
    const uint32_t result = operation < MM_TIMES ? a + b : a * b;
    const bool undoes = operation == MM_MINUS || operation == MM_DIVIDE;
    mm_sum sum = {.answer = whole(undoes ? a : result),
                  .slip = operation == MM_TIMES                   ? b
                          : operation != MM_DIVIDE && result > 20 ? 10
                                                                  : 1};
    (void)snprintf(sum.text, sizeof sum.text, "%u %s %u", undoes ? result : a, signs[operation], b);
    return sum;
}

static void draw_parts(uint32_t most, bool may_carry, mm_random *random, uint32_t parts[2])
{
    do {
        const uint32_t total = most - mm_random_below(random, most * 7 / 10);
        parts[0] = 1 + mm_random_below(random, total - 1);
        parts[1] = total - parts[0];
    } while (!may_carry && carries(parts[0], parts[1]));
}

static mm_sum whole_sum(const mm_sums *sums, uint32_t number, mm_level level, mm_random *random)
{
    const bool is_any = sums->manner == MM_ANY_SUMS;
    uint32_t parts[2] = {0, number};
    if (sums->operation < MM_TIMES) {
        draw_parts(number ? number : totals[level - MM_LEVEL_1],
                   number || is_any || level >= (mm_level)FIRST_LEVEL_TO_CARRY, random, parts);
    } else {
        const uint32_t choices = (number ? LONGEST_TABLE : factors[level - MM_LEVEL_1]) - 1;
        parts[0] = 2 + mm_random_below(random, choices);
        parts[1] = number ? number : 2 + mm_random_below(random, choices);
    }
    const bool is_turned = number && sums->operation == MM_TIMES && mm_random_below(random, 2);
    mm_sum sum = sum_of(sums->operation, parts[is_turned], parts[!is_turned]);
    if (!is_any)
        add_slips_for(&sum, sums->operation, parts[0], parts[1]);
    return sum;
}

/* From 100 up they go in fives. A child who makes both the units and the tens up to ten is ten
 * over. */
static mm_sum bond_to(uint32_t total, mm_random *random)
{
    const uint32_t step = total >= 100 ? 5 : 1;
    const int64_t given = step * (1 + (int64_t)mm_random_below(random, (total - 1) / step));
    const int64_t answer = total - given;
    mm_sum sum = {.answer = whole(answer)};
    (void)snprintf(sum.text, sizeof sum.text,
                   mm_random_below(random, 3) ? "%" PRId64 " + ? = %u" : "? + %" PRId64 " = %u",
                   given, total);
    add_slips(&sum, answer,
              (int64_t[]){total > 10 && given % 10 ? answer + 10 : -1, answer + step, answer - step,
                          given},
              4);
    return sum;
}

/* In fives, as a child is taught to count them. */
static mm_sum tally_of(uint32_t count)
{
    mm_sum sum = {.answer = whole(count)};
    for (size_t i = 0, used = 0; i < count; i++)
        used += (size_t)snprintf(sum.text + used, sizeof sum.text - used, "%s" MM_TALLY,
                                 i > 0 && i % 5 == 0 ? " " : "");
    add_slips(&sum, count,
              (int64_t[]){count + 1, count > 1 ? (int64_t)count - 1 : -1, count + 2,
                          count > 2 ? (int64_t)count - 2 : count + 3},
              4);
    return sum;
}

static char mark_of(const mm_sums *sums)
{
    return sums->manner == MM_DECIMAL_COMMA ? ',' : '.';
}

mm_sum mm_random_sum(const mm_sums *sums, mm_level level, mm_random *random)
{
    const uint32_t number = sums->count ? sums->numbers[mm_random_below(random, sums->count)] : 0;
    switch (sums->operation) {
    case MM_BONDS:
        return bond_to(number ? number : bonds[level - MM_LEVEL_1], random);
    case MM_COUNTING:
        return tally_of(1 + mm_random_below(random, number ? number : counts[level - MM_LEVEL_1]));
    case MM_FRACTIONS:
        return mm_fraction_sum(number, level, random);
    case MM_DECIMALS:
        return mm_decimal_sum(number, mark_of(sums), level, random);
    default:
        return whole_sum(sums, number, level, random);
    }
}

mm_sum mm_widest_sum(const mm_sums *sums, mm_level level)
{
    static const uint32_t *const usual[] = {totals, totals, factors, factors, bonds, counts};
    const mm_operation operation = sums->operation;
    uint32_t most =
        sums->count || operation >= MM_COUNT(usual) ? 0 : usual[operation][level - MM_LEVEL_1];
    for (uint32_t i = 0; i < sums->count; i++)
        most = MM_MAX(most, sums->numbers[i]);
    if (operation <= MM_DIVIDE)
        return sum_of(operation, sums->count && operation >= MM_TIMES ? LONGEST_TABLE : most, most);
    if (operation == MM_COUNTING)
        return tally_of(most);
    mm_sum sum = {.answer = operation == MM_BONDS                           ? whole(most)
                            : operation == MM_FRACTIONS                     ? (mm_numeral){"10/12"}
                            : most > 9 || (!most && level > MM_LEVEL_1 + 5) ? (mm_numeral){"00.00"}
                                                                            : (mm_numeral){"0.00"}};
    (void)snprintf(sum.text, sizeof sum.text, operation == MM_BONDS ? "%s + ? = %s" : "%s + %s",
                   sum.answer.text, sum.answer.text);
    return sum;
}
