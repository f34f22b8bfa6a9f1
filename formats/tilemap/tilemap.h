/* What every drawn maze is boiled down to: squares that are wall or not, some with a mark in them.
 */
#ifndef MM_TILEMAP_H
#define MM_TILEMAP_H

#include "ends.h"
#include "symbols.h"

typedef struct {
    mm_symbols squares;
    bool is_wall[MM_MOST_SYMBOLS];
    /* On a lattice the cells are at odd places, the posts at even ones, and the sides between.
     * Otherwise each open square is a cell. */
    bool is_lattice;
} mm_tilemap;

/* An empty lattice whose walls are the symbol MM_WALL. */
enum { MM_WALL = 1 };
bool mm_tilemap_init(mm_tilemap *map, uint64_t cols, uint64_t rows, mm_task *task);

/* Off the map there is none. */
static inline bool mm_tilemap_has_wall(const mm_tilemap *map, int64_t x, int64_t y)
{
    return x >= 0 && y >= 0 && x < map->squares.width && y < map->squares.height &&
           map->is_wall[*mm_symbol_at(&map->squares, (size_t)x, (size_t)y)];
}

/* The maze without its ends. `*has_rooms` tells whether a post inside it has no wall. */
mm_maze *mm_tilemap_maze(const mm_tilemap *map, bool *has_rooms, mm_task *task);

/* tilemap_ends.c: finds the ends by marks and gaps. The map may leave open those that are `given`.
 */
bool mm_tilemap_ends(const mm_tilemap *map, mm_maze *maze, const mm_ends_request *given,
                     const char *name, mm_task *task);

#endif
