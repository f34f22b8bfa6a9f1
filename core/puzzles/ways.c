#include "ways.h"

#include <stdlib.h>

enum { MOST_TURNS = 500000 };

static bool is_terminus(const mm_maze *maze, mm_cell cell)
{
    return cell == maze->start.cell || cell == maze->finish.cell;
}

mm_cell mm_cell_after(const mm_ways *ways, mm_cell previous, mm_cell cell)
{
    mm_exit exits[MM_MAX_SIDES];
    for (unsigned i = mm_maze_exits(ways->maze, cell, exits); i-- > 0;)
        if (exits[i].cell != previous && ways->degrees[exits[i].cell] > 0)
            return exits[i].cell;
    return MM_NONE;
}

static void drop_dead_ends(const mm_ways *ways)
{
    const mm_maze *maze = ways->maze;
    mm_exit exits[MM_MAX_SIDES];
    for (mm_cell cell = 0; cell < maze->grid.cells; cell++)
        ways->degrees[cell] = (uint8_t)mm_maze_exits(maze, cell, exits);
    for (mm_cell tip = 0; tip < maze->grid.cells; tip++)
        for (mm_cell cell = tip; ways->degrees[cell] == 1 && !is_terminus(maze, cell);) {
            const mm_cell next = mm_cell_after(ways, MM_NONE, cell);
            ways->degrees[cell] = 0;
            ways->degrees[next]--;
            cell = next;
        }
}

static bool is_junction(const mm_ways *ways, mm_cell cell)
{
    return ways->degrees[cell] > 2 || is_terminus(ways->maze, cell);
}

static bool refuse_loops(mm_task *task)
{
    return mm_fail(task,
                   "the maze has too many loops to be solved by its rule: the limit is about 16");
}

static bool add_stretch(mm_ways *ways, mm_cell junction, mm_cell first, mm_task *task)
{
    if (ways->stretch_count == MM_MOST_STRETCHES)
        return refuse_loops(task);
    const mm_stretch_set bit = mm_stretch_bit(ways->stretch_count);
    mm_stretch made = {{junction, first}, first, 1};
    for (mm_cell previous = junction; !is_junction(ways, made.ends[1]); made.steps++) {
        const mm_cell cell = made.ends[1];
        ways->at[cell] = bit;
        made.ends[1] = mm_cell_after(ways, previous, cell);
        previous = cell;
    }
    ways->at[made.ends[0]] |= bit;
    ways->at[made.ends[1]] |= bit;
    ways->stretches[ways->stretch_count++] = made;
    return true;
}

static bool list_stretches(mm_ways *ways, mm_task *task)
{
    for (mm_cell cell = 0; cell < ways->maze->grid.cells && mm_ok(task); cell++) {
        mm_exit exits[MM_MAX_SIDES];
        for (unsigned i = is_junction(ways, cell) ? mm_maze_exits(ways->maze, cell, exits) : 0;
             i-- > 0;) {
            const mm_cell next = exits[i].cell;
            if (ways->degrees[next] > 0 &&
                (is_junction(ways, next) ? next > cell : !ways->at[next]))
                add_stretch(ways, cell, next, task);
        }
    }
    return mm_ok(task);
}

static void add_way(mm_ways *ways, mm_way way, mm_task *task)
{
    mm_way *items = mm_grow(task, ways->items, &ways->capacity, ways->count + 1, sizeof *items);
    if (items) {
        items[ways->count++] = way;
        ways->items = items;
    }
}

