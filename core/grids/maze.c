#include "maze.h"

#include "mesh.h"
#include "queue.h"
#include "random.h"

#include <stdlib.h>

static void free_grid_state(const mm_grid *grid)
{
    if (grid->state)
        grid->kind->free_state(grid->state);
}

mm_maze *mm_maze_new(const mm_grid *grid, mm_task *task)
{
    mm_maze *maze = mm_alloc(task, 1, sizeof *maze);
    if (!maze) {
        free_grid_state(grid);
        return NULL;
    }
    *maze = (mm_maze){.grid = *grid,
                      .open = mm_bits_new(task, mm_grid_edges(grid)),
                      .cells = grid->cells,
                      .bounds = mm_mesh_of(grid) ? mm_mesh_of(grid)->bounds
                                                 : (mm_bounds){.high = mm_grid_extent(grid)},
                      .start = {0, MM_NO_GAP},
                      .finish = {grid->cells - 1, MM_NO_GAP}};
    if (maze->open)
        return maze;
    mm_maze_free(maze);
    return NULL;
}

void mm_maze_free(mm_maze *maze)
{
    if (!maze)
        return;
    free_grid_state(&maze->grid);
    mm_pairs_free(&maze->record);
    mm_exercise_free(&maze->exercise);
    free(maze->open);
    free(maze->inside);
    free(maze->exterior);
    free(maze->tunnel);
    free(maze->crossing);
    free(maze);
}

static bool reach_exterior(mm_maze *maze, mm_cell cell, mm_queue *queue, mm_task *task)
{
    if (cell == MM_NONE || mm_bit(maze->inside, cell) || mm_bit(maze->exterior, cell))
        return true;
    mm_bit_set(maze->exterior, cell);
    return mm_queue_push(queue, cell, task);
}

static bool flood_exterior(mm_maze *maze, mm_task *task)
{
    const mm_grid *grid = &maze->grid;
    const mm_maze whole = {.grid = *grid};
    mm_queue queue = {0};
    for (mm_cell cell = 0; cell < grid->cells && mm_tick(task, "outlining", cell, grid->cells);
         cell++)
        if (!mm_bit(maze->inside, cell) && mm_maze_on_border(&whole, cell))
            reach_exterior(maze, cell, &queue, task);
    for (uint32_t done = 0; mm_queue_length(&queue) && mm_ok(task); done++) {
        mm_exit around[MM_MAX_SIDES];
        const unsigned count = mm_maze_neighbors(&whole, mm_queue_pop(&queue), around);
        for (unsigned i = 0; i < count; i++)
            reach_exterior(maze, around[i].cell, &queue, task);
        mm_tick(task, "outlining", done, grid->cells);
    }
    free(queue.items);
    return mm_ok(task);
}

static mm_bounds outline_bounds(const mm_maze *maze, mm_task *task)
{
    const mm_grid_kind *kind = maze->grid.kind;
    const int64_t half_width =
        (kind->across.step + kind->across.extra - kind->stagger) / 2 / MM_UNIT;
    mm_bounds bounds = {{INT64_MAX, INT64_MAX}, {0, 0}};
    for (mm_cell cell = 0;
         cell < maze->grid.cells && mm_tick(task, "outlining", cell, maze->grid.cells); cell++) {
        if (!mm_bit(maze->inside, cell))
            continue;
        const mm_spot spot = mm_grid_locate(&maze->grid, cell);
        const int64_t x = kind->center(&maze->grid, spot).x;
        bounds.low.x = MM_MIN(bounds.low.x, x - half_width);
        bounds.high.x = MM_MAX(bounds.high.x, x + half_width);
        bounds.low.y = MM_MIN(bounds.low.y, spot.row * kind->down.step / MM_UNIT);
        bounds.high.y = mm_growth_length(kind->down, spot.row + 1);
    }
    return bounds;
}

bool mm_maze_set_outline(mm_maze *maze, mm_bits *inside, mm_task *task)
{
    maze->cells = (uint32_t)mm_bits_count(inside, maze->grid.cells);
    if (maze->cells == maze->grid.cells) {
        free(inside);
        return true;
    }
    maze->inside = inside;
    maze->bounds = outline_bounds(maze, task);
    maze->exterior = mm_bits_new(task, maze->grid.cells);
    return maze->exterior && flood_exterior(maze, task);
}

bool mm_maze_add_crossing(mm_maze *maze, mm_cell cell, unsigned under_side, mm_task *task)
{
    if (!maze->tunnel)
        maze->tunnel = mm_bits_new(task, mm_grid_edges(&maze->grid));
    if (!maze->crossing)
        maze->crossing = mm_bits_new(task, maze->grid.cells);
    if (!maze->tunnel || !maze->crossing)
        return false;
    mm_bit_set(maze->crossing, cell);
    const mm_spot spot = mm_grid_locate(&maze->grid, cell);
    for (unsigned side = MM_EAST; side <= MM_NORTH; side++) {
        const mm_edge edge = mm_grid_link(&maze->grid, spot, side).edge;
        mm_bit_set(maze->open, edge);
        if (side % 2 == under_side)
            mm_bit_set(maze->tunnel, edge);
    }
    return true;
}

void mm_maze_reset(mm_maze *maze)
{
    mm_bits_reset(maze->open, mm_grid_edges(&maze->grid));
    free(maze->tunnel);
    free(maze->crossing);
    maze->tunnel = maze->crossing = NULL;
}

