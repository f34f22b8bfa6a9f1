#include "tilemap.h"

#include "flood.h"

#include <stdlib.h>

bool mm_tilemap_init(mm_tilemap *map, uint64_t cols, uint64_t rows, mm_task *task)
{
    *map = (mm_tilemap){.is_wall[MM_WALL] = true, .is_lattice = true};
    return mm_symbols_init(&map->squares, 2 * cols + 1, 2 * rows + 1, task) &&
           mm_symbol_for(&map->squares, '#') == MM_WALL;
}

static bool is_open(const mm_tilemap *map, mm_spot from, mm_spot to)
{
    if (map->is_lattice && mm_tilemap_has_wall(map, from.col + to.col + 1, from.row + to.row + 1))
        return false;
    const int scale = map->is_lattice ? 2 : 1;
    return !mm_tilemap_has_wall(map, scale * from.col + scale - 1, scale * from.row + scale - 1) &&
           !mm_tilemap_has_wall(map, scale * to.col + scale - 1, scale * to.row + scale - 1);
}

static void open_passages(const mm_tilemap *map, mm_maze *maze, const mm_bits *inside,
                          mm_task *task)
{
    const mm_grid *grid = &maze->grid;
    mm_maze_reset(maze);
    for (mm_cell cell = 0; cell < grid->cells && mm_tick(task, "reading", cell, grid->cells);
         cell++) {
        const mm_spot spot = mm_grid_locate(grid, cell);
        for (unsigned side = MM_EAST; side <= MM_SOUTH && mm_bit(inside, cell); side++) {
            const mm_link link = mm_grid_link(grid, spot, side);
            if (link.cell != MM_NONE && mm_bit(inside, link.cell) && is_open(map, spot, link.to))
                mm_bit_set(maze->open, link.edge);
        }
    }
}

/* The cell that meets a post at one of its corners, from 0 to 3; or the post at that of a cell. */
static mm_spot diagonal(mm_spot from, int corner, int sign)
{
    return (mm_spot){from.row + sign * (corner / 2), from.col + sign * (corner % 2)};
}

static bool is_bare_post(const mm_tilemap *map, mm_spot post)
{
    return !mm_tilemap_has_wall(map, 2 * (int64_t)post.col, 2 * (int64_t)post.row);
}

static void clear_around(const mm_grid *grid, mm_bits *inside, mm_spot post, mm_queue *queue,
                         mm_task *task)
{
    for (int corner = 0; corner < 4; corner++) {
        const mm_cell cell = mm_grid_cell(grid, diagonal(post, corner, -1));
        if (cell != MM_NONE && mm_bit(inside, cell) && mm_queue_push(queue, cell, task))
            mm_bit_clear(inside, cell);
    }
}

/* A gap leads into a maze between two posts. Open ground that comes in where there is no post is
 * outside its outline. */
static void clear_exterior(const mm_tilemap *map, const mm_grid *grid, mm_bits *inside,
                           mm_task *task)
{
    const int32_t rows = (int32_t)grid->rows;
    const int32_t cols = (int32_t)grid->cols;
    mm_queue queue = {0};
    for (int32_t row = 0; row <= rows; row++)
        for (int32_t col = 0; col <= cols; col += row == 0 || row == rows ? 1 : cols)
            if (is_bare_post(map, (mm_spot){row, col}))
                clear_around(grid, inside, (mm_spot){row, col}, &queue, task);
    for (uint32_t done = 0; mm_queue_length(&queue) && mm_ok(task);
         mm_tick(task, "reading", done++, grid->cells)) {
        const mm_spot spot = mm_grid_locate(grid, mm_queue_pop(&queue));
        for (int corner = 0; corner < 4; corner++)
            if (is_bare_post(map, diagonal(spot, corner, 1)))
                clear_around(grid, inside, diagonal(spot, corner, 1), &queue, task);
    }
    free(queue.items);
}

/* Leaves the flood on the largest region alone. */
static void flood_largest_region(mm_flood *flood, const mm_bits *inside)
{
    mm_cell largest = MM_NONE;
    uint32_t most = 0;
    for (mm_cell cell = 0; cell < flood->maze->grid.cells && mm_ok(flood->task); cell++) {
        if (!mm_bit(inside, cell) || mm_flood_label(flood, cell))
            continue;
        uint32_t size = 0;
        for (mm_flood_from(flood, cell); mm_flood_next(flood) != MM_NONE;)
            size++;
        largest = size > most ? cell : largest;
        most = MM_MAX(most, size);
    }
    mm_flood_reset(flood);
    if (largest != MM_NONE)
        for (mm_flood_from(flood, largest); mm_flood_next(flood) != MM_NONE;) {
        }
}

/* In a whole rectangle, sealed cells belong to the maze. With an outline, they are its holes. */
static void find_outline(const mm_tilemap *map, mm_maze *maze, mm_bits *inside, bool *has_rooms,
                         mm_task *task)
{
    const mm_grid *grid = &maze->grid;
    mm_flood flood;
    clear_exterior(map, grid, inside, task);
    open_passages(map, maze, inside, task);
    if (!mm_ok(task) || !mm_flood_init(&flood, maze, task))
        return;
    flood_largest_region(&flood, inside);
    bool outlined = mm_bits_count(inside, grid->cells) < grid->cells;
    for (mm_cell cell = 0; cell < grid->cells; cell++)
        if (is_bare_post(map, mm_grid_locate(grid, cell)))
            *(mm_flood_label(&flood, cell) ? has_rooms : &outlined) = true;
    for (mm_cell cell = 0; outlined && cell < grid->cells; cell++)
        if (!mm_flood_label(&flood, cell))
            mm_bit_clear(inside, cell);
    mm_flood_free(&flood);
}

mm_maze *mm_tilemap_maze(const mm_tilemap *map, bool *has_rooms, mm_task *task)
{
    const mm_symbols *squares = &map->squares;
    const uint32_t scale = map->is_lattice ? 2 : 1;
    mm_grid grid;
    mm_maze *maze =
        mm_grid_init(&grid, &mm_square, squares->width / scale, squares->height / scale, task)
            ? mm_maze_new(&grid, task)
            : NULL;
    mm_bits *inside = maze ? mm_bits_new(task, grid.cells) : NULL;
    *has_rooms = false;
    for (mm_cell cell = 0; inside && cell < grid.cells; cell++)
        if (map->is_lattice || !map->is_wall[squares->items[cell]])
            mm_bit_set(inside, cell);
    if (inside && map->is_lattice)
        find_outline(map, maze, inside, has_rooms, task);
    if (inside && mm_bits_count(inside, grid.cells) == 0)
        (void)mm_fail(task, "its walls enclose no cell");
    if (!inside || !mm_ok(task)) {
        free(inside);
    } else {
        open_passages(map, maze, inside, task);
        if (mm_maze_set_outline(maze, inside, task) && mm_ok(task))
            return maze;
    }
    mm_maze_free(maze);
    return NULL;
}