/* Depth first. A junction has been passed if the way has any stretch that ends there. */
static bool search(mm_ways *ways, mm_task *task)
{
    struct {
        mm_way way;
        mm_cell junction;
        uint32_t next; /* stretch to try */
    } stack[MM_MOST_STRETCHES + 1] = {{.junction = ways->maze->start.cell}};
    for (uint32_t depth = 1, turns = 0; depth > 0 && mm_tick(task, "solving", turns, MOST_TURNS);) {
        const mm_cell junction = stack[depth - 1].junction;
        const mm_way way = stack[depth - 1].way;
        const uint32_t index = stack[depth - 1].next++;
        if (junction == ways->maze->finish.cell)
            add_way(ways, way, task);
        if (junction == ways->maze->finish.cell || index == ways->stretch_count) {
            depth--;
            continue;
        }
        const mm_stretch *stretch = &ways->stretches[index];
        const mm_cell beyond = stretch->ends[stretch->ends[0] == junction];
        if (!(ways->at[junction] & mm_stretch_bit(index)) || beyond == junction ||
            ways->at[beyond] & way.stretches)
            continue;
        if (++turns > MOST_TURNS)
            return refuse_loops(task);
        stack[depth].junction = beyond;
        stack[depth].way =
            (mm_way){way.stretches | mm_stretch_bit(index), way.steps + stretch->steps};
        stack[depth++].next = 0;
    }
    return mm_ok(task);
}

static int by_length(const void *first, const void *second)
{
    const mm_way *a = first;
    const mm_way *b = second;
    if (a->steps != b->steps)
        return a->steps < b->steps ? -1 : 1;
    return (a->stretches > b->stretches) - (a->stretches < b->stretches);
}

bool mm_list_ways(mm_ways *ways, const mm_maze *maze, mm_task *task)
{
    *ways = (mm_ways){.maze = maze,
                      .degrees = mm_alloc(task, maze->grid.cells, 1),
                      .at = mm_alloc(task, maze->grid.cells, sizeof *ways->at)};
    if (!ways->degrees || !ways->at)
        return false;
    drop_dead_ends(ways);
    if (list_stretches(ways, task) && search(ways, task) && ways->items)
        qsort(ways->items, ways->count, sizeof *ways->items, by_length);
    return mm_ok(task);
}

void mm_ways_free(mm_ways *ways)
{
    free(ways->degrees);
    free(ways->at);
    free(ways->items);
}

static bool is_right(const mm_ways *ways, mm_way way)
{
    const mm_exercise *exercise = &ways->maze->exercise;
    bool is = true;
    for (const mm_item *item = exercise->items; item < exercise->items + exercise->item_count;
         item++)
        is &= ((ways->at[item->cell] & way.stretches) != 0) == (item->role == MM_PRIZE);
    return is;
}

static void trace_way(const mm_ways *ways, mm_way way, mm_route *route)
{
    route->length = way.steps + 1;
    for (uint32_t index = 0; index < ways->stretch_count; index++) {
        const mm_stretch *stretch = &ways->stretches[index];
        mm_cell previous = stretch->ends[0];
        mm_cell cell = stretch->first;
        for (uint32_t step = 0; way.stretches & mm_stretch_bit(index) && step < stretch->steps;
             step++) {
            const mm_cell next = mm_cell_after(ways, previous, cell);
            mm_route_add_passage(ways->maze, route, previous, cell);
            previous = cell;
            cell = next;
        }
    }
}

bool mm_solve_by_items(const mm_maze *maze, mm_route *route, mm_task *task)
{
    *route = (mm_route){.edges = mm_bits_new(task, mm_grid_edges(&maze->grid))};
    mm_ways ways;
    mm_list_ways(&ways, maze, task);
    for (size_t i = 0; i < ways.count && route->length == 0 && mm_ok(task); i++)
        if (is_right(&ways, ways.items[i]))
            trace_way(&ways, ways.items[i], route);
    mm_ways_free(&ways);
    return mm_ok(task);
}

uint32_t mm_steps_of_wrong_way(const mm_maze *maze, const mm_route *solution, mm_task *task)
{
    mm_route shortest;
    mm_solve(maze, &shortest, task);
    mm_route_free(&shortest);
    return shortest.length < solution->length ? shortest.length / 2 : 0;
}
