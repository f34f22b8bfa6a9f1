/* The part of a minimum spanning tree that one tile can settle alone, by Boruvka's method: every
 * set of cells takes its lightest wall, round after round. That needs no sorting and no guessed
 * branch.
 *
 * A set with a rim cell takes nothing, since its lightest wall may lead out of the tile. So each
 * set ends with exactly one rim cell, and what is left are walls between those. */
#ifndef MM_TILE_FOREST_H
#define MM_TILE_FOREST_H

#include "task.h"

/* `key` orders the walls: weight (30 bits), owner's row and column in the tile (8 each), slot (2).
 * Its low 16 bits are 0. Sets below `rims` are the rim cells. */
typedef struct {
    uint64_t key;
    uint16_t sets[2];
} mm_tile_wall;

static inline uint64_t mm_wall_key(uint64_t weight, uint64_t row, uint64_t col, uint64_t slot)
{
    return weight << 34 | row << 26 | col << 18 | slot << 16;
}

typedef struct {
    mm_tile_wall *walls;
    size_t wall_count;
    uint32_t rims, sets;

    uint64_t *removed; /* the keys of the walls that go, with anything in their low bits */
    size_t removed_count;

    uint64_t *lightest; /* by set: a key, with the set across that wall in its low bits */
    uint16_t *parent, *label;
} mm_tile_forest;

/* Free it whether or not this succeeds. */
bool mm_tile_forest_init(mm_tile_forest *forest, size_t most_sets, size_t most_walls,
                         mm_task *task);
void mm_tile_forest_free(mm_tile_forest *forest);

/* Leaves in `walls` only those between rim cells' sets. */
void mm_tile_forest_grow(mm_tile_forest *forest);

#endif
