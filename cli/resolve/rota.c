#include "rota.h"

#include "pairings.h"

/* Of those that have been given least, the first from a place that differs with the company. */
static const mm_cast_member *least_given(const mm_rota *rota, const mm_cast *cast, uint32_t company,
                                         unsigned scenery)
{
    const uint16_t *given = rota->given[company][scenery];
    const mm_cast_member *best = NULL;
    for (uint32_t i = 0; i < mm_count_cast(cast, MM_ROLE(PASTIME), 1U << scenery); i++) {
        const mm_cast_member *each =
            mm_nth_of_cast(cast, MM_ROLE(PASTIME), 1U << scenery, 7 * company + i);
        bool is_free = true;
        for (size_t k = 0; k < MM_PASTIMES_A_PAGE; k++)
            is_free &=
                !given[k] || strcmp(cast->members[given[k] - 1].what.text, each->what.text) != 0;
        if (is_free &&
            (!best || rota->times[each - cast->members] < rota->times[best - cast->members]))
            best = each;
    }
    return best;
}

const mm_cast_member *mm_pastime_on_rota(mm_rota *rota, const mm_cast *cast, uint32_t company,
                                         unsigned scenery, size_t nth)
{
    uint16_t *given = &rota->given[company][scenery][nth];
    if (*given)
        return &cast->members[*given - 1];
    const mm_cast_member *chosen = least_given(rota, cast, company, scenery);
    if (chosen) {
        *given = (uint16_t)(chosen - cast->members + 1);
        rota->times[*given - 1]++;
    }
    return chosen;
}
