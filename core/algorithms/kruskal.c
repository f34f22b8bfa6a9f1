/* Kruskal: take the walls in shuffled order, and remove each one whose two cells are still apart.
 *
 * The shuffle is an order of weights (mm_edge_weight), so the maze is the one minimum spanning
 * tree, however it is computed. It is computed a tile at a time, in cache and in threads:
 *
 *  - A wall whose cells are already joined inside the tile stands for good.
 *  - If either side is a set with no rim cell, nothing outside the tile can reach that set sooner,
 *    so the wall goes for good.
 *  - Otherwise the two may yet be joined around the outside. The wall is put off, as a wall between
 *    a rim cell of each set, to a last pass together with the walls between tiles. */
#include "carving.h"
#include "crew.h"
#include "sets.h"
#include "tiling.h"

#include <stdlib.h>

/* A wall in a tile, packed so that sorting the numbers gives Kruskal's order:
 * weight (30 bits), owner (16), slot (2), other cell (16), with cells counted within the tile. */
typedef uint64_t tile_wall;

typedef struct {
    uint32_t weight;
    mm_edge edge;
    uint32_t rims[2];
} late_wall;

typedef struct {
    late_wall *walls;
    size_t count, capacity;
} late_list;

/* One worker's memory. In `sets` the rim cells come first, under their rim numbers, so a set holds
 * one exactly if its root is one. */
typedef struct {
    tile_wall *walls, *sorted;
    uint32_t *buckets, *sets;
    size_t count;
    late_list late;
} workbench;

typedef struct {
    mm_maze *maze;
    mm_random random;
    bool shuffled;
    mm_tiling tiling;
    workbench *benches;
} job;

static uint32_t weight_of(const job *work, mm_edge edge)
{
    return work->shuffled ? mm_edge_weight(work->random, edge)
                          : edge % work->maze->grid.kind->slots << 28;
}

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

static void list_cell_walls(const job *work, const mm_tile *tile, uint32_t row, uint32_t col,
                            workbench *bench, mm_task *task)
{
    const mm_maze *maze = work->maze;
    const mm_spot spot = {tile->origin.row + (int32_t)row, tile->origin.col + (int32_t)col};
    const mm_cell cell = mm_grid_cell(&maze->grid, spot);
    const unsigned slots = mm_maze_has(maze, cell) ? maze->grid.kind->slots : 0;
    for (unsigned slot = 0; slot < slots; slot++) {
        const mm_link link = mm_maze_link(maze, spot, slot);
        if (link.cell == MM_NONE || link.edge != cell * slots + slot)
            continue;
        const uint32_t weight = weight_of(work, link.edge);
        const uint32_t far_row = (uint32_t)(link.to.row - tile->origin.row);
        const uint32_t far_col = (uint32_t)(link.to.col - tile->origin.col);
        if (far_row < tile->rows && far_col < tile->cols) {
            bench->walls[bench->count++] = (tile_wall)weight << 34 |
                                           (tile_wall)(row * tile->cols + col) << 18 | slot << 16 |
                                           (far_row * tile->cols + far_col);
        } else {
            const late_wall wall = {
                weight,
                link.edge,
                {mm_tile_rim_number(tile, row, col), rim_number_at(&work->tiling, link.to)}};
            put_off(&bench->late, wall, task);
        }
    }
}

/* Weights are spread evenly, so after dealing into about one bucket a wall, little is left for an
 * insertion sort. Unshuffled weights share buckets, but arrive in order. */
static void sort_walls(workbench *bench)
{
    const unsigned shift = (unsigned)__builtin_clzll(bench->count | 4) + 1;
    const size_t buckets = (size_t)1 << (64 - shift);
    memset(bench->buckets, 0, (buckets + 1) * sizeof *bench->buckets);
    for (size_t i = 0; i < bench->count; i++)
        bench->buckets[(bench->walls[i] >> shift) + 1]++;
    for (size_t i = 0; i < buckets; i++)
        bench->buckets[i + 1] += bench->buckets[i];
    for (size_t i = 0; i < bench->count; i++)
        bench->sorted[bench->buckets[bench->walls[i] >> shift]++] = bench->walls[i];
    for (size_t i = 1; i < bench->count; i++) {
        const tile_wall wall = bench->sorted[i];
        size_t to = i;
        for (; to > 0 && bench->sorted[to - 1] > wall; to--)
            bench->sorted[to] = bench->sorted[to - 1];
        bench->sorted[to] = wall;
    }
}

static mm_edge edge_of(const mm_grid *grid, const mm_tile *tile, tile_wall wall)
{
    const uint32_t owner = wall >> 18 & 0xffff;
    const mm_cell cell = mm_grid_row_start(grid, (uint32_t)tile->origin.row + owner / tile->cols) +
                         (uint32_t)tile->origin.col + owner % tile->cols;
    return cell * grid->kind->slots + (wall >> 16 & 3);
}

