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
    uint32_t *sets;     /* by cell: the island that it is on, or that reached it */
    uint8_t *came_from; /* by cell at sea: which of its neighbours it was reached from */
    mm_queue queue;
    mm_task *task;
} archipelago;

/* Marks an island as reached and as one set. Returns its size, and its first cells in `first`. */
static uint32_t explore(archipelago *sea, mm_cell root, mm_cell first[SPECK_CELLS])
{
    uint32_t size = 0;
    mm_bit_set(sea->reached, root);
    mm_queue_push(&sea->queue, root, sea->task);
    while (mm_queue_length(&sea->queue) && mm_ok(sea->task)) {
        const mm_cell cell = mm_queue_pop(&sea->queue);
        sea->sets[cell] = root;
        if (size < SPECK_CELLS)
            first[size] = cell;
        mm_tick(sea->task, "outlining", size++, sea->whole.grid.cells);
        mm_exit around[MM_MAX_SIDES];
        for (unsigned i = mm_maze_neighbors(&sea->land, cell, around); i-- > 0;) {
            if (!mm_bit(sea->reached, around[i].cell))
                mm_queue_push(&sea->queue, around[i].cell, sea->task);
            mm_bit_set(sea->reached, around[i].cell);
        }
    }
    return size;
}

typedef struct {
    uint32_t islands, specks, largest;
} census;

/* Explores every island, and sinks those that are specks beside one of `largest` cells. */
static census survey(archipelago *sea, uint32_t largest)
{
    census found = {0};
    mm_bits_reset(sea->reached, sea->whole.grid.cells);
    for (mm_cell cell = 0; cell < sea->whole.grid.cells && mm_ok(sea->task); cell++) {
        if (!mm_bit(sea->inside, cell) || mm_bit(sea->reached, cell))
            continue;
        mm_cell first[SPECK_CELLS];
        const uint32_t size = explore(sea, cell, first);
        found.largest = MM_MAX(found.largest, size);
        if (size >= SPECK_CELLS || size * SPECK_RATIO >= largest) {
            found.islands++;
            continue;
        }
        found.specks++;
        for (uint32_t i = 0; i < size; i++) {
            mm_bit_clear(sea->inside, first[i]);
            mm_bit_clear(sea->reached, first[i]);
        }
    }
    return found;
}

static void build_corridor(archipelago *sea, mm_cell cell)
{
    while (!mm_bit(sea->inside, cell)) {
        mm_bit_set(sea->inside, cell);
        mm_exit around[MM_MAX_SIDES];
        mm_maze_neighbors(&sea->whole, cell, around);
        cell = around[sea->came_from[cell]].cell;
    }
}

static void claim(archipelago *sea, mm_cell cell, mm_cell from)
{
    mm_bit_set(sea->reached, cell);
    sea->sets[cell] = from;
    mm_exit around[MM_MAX_SIDES];
    for (unsigned i = mm_maze_neighbors(&sea->whole, cell, around); i-- > 0;)
        if (around[i].cell == from)
            sea->came_from[cell] = (uint8_t)i;
    mm_queue_push(&sea->queue, cell, sea->task);
}

/* Grows by one cell, and returns how many joins that made. */
static uint32_t grow_from(archipelago *sea, mm_cell cell)
{
    uint32_t joins = 0;
    mm_exit around[MM_MAX_SIDES];
    const unsigned count = mm_maze_neighbors(&sea->whole, cell, around);
    for (unsigned i = 0; i < count; i++) {
        if (!mm_bit(sea->reached, around[i].cell)) {
            claim(sea, around[i].cell, cell);
        } else if (mm_sets_merge(sea->sets, cell, around[i].cell)) {
            build_corridor(sea, cell);
            build_corridor(sea, around[i].cell);
            joins++;
        }
    }
    return joins;
}

static void join(archipelago *sea, uint32_t islands)
{
    const uint32_t cells = sea->whole.grid.cells;
    sea->came_from = mm_alloc(sea->task, cells, 1);
    if (!sea->came_from)
        return;
    for (mm_cell cell = 0; cell < cells && mm_tick(sea->task, "outlining", cell, cells); cell++)
        if (mm_bit(sea->inside, cell))
            islands -= grow_from(sea, cell);
    for (uint32_t done = 0; islands > 1 && mm_queue_length(&sea->queue) && mm_ok(sea->task);
         mm_tick(sea->task, "outlining", done++, cells))
        islands -= grow_from(sea, mm_queue_pop(&sea->queue));
    free(sea->came_from);
}

bool mm_join_islands(const mm_grid *grid, mm_bits *inside, uint32_t *specks, mm_task *task)
{
    archipelago sea = {.whole = {.grid = *grid},
                       .land = {.grid = *grid, .inside = inside},
                       .inside = inside,
                       .reached = mm_bits_new(task, grid->cells),
                       .sets = mm_alloc(task, grid->cells, sizeof *sea.sets),
                       .task = task};
    if (sea.reached && sea.sets) {
        census found = survey(&sea, 0);
        if (found.islands > 1)
            found = survey(&sea, found.largest);
        *specks = found.specks;
        if (found.islands > 1 && mm_ok(task))
            join(&sea, found.islands);
    }
    free(sea.reached);
    free(sea.sets);
    free(sea.queue.items);
    return mm_ok(task);
}
