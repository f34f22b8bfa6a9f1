/* Kruskal: take the walls in shuffled order, and remove each one whose two cells are still apart.
 *
 * The shuffle is an order of weights (mm_edge_weight), so the maze is the one minimum spanning
 * tree, however it is computed. It is computed a tile at a time, in cache and in threads. What a
 * tile cannot settle alone (tile_forest.h) is put off, as walls between rim cells, to a last pass
 * of plain Kruskal together with the walls between tiles. */
#include "carving.h"
#include "pool.h"
#include "sets.h"
#include "tile_forest.h"
#include "tiling.h"

#include <stdlib.h>

typedef struct {
    uint32_t weight;
    mm_edge edge;
    uint32_t rims[2];
} late_wall;

typedef struct {
    late_wall *walls;
    size_t count, capacity;
} late_list;

/* One worker's memory. */
typedef struct {
    mm_tile_forest forest;
    late_list late;
    size_t taken; /* of the late walls, in the last pass */
} worker_memory;

typedef struct {
    mm_maze *maze;
    mm_random random;
    bool shuffled;
    mm_tiling tiling;
    worker_memory *memories;
} job;

static bool put_off(late_list *late, late_wall wall, mm_task *task)
{
    late_wall *walls = mm_grow(task, late->walls, &late->capacity, late->count + 1, sizeof *walls);
    if (!walls)
        return false;
    late->walls = walls;
    walls[late->count++] = wall;
    return true;
}

static uint32_t rim_number_at(const mm_tiling *tiling, mm_spot spot)
{
    const mm_tile *tile = mm_tiling_find(tiling, spot);
    return mm_tile_rim_number(tile, (uint32_t)(spot.row - tile->origin.row),
                              (uint32_t)(spot.col - tile->origin.col));
}

_Static_assert(MM_MAX_SLOTS <= 4, "a key has two bits for the slot");

static uint64_t key_of(uint64_t weight, uint64_t row, uint64_t col, uint64_t slot)
{
    return weight << 34 | row << 26 | col << 18 | slot << 16;
}

/* A lone tile has no rim, and so settles everything. */
static uint16_t set_of(const mm_tile *tile, uint32_t rims, uint32_t row, uint32_t col)
{
    const uint32_t rim = rims ? mm_tile_rim_number(tile, row, col) : MM_NONE;
    return (uint16_t)(rim == MM_NONE ? rims + row * tile->cols + col : rim - tile->first_rim);
}

/* Away from the rim, every plain square has both its walls, and inside the tile. */
static mm_tile_wall *list_inner_squares(mm_random random, mm_cell cell, uint32_t set, uint32_t row,
                                        uint32_t cols, mm_tile_wall *next)
{
    for (uint32_t col = 1; col + 2 < cols; col++, cell++, set++) {
        *next++ =
            (mm_tile_wall){key_of(mm_edge_weight(random, 2 * cell + MM_EAST), row, col, MM_EAST),
                           {(uint16_t)set, (uint16_t)(set + 1)}};
        *next++ =
            (mm_tile_wall){key_of(mm_edge_weight(random, 2 * cell + MM_SOUTH), row, col, MM_SOUTH),
                           {(uint16_t)set, (uint16_t)(set + cols)}};
    }
    return next;
}

