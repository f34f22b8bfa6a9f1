/* Kruskal: take the walls in shuffled order, and remove each one whose two cells are still apart.
 *
 * The shuffle is an order of weights (mm_edge_weight), so the maze is the one minimum spanning
 * tree, however it is computed. It is computed a tile at a time, in cache and in threads. What a
 * tile cannot settle alone (tile_forest.h) is put off, as walls between rim cells, to a last pass
 * of plain Kruskal together with the walls between tiles. */
#include "carving.h"
#include "pool.h"
#include "square_walls.h"
#include "tile_joining.h"

#include <stdlib.h>

/* One worker's memory. */
typedef struct {
    mm_tile_forest forest;
    mm_square_weights weights;
    mm_late_walls late; /* of the tile in hand */
} worker_memory;

typedef struct {
    mm_maze *maze;
    mm_wall_order order;
    mm_tiling tiling;
    worker_memory *memories;
    mm_late_walls *late; /* by tile */
} job;

/* Each rim cell's own walls, and a forest among them. */
enum { MOST_RIMS = 4 * MM_TILE_SIDE, MOST_LATE_WALLS = (MM_MAX_SLOTS + 1) * MOST_RIMS };

static void put_off(worker_memory *memory, mm_late_wall wall)
{
    memory->late.walls[memory->late.count++] = wall;
}

_Static_assert(MM_MAX_SLOTS <= 4, "a key has two bits for the slot");

/* A lone tile has no rim, and so settles everything. */
static uint16_t set_of(const mm_tile *tile, uint32_t rims, uint32_t row, uint32_t col)
{
    const uint32_t rim = rims ? mm_tile_rim_number(tile, row, col) : MM_NONE;
    return (uint16_t)(rim == MM_NONE ? rims + row * tile->cols + col : rim - tile->first_rim);
}

