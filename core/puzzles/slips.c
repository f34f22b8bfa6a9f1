/* Wrong answers. */
#include "quantities.h"
#include "sums.h"

enum { ENOUGH_SLIPS = 4 };

void mm_add_slip(mm_sum *sum, mm_numeral slip)
{
    bool is_new = *slip.text && !mm_equal_in_value(slip.text, sum->answer.text);
    for (unsigned i = 0; i < sum->wrong_count; i++)
        is_new &= !mm_equal_in_value(slip.text, sum->wrong[i].text);
    if (is_new && sum->wrong_count < ENOUGH_SLIPS)
        sum->wrong[sum->wrong_count++] = slip;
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
