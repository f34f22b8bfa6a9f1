/* Walls as solid squares, in characters or pixels, at any scale. */
#ifndef MM_BLOCKS_H
#define MM_BLOCKS_H

#include "tilemap.h"

static inline uint32_t mm_common_divisor(uint32_t a, uint32_t b)
{
    while (b) {
        const uint32_t rest = a % b;
        a = b;
        b = rest;
    }
    return a;
}

typedef struct {
    uint32_t low[2], high[2]; /* x and y; the high ones are exclusive */
} mm_area;

typedef struct {
    mm_tilemap tiles;
    mm_area area; /* without the padding */
    bool is_picture;
} mm_blocks;

/* Around the symbols that are `chosen`, counting only rows and columns with `least` of them. */
mm_area mm_area_of(const mm_symbols *symbols, const bool chosen[MM_MOST_SYMBOLS],
                   const size_t least[2], mm_task *task);

/* The symbols along an area's edge, and how often it passes from `chosen` ones to others. */
typedef struct {
    size_t counts[MM_MOST_SYMBOLS];
    size_t length, chosen, breaks;
} mm_rim;

mm_rim mm_rim_of(const mm_symbols *symbols, mm_area area, const bool chosen[MM_MOST_SYMBOLS]);

/* Gives the maze as well, since that is how a lattice is told from tiles. */
mm_maze *mm_read_blocks(mm_tilemap *map, const mm_blocks *blocks, mm_task *task);

#endif