static void list_row_walls(const job *work, const mm_tile *tile, uint32_t row,
                           worker_memory *memory)
{
    /* Copies, which the stores below cannot alias. */
    const mm_maze maze = *work->maze;
    const mm_tile area = *tile;
    const uint32_t rims = memory->forest.rims;
    const unsigned slots = maze.grid.kind->slots;
    mm_tile_wall *next = memory->forest.walls + memory->forest.wall_count;
    const mm_cell first =
        mm_grid_row_start(&maze.grid, (uint32_t)area.origin.row + row) + (uint32_t)area.origin.col;
    const bool plain = maze.grid.kind == &mm_square && !maze.inside && work->order.is_shuffled &&
                       row > 0 && row + 2 < area.rows && area.cols > 3;
    if (plain)
        next = mm_list_square_walls(&memory->weights, &maze.grid, work->order.random, &area, row,
                                    set_of(&area, rims, row, 1), next);
    for (uint32_t col = 0; col < area.cols; col += plain && col == 0 ? area.cols - 2 : 1) {
        const mm_spot spot = {area.origin.row + (int32_t)row, area.origin.col + (int32_t)col};
        const mm_cell cell = first + col;
        const uint16_t own = set_of(&area, rims, row, col);
        for (unsigned slot = 0; slot < slots && mm_maze_has(&maze, cell); slot++) {
            const mm_link link = mm_maze_link(&maze, spot, slot);
            if (link.cell == MM_NONE || link.edge != cell * slots + slot)
                continue;
            const uint32_t weight = mm_wall_weight(work->order, link.edge, slots);
            const uint32_t far_row = (uint32_t)(link.to.row - area.origin.row);
            const uint32_t far_col = (uint32_t)(link.to.col - area.origin.col);
            if (far_row < area.rows && far_col < area.cols)
                *next++ = (mm_tile_wall){mm_wall_key(weight, row, col, slot),
                                         {own, set_of(&area, rims, far_row, far_col)}};
            else
                put_off(memory, (mm_late_wall){link.edge, {own, MM_OTHER_TILE}});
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
static void put_off_rim_walls(const job *work, const mm_tile *tile, worker_memory *memory)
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
            put_off(memory, (mm_late_wall){edge_of(&work->maze->grid, tile, wall->key),
                                           {wall->sets[0], wall->sets[1]}});
}

static bool prepare(worker_memory *memory, const job *work, mm_task *task)
{
    const mm_tiling *tiling = &work->tiling;
    const bool alone = tiling->count == 1;
    if (memory->forest.walls)
        return true;
    memory->late.walls = alone ? NULL : mm_alloc(task, MOST_LATE_WALLS, sizeof *memory->late.walls);
    return mm_tile_forest_init(
        &memory->forest, tiling->most_cells + (alone ? 0 : (size_t)MOST_RIMS),
        (size_t)tiling->most_cells * work->maze->grid.kind->slots * (alone ? 1 : 2), task);
}

static void open_walls(mm_worker *worker, const mm_maze *maze, const mm_tile *tile,
                       const mm_tile_forest *forest)
{
    /* Copies, which the stores below cannot alias. */
    const mm_grid grid = maze->grid;
    const mm_tile area = *tile;
    const size_t count = forest->removed_count;
    uint64_t *const removed = forest->removed;
    for (size_t i = 0; i < count; i++)
        removed[i] = edge_of(&grid, &area, removed[i]);
    mm_worker_lock(worker); /* tiles share words of the plane */
    for (size_t i = 0; i < count; i++)
        mm_bit_set(maze->open, removed[i]);
    mm_worker_unlock(worker);
}

static void keep_late_walls(mm_late_walls *kept, mm_late_walls late, mm_task *task)
{
    kept->walls = mm_alloc(task, late.count, sizeof *late.walls);
    kept->count = kept->walls ? late.count : 0;
    if (kept->walls)
        memcpy(kept->walls, late.walls, late.count * sizeof *late.walls);
}

static bool carve_tile(mm_worker *worker, void *context)
{
    const job *work = context;
    if (!prepare(&work->memories[worker->index], work, &worker->task))
        return false;
    const mm_tile *tile = &work->tiling.tiles[worker->piece];
    worker_memory memory = work->memories[worker->index]; /* a copy shares no cache line */
    mm_tile_forest *forest = &memory.forest;
    const bool alone = work->tiling.count == 1;
    forest->rims = alone ? 0 : 2 * (tile->rows + tile->cols);
    forest->sets = forest->rims + tile->rows * tile->cols;
    for (uint32_t row = 0; row < tile->rows; row++)
        list_row_walls(work, tile, row, &memory);
    mm_tile_forest_grow(forest);
    open_walls(worker, work->maze, tile, forest);
    if (!alone) {
        put_off_rim_walls(work, tile, &memory);
        keep_late_walls(&work->late[worker->piece], memory.late, &worker->task);
    }
    return mm_ok(&worker->task);
}

static bool carve_tiles(job *work, mm_task *task)
{
    /* A thread is worth starting only for a tile's worth of cells. */
    const unsigned jobs = task->jobs;
    task->jobs = mm_pool_size(task, work->maze->cells / (MM_TILE_SIDE * MM_TILE_SIDE));
    const unsigned memories = mm_pool_size(task, work->tiling.count);
    work->memories = mm_alloc(task, memories, sizeof *work->memories);
    if (work->memories)
        mm_pool_run(task, MM_CARVING, work->tiling.count, carve_tile, work);
    for (unsigned i = 0; work->memories && i < memories; i++) {
        mm_tile_forest_free(&work->memories[i].forest);
        free(work->memories[i].late.walls);
    }
    free(work->memories);
    task->jobs = jobs;
    return mm_ok(task);
}

static bool carve(job work, mm_task *task)
{
    if (mm_tiling_init(&work.tiling, &work.maze->grid, task))
        work.late = mm_alloc(task, work.tiling.count, sizeof *work.late);
    if (work.late && carve_tiles(&work, task) && work.tiling.count > 1)
        mm_join_tiles(work.maze, &work.tiling, work.late, work.order, task);
    for (size_t tile = 0; work.late && tile < work.tiling.count; tile++)
        free(work.late[tile].walls);
    free(work.late);
    free(work.tiling.tiles);
    return mm_ok(task);
}

bool mm_carve_kruskal(mm_maze *maze, mm_random random, mm_task *task)
{
    return carve((job){.maze = maze, .order = {random, true}}, task);
}

bool mm_carve_kruskal_unshuffled(mm_maze *maze, mm_random random, mm_task *task)
{
    return carve((job){.maze = maze, .order = {random, false}}, task);
}
