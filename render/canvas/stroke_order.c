/* 2-opt: a stretch of strokes is taken backwards wherever that shortens the moves at its two ends.
 */
#include "stroke_order.h"

/* The stretches tried are fewer as the strokes are more, so that the time stays in proportion. */
enum { ROUNDS = 4, SHORTEST_REACH = 8, TRIALS = 200000 };

static mm_stroke turned(mm_stroke stroke)
{
    return (mm_stroke){stroke.to, stroke.from, stroke.first, stroke.count, !stroke.is_reversed};
}

static void reverse(mm_stroke *first, mm_stroke *last)
{
    for (; first <= last; first++, last--) {
        const mm_stroke kept = *first;
        *first = turned(*last);
        *last = turned(kept);
    }
}

static bool improve_from(mm_stroke *first, size_t reach, const mm_stroke *end)
{
    double before = mm_distance(first[-1].to, first->from);
    bool has_improved = false;
    for (mm_stroke *last = first; last < end && (size_t)(last - first) < reach; last++) {
        const double after = last + 1 < end ? mm_distance(first->from, last[1].from) -
                                                  mm_distance(last->to, last[1].from)
                                            : 0;
        const double joined = mm_distance(first[-1].to, last->to);
        if (joined + after < before - 1e-6) {
            reverse(first, last);
            before = joined;
            has_improved = true;
        }
    }
    return has_improved;
}

void mm_shorten_travel(mm_stroke *strokes, size_t count)
{
    const size_t reach = MM_MAX(TRIALS / (count + 1), (size_t)SHORTEST_REACH);
    bool has_improved = true;
    for (int round = 0; round < ROUNDS && has_improved; round++) {
        has_improved = false;
        for (size_t i = 1; i < count; i++)
            has_improved |= improve_from(&strokes[i], reach, strokes + count);
    }
}