unsigned mm_maze_neighbors(const mm_maze *maze, mm_cell cell, mm_exit neighbors[MM_MAX_SIDES])
{
    const mm_spot spot = mm_grid_locate(&maze->grid, cell);
    unsigned count = 0;
    for (unsigned side = 0; side < maze->grid.kind->sides; side++) {
        const mm_link link = mm_maze_link(maze, spot, side);
        neighbors[count] = (mm_exit){link.cell, link.edge};
        count += link.cell != MM_NONE;
    }
    return count;
}

mm_edge mm_maze_edge_between(const mm_maze *maze, mm_cell a, mm_cell b)
{
    mm_exit neighbors[MM_MAX_SIDES];
    for (unsigned i = mm_maze_neighbors(maze, a, neighbors); i-- > 0;)
        if (neighbors[i].cell == b)
            return neighbors[i].edge;
    return MM_NONE;
}

/* Needs no row or column, because an edge that would leave the grid is never open. */
static unsigned square_exits(const mm_maze *maze, mm_cell cell, mm_exit exits[MM_MAX_SIDES])
{
    const uint32_t cols = maze->grid.cols;
    const mm_exit ways[] = {{cell + 1, 2 * cell},
                            {cell + cols, 2 * cell + 1},
                            {cell - 1, 2 * (cell - 1)},
                            {cell - cols, 2 * (cell - cols) + 1}};
    const unsigned sides = cell >= cols ? 4 : cell > 0 ? 3 : 2;
    unsigned count = 0;
    for (unsigned side = 0; side < sides; side++) {
        exits[count] = ways[side];
        count += mm_bit(maze->open, ways[side].edge);
    }
    return count;
}

unsigned mm_maze_exits(const mm_maze *maze, mm_cell cell, mm_exit exits[MM_MAX_SIDES])
{
    if (maze->grid.kind == &mm_square && !maze->tunnel)
        return square_exits(maze, cell, exits);
    const mm_spot spot = mm_grid_locate(&maze->grid, cell);
    unsigned count = 0;
    for (unsigned side = 0; side < maze->grid.kind->sides; side++) {
        const mm_link link = mm_grid_link(&maze->grid, spot, side);
        if (link.cell == MM_NONE || !mm_bit(maze->open, link.edge))
            continue;
        if (!maze->tunnel || !mm_bit(maze->tunnel, link.edge))
            exits[count++] = (mm_exit){link.cell, link.edge};
        else if (!mm_bit(maze->crossing, cell))
            exits[count++] = (mm_exit){mm_grid_link(&maze->grid, link.to, side).cell, link.edge};
    }
    return count;
}

bool mm_maze_faces_out(const mm_maze *maze, mm_spot spot, unsigned side)
{
    const mm_link link = mm_grid_link(&maze->grid, spot, side);
    if (link.cell == MM_NONE)
        return !mm_same_spot(link.to, spot);
    return maze->exterior && mm_bit(maze->exterior, link.cell);
}

bool mm_maze_on_border(const mm_maze *maze, mm_cell cell)
{
    if (!mm_maze_has(maze, cell))
        return false;
    const mm_spot spot = mm_grid_locate(&maze->grid, cell);
    for (unsigned side = 0; side < maze->grid.kind->sides; side++)
        if (mm_maze_faces_out(maze, spot, side))
            return true;
    return false;
}

static bool opens_onto(const mm_maze *maze, mm_end end, mm_link from_outside, mm_spot outside)
{
    return end.cell == from_outside.cell && end.gap != MM_NO_GAP &&
           mm_same_spot(mm_grid_link(&maze->grid, from_outside.to, end.gap).to, outside);
}

bool mm_maze_has_outer_wall(const mm_maze *maze, mm_spot spot, unsigned side)
{
    const mm_cell cell = mm_grid_cell(&maze->grid, spot);
    if (mm_maze_has(maze, cell))
        return !mm_maze_is_gap(maze, cell, side);
    const mm_link link = mm_maze_link(maze, spot, side);
    bool has = link.cell != MM_NONE;
    for (size_t i = 0; has && i < mm_end_count(maze); i++)
        has = !opens_onto(maze, mm_end_at(maze, i), link, spot);
    return has;
}

unsigned mm_list_ends(const mm_maze *maze, size_t indexes[MM_MOST_ENDS])
{
    unsigned count = 0;
    for (size_t index = 0; index < mm_end_count(maze); index++) {
        if (index == MM_FINISH)
            continue;
        size_t place = count++;
        for (; place > 0 && mm_end_at(maze, indexes[place - 1]).cell > mm_end_at(maze, index).cell;
             place--)
            indexes[place] = indexes[place - 1];
        indexes[place] = index;
    }
    indexes[count] = MM_FINISH;
    return count + 1;
}

static uint64_t hash_plane(uint64_t hash, const mm_bits *plane, size_t count)
{
    for (size_t word = 0; plane && word < mm_bits_words(count); word++)
        hash = mm_hash(hash, plane[word]);
    return hash;
}

uint64_t mm_maze_fingerprint(const mm_maze *maze)
{
    const mm_grid *grid = &maze->grid;
    uint64_t hash = mm_hash(mm_hash(grid->kind->sides, grid->cols), grid->cells);
    hash = hash_plane(hash, maze->open, mm_grid_edges(grid));
    hash = hash_plane(hash, maze->inside, grid->cells);
    for (mm_cell cell = 0; maze->exercise.rule == MM_TRACE && cell < grid->cells; cell++) {
        const mm_position center = mm_grid_center(grid, cell);
        hash = mm_hash(mm_hash(hash, (uint64_t)center.x), (uint64_t)center.y);
    }
    for (size_t i = 0; i < maze->exercise.link_count; i++)
        for (const char *text = maze->exercise.links[i].text; *text; text++)
            hash = mm_hash(hash, (unsigned char)*text);
    return hash_plane(hash, maze->tunnel, mm_grid_edges(grid));
}