static void list_row_walls(const job *work, const mm_tile *tile, uint32_t row,
                           worker_memory *memory, mm_task *task)
{
    /* Copies, which the stores below cannot alias. */
    const mm_maze maze = *work->maze;
    const mm_tile area = *tile;
    const uint32_t rims = memory->forest.rims;
    const unsigned slots = maze.grid.kind->slots;
    mm_tile_wall *next = memory->forest.walls + memory->forest.wall_count;
    const mm_cell first =
        mm_grid_row_start(&maze.grid, (uint32_t)area.origin.row + row) + (uint32_t)area.origin.col;
    const bool plain = maze.grid.kind == &mm_square && !maze.inside && work->shuffled && row > 0 &&
                       row + 2 < area.rows && area.cols > 3;
    if (plain)
        next = list_inner_squares(work->random, first + 1, set_of(&area, rims, row, 1), row,
                                  area.cols, next);
    for (uint32_t col = 0; col < area.cols; col += plain && col == 0 ? area.cols - 2 : 1) {
        const mm_spot spot = {area.origin.row + (int32_t)row, area.origin.col + (int32_t)col};
        const mm_cell cell = first + col;
        const uint16_t own = set_of(&area, rims, row, col);
        for (unsigned slot = 0; slot < slots && mm_maze_has(&maze, cell); slot++) {
            const mm_link link = mm_maze_link(&maze, spot, slot);
            if (link.cell == MM_NONE || link.edge != cell * slots + slot)
                continue;
            const uint32_t weight = work->shuffled ? mm_edge_weight(work->random, link.edge) : slot;
            const uint32_t far_row = (uint32_t)(link.to.row - area.origin.row);
            const uint32_t far_col = (uint32_t)(link.to.col - area.origin.col);
            if (far_row < area.rows && far_col < area.cols)
                *next++ = (mm_tile_wall){key_of(weight, row, col, slot),
                                         {own, set_of(&area, rims, far_row, far_col)}};
            else
                put_off(&memory->late,
                        (late_wall){weight,
                                    link.edge,
                                    {area.first_rim + own, rim_number_at(&work->tiling, link.to)}},
                        task);
        }
    }
    memory->forest.wall_count = (size_t)(next - memory->forest.walls);
}

static mm_edge edge_of(const mm_grid *grid, const mm_tile *tile, uint64_t key)
{
    const mm_cell cell = mm_grid_row_start(grid, (uint32_t)tile->origin.row + (key >> 26 & 0xff)) +
                         (uint32_t)tile->origin.col + (key >> 18 & 0xff);
    return cell * grid->kind->slots + (uint32_t)(key >> 16 & 3);
}

/* Of the walls between rim cells, only a spanning forest can matter. Growing one with every set
 * free to take a wall finds it; but those walls are put off rather than removed. */
static void put_off_rim_walls(const job *work, const mm_tile *tile, worker_memory *memory,
                              mm_task *task)
{
    mm_tile_forest *forest = &memory->forest;
    mm_tile_wall *between_rims = forest->walls + forest->wall_count;
    const size_t count = forest->wall_count;
    memcpy(between_rims, forest->walls, count * sizeof *between_rims);
    forest->sets = forest->rims;
    forest->rims = 0;
    mm_tile_forest_grow(forest);
    mm_bits chosen[(1 << 18) / 64] = {0}; /* by owner and slot */
    for (size_t i = 0; i < forest->removed_count; i++)
        mm_bit_set(chosen, forest->removed[i] >> 16 & 0x3ffff);
    for (const mm_tile_wall *wall = between_rims; wall < between_rims + count; wall++)
        if (mm_bit(chosen, wall->key >> 16 & 0x3ffff))
            put_off(&memory->late,
                    (late_wall){(uint32_t)(wall->key >> 34),
                                edge_of(&work->maze->grid, tile, wall->key),
                                {tile->first_rim + wall->sets[0], tile->first_rim + wall->sets[1]}},
                    task);
}