/* Returns how many rim numbers come before the cells in `sets`. */
static uint32_t reset_sets(const job *work, const mm_tile *tile, uint32_t *sets)
{
    const uint32_t rims = work->tiling.count > 1 ? 2 * (tile->rows + tile->cols) : 0;
    mm_sets_reset(sets, rims + tile->rows * tile->cols);
    for (uint32_t row = 0; rims && row < tile->rows; row++) {
        const bool whole_row = row == 0 || row + 1 == tile->rows || tile->cols == 1;
        for (uint32_t col = 0; col < tile->cols; col += whole_row ? 1 : tile->cols - 1)
            sets[rims + row * tile->cols + col] =
                mm_tile_rim_number(tile, row, col) - tile->first_rim;
    }
    return rims;
}

/* Leaves the walls that go for good at the front of `walls`, and returns how many they are. */
static size_t merge_tile(const job *work, const mm_tile *tile, workbench *bench, mm_task *task)
{
    const uint32_t rims = reset_sets(work, tile, bench->sets);
    size_t removed = 0;
    for (size_t i = 0; i < bench->count; i++) {
        const tile_wall wall = bench->sorted[i];
        const uint32_t a = mm_sets_find(bench->sets, rims + (wall >> 18 & 0xffff));
        const uint32_t b = mm_sets_find(bench->sets, rims + (wall & 0xffff));
        bench->sets[MM_MAX(a, b)] = MM_MIN(a, b);
        bench->walls[removed] = wall;
        if (MM_MAX(a, b) >= rims) {
            removed += a != b;
        } else if (a != b) {
            const late_wall late = {(uint32_t)(wall >> 34),
                                    edge_of(&work->maze->grid, tile, wall),
                                    {tile->first_rim + a, tile->first_rim + b}};
            put_off(&bench->late, late, task);
        }
    }
    return removed;
}

static bool prepare_bench(const job *work, workbench *bench, mm_task *task)
{
    if (!bench->walls) {
        const size_t cells = work->tiling.most_cells;
        const size_t walls = cells * work->maze->grid.kind->slots;
        bench->walls = mm_alloc(task, walls, sizeof *bench->walls);
        bench->sorted = mm_alloc(task, walls, sizeof *bench->sorted);
        bench->buckets = mm_alloc(task, walls + 8, sizeof *bench->buckets);
        bench->sets = mm_alloc(task, cells + 4 * (size_t)MM_TILE_SIDE, sizeof *bench->sets);
    }
    bench->count = 0;
    return bench->walls && bench->sorted && bench->buckets && bench->sets;
}

static bool carve_tile(mm_worker *worker, void *context)
{
    const job *work = context;
    const mm_tile *tile = &work->tiling.tiles[worker->piece];
    workbench bench = work->benches[worker->index]; /* a copy shares no cache line */
    if (prepare_bench(work, &bench, &worker->task)) {
        for (uint32_t row = 0; row < tile->rows; row++)
            for (uint32_t col = 0; col < tile->cols; col++)
                list_cell_walls(work, tile, row, col, &bench, &worker->task);
        sort_walls(&bench);
        const size_t removed = merge_tile(work, tile, &bench, &worker->task);
        for (size_t i = 0; i < removed; i++)
            bench.walls[i] = edge_of(&work->maze->grid, tile, bench.walls[i]);
        mm_worker_lock(worker); /* tiles share words of the plane */
        for (size_t i = 0; i < removed; i++)
            mm_bit_set(work->maze->open, bench.walls[i]);
        mm_worker_unlock(worker);
    }
    work->benches[worker->index] = bench;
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
    const late_list *late = &((const job *)context)->benches[worker->piece].late;
    if (late->count)
        qsort(late->walls, late->count, sizeof *late->walls, compare_late);
    return true;
}

/* Takes the earliest wall from the workers' sorted lists; `count` is reused as each one's place. */
static const late_wall *next_late(workbench *benches, unsigned count)
{
    workbench *earliest = NULL;
    for (workbench *bench = benches; bench < benches + count; bench++)
        if (bench->count < bench->late.count &&
            (!earliest || compare_late(&bench->late.walls[bench->count],
                                       &earliest->late.walls[earliest->count]) < 0))
            earliest = bench;
    return earliest ? &earliest->late.walls[earliest->count++] : NULL;
}

static bool join_tiles(job *work, unsigned benches, mm_task *task)
{
    if (!mm_crew_run(task, "joining", benches, sort_late, work))
        return false;
    uint32_t *sets = mm_sets_new(task, work->tiling.rim_count);
    if (!sets)
        return false;
    for (unsigned i = 0; i < benches; i++)
        work->benches[i].count = 0;
    for (const late_wall *wall; (wall = next_late(work->benches, benches));)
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
        task->jobs = mm_crew_size(task, work.maze->cells / (MM_TILE_SIDE * MM_TILE_SIDE));
        const unsigned benches = mm_crew_size(task, work.tiling.count);
        work.benches = mm_alloc(task, benches, sizeof *work.benches);
        if (work.benches && mm_crew_run(task, MM_CARVING, work.tiling.count, carve_tile, &work) &&
            work.tiling.count > 1)
            join_tiles(&work, benches, task);
        for (unsigned i = 0; work.benches && i < benches; i++) {
            free(work.benches[i].walls);
            free(work.benches[i].sorted);
            free(work.benches[i].buckets);
            free(work.benches[i].sets);
            free(work.benches[i].late.walls);
        }
        free(work.benches);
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
