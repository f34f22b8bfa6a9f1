#include "lesson.h"

#include <stdio.h>

/* By level: the largest total, and the largest factor. */
static const uint32_t totals[] = {10, 10, 20, 20, 50, 100, 100, 200, 500, 1000};
static const uint32_t factors[] = {5, 5, 6, 10, 10, 10, 12, 12, 15, 20};

/* Taking away and dividing undo the other two. */
static mm_sum sum_of(mm_operation operation, uint32_t a, uint32_t b)
{
    static const char *const signs[MM_OPERATIONS] = {"+", "−", "×", "÷"};
    const uint32_t result = operation < MM_TIMES ? a + b : a * b;
    const bool undoes = operation == MM_MINUS || operation == MM_DIVIDE;
    mm_sum sum = {.answer = undoes ? a : result,
                  .slip = operation == MM_TIMES                   ? b
                          : operation != MM_DIVIDE && result > 20 ? 10
                                                                  : 1};
    (void)snprintf(sum.text, sizeof sum.text, "%u %s %u", undoes ? result : a, signs[operation], b);
    return sum;
}

mm_sum mm_random_sum(mm_operation operation, mm_level level, mm_random *random)
{
    if (operation >= MM_TIMES) {
        const uint32_t choices = factors[level - MM_LEVEL_1] - 1;
        const uint32_t a = 2 + mm_random_below(random, choices);
        return sum_of(operation, a, 2 + mm_random_below(random, choices));
    }
    const uint32_t most = totals[level - MM_LEVEL_1];
    const uint32_t total = most - mm_random_below(random, most * 7 / 10);
    const uint32_t a = 1 + mm_random_below(random, total - 1);
    return sum_of(operation, a, total - a);
}

mm_sum mm_widest_sum(mm_operation operation, mm_level level)
{
    const uint32_t most =
        operation >= MM_TIMES ? factors[level - MM_LEVEL_1] : totals[level - MM_LEVEL_1];
    return sum_of(operation, most, most);
}

void mm_near_misses(uint32_t answer, uint32_t slip, mm_random *random,
                    uint32_t misses[MM_MOST_WRONG_ANSWERS])
{
    const int64_t steps[] = {slip, -(int64_t)slip, 1, -1, 2, -2, 3, 4, 5, 6, 7};
    unsigned count = 0;
    for (size_t i = 0; count < MM_MOST_WRONG_ANSWERS; i++) {
        if (answer + steps[i] < 0 || (i > 1 && (steps[i] == slip || -steps[i] == slip)))
            continue;
        const unsigned place = count < 4 ? mm_random_below(random, count + 1) : count;
        misses[count] = place < count ? misses[place] : 0;
        misses[place] = (uint32_t)(answer + steps[i]);
        count++;
    }
}