static bool carve_tile(mm_worker *worker, void *context)
{
    const job *work = context;
    const mm_tiling *tiling = &work->tiling;
    const mm_tile *tile = &tiling->tiles[worker->piece];
    const mm_grid grid = work->maze->grid;
    worker_memory memory = work->memories[worker->index]; /* a copy shares no cache line */
    mm_tile_forest *forest = &memory.forest;
    const bool alone = tiling->count == 1;
    if (forest->walls ||
        mm_tile_forest_init(forest, tiling->most_cells + (alone ? 0 : 4 * (size_t)MM_TILE_SIDE),
                            (size_t)tiling->most_cells * grid.kind->slots * (alone ? 1 : 2),
                            &worker->task)) {
        forest->wall_count = 0;
        forest->rims = alone ? 0 : 2 * (tile->rows + tile->cols);
        forest->sets = forest->rims + tile->rows * tile->cols;
        for (uint32_t row = 0; row < tile->rows; row++)
            list_row_walls(work, tile, row, &memory, &worker->task);
        mm_tile_forest_grow(forest);
        for (size_t i = 0; i < forest->removed_count; i++)
            forest->removed[i] = edge_of(&grid, tile, forest->removed[i]);
        mm_worker_lock(worker); /* tiles share words of the plane */
        for (size_t i = 0; i < forest->removed_count; i++)
            mm_bit_set(work->maze->open, forest->removed[i]);
        mm_worker_unlock(worker);
        if (!alone)
            put_off_rim_walls(work, tile, &memory, &worker->task);
    }
    work->memories[worker->index] = memory;
    return mm_ok(&worker->task);
}

static int compare_late(const void *first, const void *second)
{
    const late_wall *a = first;
    const late_wall *b = second;
    if (a->weight != b->weight)
        return a->weight < b->weight ? -1 : 1;
    return (a->edge > b->edge) - (a->edge < b->edge);
}

static bool sort_late(mm_worker *worker, void *context)
{
    const late_list *late = &((const job *)context)->memories[worker->piece].late;
    if (late->count)
        qsort(late->walls, late->count, sizeof *late->walls, compare_late);
    return true;
}

/* Takes the earliest wall from the workers' sorted lists. */
static const late_wall *next_late(worker_memory *memories, unsigned count)
{
    worker_memory *earliest = NULL;
    for (worker_memory *memory = memories; memory < memories + count; memory++)
        if (memory->taken < memory->late.count &&
            (!earliest || compare_late(&memory->late.walls[memory->taken],
                                       &earliest->late.walls[earliest->taken]) < 0))
            earliest = memory;
    return earliest ? &earliest->late.walls[earliest->taken++] : NULL;
}

static bool join_tiles(job *work, unsigned memories, mm_task *task)
{
    if (!mm_pool_run(task, "joining", memories, sort_late, work))
        return false;
    uint32_t *sets = mm_sets_new(task, work->tiling.rim_count);
    if (!sets)
        return false;

    for (const late_wall *wall; (wall = next_late(work->memories, memories));)
        if (mm_sets_merge(sets, wall->rims[0], wall->rims[1]))
            mm_bit_set(work->maze->open, wall->edge);
    free(sets);
    return true;
}

static bool carve(job work, mm_task *task)
{
    if (mm_tiling_init(&work.tiling, &work.maze->grid, task)) {
        /* A thread is worth starting only for a tile's worth of cells. */
        const unsigned jobs = task->jobs;
        task->jobs = mm_pool_size(task, work.maze->cells / (MM_TILE_SIDE * MM_TILE_SIDE));
        const unsigned memories = mm_pool_size(task, work.tiling.count);
        work.memories = mm_alloc(task, memories, sizeof *work.memories);
        if (work.memories && mm_pool_run(task, MM_CARVING, work.tiling.count, carve_tile, &work) &&
            work.tiling.count > 1)
            join_tiles(&work, memories, task);
        for (unsigned i = 0; work.memories && i < memories; i++) {
            mm_tile_forest_free(&work.memories[i].forest);
            free(work.memories[i].late.walls);
        }
        free(work.memories);
        task->jobs = jobs;
    }
    free(work.tiling.tiles);
    return mm_ok(task);
}

bool mm_carve_kruskal(mm_maze *maze, mm_random random, mm_task *task)
{
    return carve((job){.maze = maze, .random = random, .shuffled = true}, task);
}

bool mm_carve_kruskal_unshuffled(mm_maze *maze, mm_random random, mm_task *task)
{
    return carve((job){.maze = maze, .random = random}, task);
}
