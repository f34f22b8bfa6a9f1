/* All islands grow at the same pace across the cells between them. Where two that are still apart
 * first meet, the way back to each becomes a corridor: a minimum spanning tree, near enough. */
#include "islands.h"

#include "queue.h"
#include "sets.h"

#include <stdlib.h>

/* A speck has fewer cells than this, and is dwarfed by the largest island. */
enum { SPECK_CELLS = 4, SPECK_RATIO = 20 };

typedef struct {
    mm_maze whole, land; /* the grid without and with its outline */
    mm_bits *inside, *reached;
    uint32_t *sets; /* by cell: the island that it is on, or that reached it */
    uint8_t
        *came_from; /* by cell between the islands: which of its neighbours it was reached from */
    mm_queue queue;
    mm_task *task;
} island_search;

/* Marks an island as reached and as one set. Returns its size, and its first cells in `first`. */
static uint32_t explore(island_search *search, mm_cell root, mm_cell first[SPECK_CELLS])
{
    uint32_t size = 0;
    mm_bit_set(search->reached, root);
    mm_queue_push(&search->queue, root, search->task);
    while (mm_queue_length(&search->queue) && mm_ok(search->task)) {
        const mm_cell cell = mm_queue_pop(&search->queue);
        search->sets[cell] = root;
        if (size < SPECK_CELLS)
            first[size] = cell;
        mm_tick(search->task, "outlining", size++, search->whole.grid.cells);
        mm_exit around[MM_MAX_SIDES];
        for (unsigned i = mm_maze_neighbors(&search->land, cell, around); i-- > 0;) {
            if (!mm_bit(search->reached, around[i].cell))
                mm_queue_push(&search->queue, around[i].cell, search->task);
            mm_bit_set(search->reached, around[i].cell);
        }
    }
    return size;
}

typedef struct {
    uint32_t islands, specks, largest;
} census;

/* Explores every island, and sinks those that are specks beside one of `largest` cells. */
static census survey(island_search *search, uint32_t largest)
{
    census found = {0};
    mm_bits_reset(search->reached, search->whole.grid.cells);
    for (mm_cell cell = 0; cell < search->whole.grid.cells && mm_ok(search->task); cell++) {
        if (!mm_bit(search->inside, cell) || mm_bit(search->reached, cell))
            continue;
        mm_cell first[SPECK_CELLS];
        const uint32_t size = explore(search, cell, first);
        found.largest = MM_MAX(found.largest, size);
        if (size >= SPECK_CELLS || size * SPECK_RATIO >= largest) {
            found.islands++;
            continue;
        }
        found.specks++;
        for (uint32_t i = 0; i < size; i++) {
            mm_bit_clear(search->inside, first[i]);
            mm_bit_clear(search->reached, first[i]);
        }
    }
    return found;
}

static void build_corridor(island_search *search, mm_cell cell)
{
    while (!mm_bit(search->inside, cell)) {
        mm_bit_set(search->inside, cell);
        mm_exit around[MM_MAX_SIDES];
        mm_maze_neighbors(&search->whole, cell, around);
        cell = around[search->came_from[cell]].cell;
    }
}

static void claim(island_search *search, mm_cell cell, mm_cell from)
{
    mm_bit_set(search->reached, cell);
    search->sets[cell] = from;
    mm_exit around[MM_MAX_SIDES];
    for (unsigned i = mm_maze_neighbors(&search->whole, cell, around); i-- > 0;)
        if (around[i].cell == from)
            search->came_from[cell] = (uint8_t)i;
    mm_queue_push(&search->queue, cell, search->task);
}

/* Grows by one cell, and returns how many joins that made. */
static uint32_t grow_from(island_search *search, mm_cell cell)
{
    uint32_t joins = 0;
    mm_exit around[MM_MAX_SIDES];
    const unsigned count = mm_maze_neighbors(&search->whole, cell, around);
    for (unsigned i = 0; i < count; i++) {
        if (!mm_bit(search->reached, around[i].cell)) {
            claim(search, around[i].cell, cell);
        } else if (mm_sets_merge(search->sets, cell, around[i].cell)) {
            build_corridor(search, cell);
            build_corridor(search, around[i].cell);
            joins++;
        }
    }
    return joins;
}

static void join(island_search *search, uint32_t islands)
{
    const uint32_t cells = search->whole.grid.cells;
    search->came_from = mm_alloc(search->task, cells, 1);
    if (!search->came_from)
        return;
    for (mm_cell cell = 0; cell < cells && mm_tick(search->task, "outlining", cell, cells); cell++)
        if (mm_bit(search->inside, cell))
            islands -= grow_from(search, cell);
    for (uint32_t done = 0; islands > 1 && mm_queue_length(&search->queue) && mm_ok(search->task);
         mm_tick(search->task, "outlining", done++, cells))
        islands -= grow_from(search, mm_queue_pop(&search->queue));
    free(search->came_from);
}

bool mm_join_islands(const mm_grid *grid, mm_bits *inside, uint32_t *specks, mm_task *task)
{
    island_search search = {.whole = {.grid = *grid},
                            .land = {.grid = *grid, .inside = inside},
                            .inside = inside,
                            .reached = mm_bits_new(task, grid->cells),
                            .sets = mm_alloc(task, grid->cells, sizeof *search.sets),
                            .task = task};
    if (search.reached && search.sets) {
        census found = survey(&search, 0);
        if (found.islands > 1)
            found = survey(&search, found.largest);
        *specks = found.specks;
        if (found.islands > 1 && mm_ok(task))
            join(&search, found.islands);
    }
    free(search.reached);
    free(search.sets);
    free(search.queue.items);
    return mm_ok(task);
}
