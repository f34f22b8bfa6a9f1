/* A maze's walls as a network of its grid's corners. */
#include "network.h"

static void corner_hub(const mm_network *network, mm_node corner, mm_hub *hub)
{
    const mm_maze *maze = network->maze;
    mm_corner_side sides[MM_WAYS];
    const unsigned count =
        maze->grid.kind->lattice.sides(&maze->grid, (mm_spot){corner.row, corner.col}, sides);
    unsigned arms = 0;
    for (const mm_corner_side *side = sides; side < sides + count; side++) {
        hub->arms[arms] = (mm_arm){{side->to.row, side->to.col, 0}, side->way};
        arms +=
            mm_maze_has_wall(maze, side->cell, side->side); /* a branch would be guessed wrongly */
    }
    hub->count = arms;
}

/* The fast path for squares: away from any border, each wall is one bit. */
static void square_hub(const mm_network *network, mm_node corner, mm_hub *hub)
{
    const mm_maze *maze = network->maze;
    if (corner.row < 1 || corner.col < 1 || corner.row >= network->rows - 1 ||
        corner.col >= network->cols - 1) {
        corner_hub(network, corner, hub);
        return;
    }
    const size_t cols = maze->grid.cols;
    const size_t above_left = (size_t)(corner.row - 1) * cols + (size_t)corner.col - 1;
    const size_t edges[] = {2 * (above_left + 1) + MM_SOUTH, 2 * (above_left + cols) + MM_EAST,
                            2 * above_left + MM_SOUTH, 2 * above_left + MM_EAST};
    const mm_arm arms[] = {{{corner.row, corner.col + 1, 0}, 0},
                           {{corner.row + 1, corner.col, 0}, 1},
                           {{corner.row, corner.col - 1, 0}, 4},
                           {{corner.row - 1, corner.col, 0}, 5}};
    unsigned count = 0;
#pragma GCC unroll 4
    for (unsigned side = 0; side < 4; side++) {
        hub->arms[count] = arms[side];
        count += !mm_bit(maze->open, edges[side]);
    }
    hub->count = count;
}

static mm_point corner_place(const mm_network *network, mm_node corner)
{
    const mm_grid *grid = &network->maze->grid;
    return grid->kind->lattice.point(grid, (mm_spot){corner.row, corner.col});
}

static int32_t ring_corners(const mm_network *network, int32_t row)
{
    const mm_grid *grid = &network->maze->grid;
    return (int32_t)mm_grid_row_length(grid, MM_MIN((uint32_t)row, grid->rows - 1));
}

mm_network mm_wall_network(const mm_maze *maze)
{
    static const mm_network_kind general = {corner_hub, corner_place, ring_corners, 0};
    static const mm_network_kind squares = {.hub = square_hub, .place = corner_place};
    const mm_grid *grid = &maze->grid;
    const mm_corner_lattice *lattice = &grid->kind->lattice;
    return (mm_network){.kind = grid->kind == &mm_square && !maze->inside ? &squares : &general,
                        .maze = maze,
                        .rows = (int32_t)grid->rows * lattice->per_cell.row + lattice->extra.row,
                        .cols = (int32_t)grid->cols * lattice->per_cell.col + lattice->extra.col,
                        .pitch = lattice->pitch,
                        .longest_arm = lattice->longest_side,
                        .always_turns = lattice->always_turns};
}
