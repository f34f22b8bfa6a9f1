/* Seeded random numbers: SplitMix64, in integers alone. Every constant and every order of drawing
 * here and in the algorithms is part of the promise that a seed keeps its maze. */
#ifndef MM_RANDOM_H
#define MM_RANDOM_H

#include <stdbool.h>
#include <stdint.h>

/* Shares and probabilities are counted in millionths. */
enum { MM_WHOLE = 1000000 };

/* Each use has a stream of its own, so that one option never disturbs another's choices. */
typedef enum {
    MM_STREAM_CARVE = 1,
    MM_STREAM_ENDS,
    MM_STREAM_BRAID,
    MM_STREAM_WEAVE,
    MM_STREAM_RESHAPE,
    MM_STREAM_SERIES,
    MM_STREAM_SITES,
    MM_STREAM_DESIGN,
    MM_STREAM_LESSON,
    MM_STREAM_SCENES,
    MM_STREAM_ROADS,
    MM_STREAM_SCENERY,
    MM_STREAM_RULE
} mm_stream;

typedef struct {
    uint64_t state;
} mm_random;

#define MM_GOLDEN UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t mm_mix(uint64_t x)
{
    x = (x ^ x >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    x = (x ^ x >> 27) * UINT64_C(0x94d049bb133111eb);
    return x ^ x >> 31;
}

/* Folds one more value into a hash. */
static inline uint64_t mm_hash(uint64_t hash, uint64_t value)
{
    return mm_mix(mm_mix(hash + MM_GOLDEN) ^ value);
}

static inline mm_random mm_random_stream(uint64_t seed, mm_stream stream, uint64_t index)
{
    return (mm_random){mm_hash(mm_hash(seed, stream), index)};
}

/* The stream's number at `index`, without drawing those before it. */
static inline uint64_t mm_random_at(mm_random random, uint64_t index)
{
    return mm_mix(random.state + index * MM_GOLDEN);
}

static inline uint64_t mm_random_next(mm_random *random)
{
    return mm_mix(random->state += MM_GOLDEN);
}

/* The top of a 64 by 32 bit product: one draw, and a bias below 2^-32. */
static inline uint32_t mm_random_below(mm_random *random, uint32_t limit)
{
    const uint64_t bits = mm_random_next(random);
    return (uint32_t)(((bits >> 32) * limit + ((bits & UINT32_MAX) * limit >> 32)) >> 32);
}

static inline void mm_shuffle(uint32_t *items, uint32_t count, mm_random *random)
{
    for (uint32_t i = 0; i + 1 < count; i++) {
        const uint32_t other = i + mm_random_below(random, count - i);
        const uint32_t item = items[other];
        items[other] = items[i];
        items[i] = item;
    }
}

static inline bool mm_random_chance(mm_random *random, uint32_t millionths)
{
    return mm_random_below(random, MM_WHOLE) < millionths;
}

/* Deals a stream out a few bits at a time, for random walks. */
typedef struct {
    mm_random random;
    uint64_t pool;
    unsigned left;
} mm_dice;

static inline unsigned mm_dice_roll(mm_dice *dice, unsigned bits)
{
    if (dice->left < bits) {
        dice->pool = mm_random_next(&dice->random);
        dice->left = 64;
    }
    const unsigned roll = (unsigned)dice->pool & ((1U << bits) - 1);
    dice->pool >>= bits;
    dice->left -= bits;
    return roll;
}

#endif
