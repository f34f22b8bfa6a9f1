#include "tile_joining.h"

#include "sets.h"

#include <stdlib.h>

enum { WEIGHT_BITS = 30, WALLS_IN_A_SHARE = 1 << 17 };

typedef struct {
    uint64_t key; /* the weight, and then the edge */
    uint32_t rims[2];
} ranked_wall;

typedef struct {
    mm_maze *maze;
    const mm_tiling *tiling;
    mm_wall_order order;
    uint32_t *sets;
    ranked_wall *walls; /* the share in hand, with as much room again to sort it in */
    size_t count, capacity;
} joining;

static uint32_t rim_beyond(const joining *work, mm_edge edge)
{
    const mm_grid *grid = &work->maze->grid;
    const unsigned slots = grid->kind->slots;
    const mm_spot spot = mm_grid_link(grid, mm_grid_locate(grid, edge / slots), edge % slots).to;
    const mm_tile *tile = mm_tiling_find(work->tiling, spot);
    return mm_tile_rim_number(tile, (uint32_t)(spot.row - tile->origin.row),
                              (uint32_t)(spot.col - tile->origin.col));
}

/* Adds those of a tile's walls whose weights, shifted down, are `share`. */
static bool gather(joining *work, const mm_tile *tile, mm_late_walls late, unsigned shift,
                   uint32_t share, mm_task *task)
{
    const unsigned slots = work->maze->grid.kind->slots;
    ranked_wall *walls = mm_grow(task, work->walls, &work->capacity,
                                 2 * (work->count + late.count) + 1, sizeof *walls);
    if (!walls)
        return false;
    work->walls = walls;
    for (size_t i = 0; i < late.count; i++) {
        const mm_late_wall wall = late.walls[i];
        const uint64_t weight = mm_wall_weight(work->order, wall.edge, slots);
        if (weight >> shift == share)
            walls[work->count++] =
                (ranked_wall){weight << 32 | wall.edge,
                              {tile->first_rim + wall.rims[0],
                               wall.rims[1] == MM_OTHER_TILE ? rim_beyond(work, wall.edge)
                                                             : tile->first_rim + wall.rims[1]}};
    }
    return true;
}

/* By each byte of the key in turn. The passes are even in number, so they end where they began. */
static void sort_walls(ranked_wall *walls, size_t count)
{
    ranked_wall *spare = walls + count;
    for (unsigned shift = 0; shift < 64; shift += 8) {
        size_t starts[256 + 1] = {0};
        for (size_t i = 0; i < count; i++)
            starts[(walls[i].key >> shift & 0xff) + 1]++;
        for (size_t byte = 1; byte < 256; byte++)
            starts[byte] += starts[byte - 1];
        for (size_t i = 0; i < count; i++)
            spare[starts[walls[i].key >> shift & 0xff]++] = walls[i];
        ranked_wall *const sorted = spare;
        spare = walls;
        walls = sorted;
    }
}

static bool join_share(joining *work, const mm_late_walls *late, unsigned shift, uint32_t share,
                       mm_task *task)
{
    work->count = 0;
    for (size_t tile = 0; tile < work->tiling->count; tile++)
        if (!gather(work, &work->tiling->tiles[tile], late[tile], shift, share, task))
            return false;
    sort_walls(work->walls, work->count);
    for (size_t i = 0; i < work->count; i++)
        if (mm_sets_merge(work->sets, work->walls[i].rims[0], work->walls[i].rims[1]))
            mm_bit_set(work->maze->open, (mm_edge)work->walls[i].key);
    return true;
}

bool mm_join_tiles(mm_maze *maze, const mm_tiling *tiling, const mm_late_walls *late,
                   mm_wall_order order, mm_task *task)
{
    enum { MOST_SHARE_BITS = 5 }; /* each share reads every list */
    joining work = {maze, tiling, order, .sets = mm_sets_new(task, tiling->rim_count)};
    unsigned bits = 0;
    while (order.is_shuffled && bits < MOST_SHARE_BITS &&
           2 * (size_t)tiling->rim_count >> bits > WALLS_IN_A_SHARE)
        bits++;
    for (uint32_t share = 0; share < 1U << bits && mm_progress(task, "joining", share, 1U << bits);
         share++)
        join_share(&work, late, WEIGHT_BITS - bits, share, task);
    free(work.walls);
    free(work.sets);
    return mm_ok(task);
}
