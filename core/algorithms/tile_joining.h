/* The last pass of Kruskal by tiles: the walls that were put off, taken in order of weight. A vast
 * maze has millions, so each is kept in eight bytes, and of shuffled ones only a share is sorted at
 * a time.
 */
#ifndef MM_TILE_JOINING_H
#define MM_TILE_JOINING_H

#include "algorithm.h"
#include "tiling.h"

/* It belongs to the tile of its edge's owner. */
typedef struct {
    mm_edge edge;
    uint16_t rims[2]; /* from that tile's first; the second is MM_OTHER_TILE if it is not in it */
} mm_late_wall;

enum { MM_OTHER_TILE = UINT16_MAX };

typedef struct {
    mm_late_wall *walls;
    size_t count;
} mm_late_walls;

/* The order in which the walls are taken. */
typedef struct {
    mm_random random;
    bool is_shuffled;
} mm_wall_order;

static inline uint32_t mm_wall_weight(mm_wall_order order, mm_edge edge, unsigned slots)
{
    return order.is_shuffled ? mm_edge_weight(order.random, edge) : edge % slots;
}

/* `late` has a list for each tile. */
bool mm_join_tiles(mm_maze *maze, const mm_tiling *tiling, const mm_late_walls *late,
                   mm_wall_order order, mm_task *task);

#endif
