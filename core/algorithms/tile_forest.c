#include "tile_forest.h"

#include <stdlib.h>
#include <string.h>

#define NO_WALL UINT64_MAX

bool mm_tile_forest_init(mm_tile_forest *forest, size_t most_sets, size_t most_walls, mm_task *task)
{
    *forest = (mm_tile_forest){.walls = mm_alloc(task, most_walls, sizeof *forest->walls),
                               .removed = mm_alloc(task, most_sets + 1, sizeof *forest->removed),
                               .lightest = mm_alloc(task, most_sets, sizeof *forest->lightest),
                               .parent = mm_alloc(task, most_sets, sizeof *forest->parent),
                               .label = mm_alloc(task, most_sets, sizeof *forest->label)};
    return mm_ok(task);
}

void mm_tile_forest_free(mm_tile_forest *forest)
{
    free(forest->walls);
    free(forest->removed);
    free(forest->lightest);
    free(forest->parent);
    free(forest->label);
}

static void find_lightest(mm_tile_forest *forest)
{
    uint64_t *lightest = forest->lightest;
    memset(lightest, 0xff, forest->sets * sizeof *lightest);
    const mm_tile_wall *end = forest->walls + forest->wall_count;
    for (const mm_tile_wall *wall = forest->walls; wall < end; wall++) {
        const uint64_t offers[] = {wall->key | wall->sets[1], wall->key | wall->sets[0]};
        lightest[wall->sets[0]] = MM_MIN(lightest[wall->sets[0]], offers[0]);
        lightest[wall->sets[1]] = MM_MIN(lightest[wall->sets[1]], offers[1]);
    }
}

/* Points each set across its lightest wall, and labels those that stay roots. Of two sets that take
 * the same wall, the lower is the root. Returns how many labels there are. */
static uint32_t hook(mm_tile_forest *forest)
{
    const uint32_t rims = forest->rims;
    uint32_t labels = rims;
    size_t removed = forest->removed_count;
    for (uint32_t set = rims; set < forest->sets; set++) {
        const uint64_t taken = forest->lightest[set];
        if (taken == NO_WALL) { /* outside the outline, or all that there is */
            forest->parent[set] = (uint16_t)set;
            continue;
        }
        const uint32_t other = taken & UINT16_MAX;
        const uint32_t is_root =
            (uint32_t)(set < other) & (forest->lightest[other] >> 16 == taken >> 16);
        forest->parent[set] = (uint16_t)(other ^ ((other ^ set) & -is_root));
        forest->label[set] = (uint16_t)labels;
        labels += is_root;
        forest->removed[removed] = taken;
        removed += 1 - is_root;
    }
    forest->removed_count = removed;
    return labels;
}

/* Nearly every set is within four steps of its root, so those are taken without asking. */
static void label_by_root(mm_tile_forest *forest)
{
    uint16_t *parent = forest->parent;
    for (uint32_t set = forest->rims; set < forest->sets; set++) {
        uint16_t root = parent[parent[parent[parent[set]]]];
        while (parent[root] != root)
            root = parent[root];
        parent[set] = root;
        forest->label[set] = forest->label[root];
    }
}

static void drop_inner_walls(mm_tile_forest *forest)
{
    mm_tile_wall *kept = forest->walls;
    const mm_tile_wall *end = forest->walls + forest->wall_count;
    for (const mm_tile_wall *wall = forest->walls; wall < end; wall++) {
        const uint16_t a = forest->label[wall->sets[0]];
        const uint16_t b = forest->label[wall->sets[1]];
        *kept = (mm_tile_wall){wall->key, {a, b}};
        kept += a != b;
    }
    forest->wall_count = (size_t)(kept - forest->walls);
}

void mm_tile_forest_grow(mm_tile_forest *forest)
{
    forest->removed_count = 0;
    for (uint32_t rim = 0; rim < forest->rims; rim++)
        forest->parent[rim] = forest->label[rim] = (uint16_t)rim;
    while (forest->sets > forest->rims) {
        find_lightest(forest);
        const uint32_t labels = hook(forest);
        label_by_root(forest);
        drop_inner_walls(forest);
        forest->sets = labels;
    }
}
