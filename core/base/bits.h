/* Planes of one bit an item. */
#ifndef MM_BITS_H
#define MM_BITS_H

#include "task.h"

#include <string.h>

typedef uint64_t mm_bits;

static inline size_t mm_bits_words(size_t count)
{
    return count / 64 + 2; /* so that 64 bits can be taken from any index */
}

static inline mm_bits *mm_bits_new(mm_task *task, size_t count)
{
    return mm_alloc(task, mm_bits_words(count), sizeof(mm_bits));
}

static inline void mm_bits_reset(mm_bits *bits, size_t count)
{
    memset(bits, 0, mm_bits_words(count) * sizeof *bits);
}

static inline bool mm_bit(const mm_bits *bits, size_t index)
{
    return bits[index / 64] >> index % 64 & 1;
}

static inline void mm_bit_set(mm_bits *bits, size_t index)
{
    bits[index / 64] |= (mm_bits)1 << index % 64;
}

static inline void mm_bit_clear(mm_bits *bits, size_t index)
{
    bits[index / 64] &= ~((mm_bits)1 << index % 64);
}

/* The 64 bits from `index` on, the first lowest. */
static inline mm_bits mm_bits_from(const mm_bits *bits, size_t index)
{
    return bits[index / 64] >> index % 64 | bits[index / 64 + 1] << 1 << (63 - index % 64);
}

static inline void mm_bits_merge(mm_bits *bits, size_t index, mm_bits set)
{
    bits[index / 64] |= set << index % 64;
    bits[index / 64 + 1] |= set >> 1 >> (63 - index % 64);
}

static inline size_t mm_bits_count(const mm_bits *bits, size_t count)
{
    size_t set = 0;
    for (size_t word = 0; word < mm_bits_words(count); word++)
        set += (size_t)__builtin_popcountll(bits[word]);
    return set;
}

#endif
