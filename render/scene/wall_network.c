/* Each grid's walls as a network of corners. A grid says only which walls lead forward from a
 * corner; those that lead back are its neighbours' forward ones. */
#include "network.h"

#define HALF_ROOT_3 0.86602540378443865

typedef bool wall_fn(const mm_maze *maze, mm_node corner, unsigned forward_way);
typedef mm_node step_fn(const mm_maze *maze, mm_node corner, unsigned way);

static inline void collect(const mm_maze *maze, mm_node corner, wall_fn *stands, step_fn *step,
                           mm_hub *hub)
{
    for (unsigned way = 0; way < MM_WAYS; way++) {
        const mm_node to = step(maze, corner, way);
        if (way < MM_FORWARD_WAYS ? stands(maze, corner, way) : stands(maze, to, mm_reverse(way)))
            mm_hub_add(hub, to, way);
    }
}

static mm_node step_by(mm_node from, const mm_spot forward[MM_FORWARD_WAYS], unsigned way)
{
    const mm_spot step = forward[way % MM_FORWARD_WAYS];
    const int32_t sign = way < MM_FORWARD_WAYS ? 1 : -1;
    return (mm_node){from.row + sign * step.row, from.col + sign * step.col, 0};
}

static mm_point place_by_pitch(const mm_network *network, mm_node corner)
{
    return (mm_point){corner.col * network->pitch.x, corner.row * network->pitch.y};
}

/* Squares: a corner is the top left of the cell with its row and column. Ways: east, south. */

static bool square_stands(const mm_maze *maze, mm_node corner, unsigned way)
{
    const unsigned side = way == 0 ? MM_NORTH : MM_WEST;
    return way < 2 && mm_maze_has_wall(maze, (mm_spot){corner.row, corner.col}, side, side ^ 2);
}

static mm_node square_step(const mm_maze *maze, mm_node corner, unsigned way)
{
    (void)maze;
    static const mm_spot steps[MM_FORWARD_WAYS] = {{0, 1}, {1, 0}};
    return step_by(corner, steps, way);
}

static void square_hub(const mm_network *network, mm_node corner, mm_hub *hub)
{
    const mm_maze *maze = network->maze;
    if (maze->inside || corner.row < 1 || corner.col < 1 || corner.row >= network->rows - 1 ||
        corner.col >= network->cols - 1) {
        collect(maze, corner, square_stands, square_step, hub);
        return;
    }
    /* Away from any border, each wall is one bit. */
    const size_t cols = maze->grid.cols;
    const size_t above_left = (size_t)(corner.row - 1) * cols + (size_t)corner.col - 1;
    const size_t edges[] = {2 * (above_left + 1) + MM_SOUTH, 2 * (above_left + cols) + MM_EAST,
                            2 * above_left + MM_SOUTH, 2 * above_left + MM_EAST};
    unsigned count = 0;
#pragma GCC unroll 4
    for (unsigned side = 0; side < 4; side++) {
        const unsigned way = side + side / 2;
        hub->arms[count] = (mm_arm){square_step(maze, corner, way), way};
        count += !mm_bit(maze->open, edges[side]);
    }
    hub->count = count;
}

/* Hexagons: a row of corners is the zigzag along the top of that row of cells, half a cell a
 * column. Ways: up to a peak, down from a peak, straight down from a valley. */

static bool is_peak(mm_node corner)
{
    return (corner.row + corner.col) & 1;
}

static bool hex_stands(const mm_maze *maze, mm_node corner, unsigned way)
{
    static const unsigned sides[] = {4, 5, 3};
    const mm_spot cell = {corner.row, (corner.col - (corner.row & 1) - is_peak(corner)) / 2};
    return is_peak(corner) == (way == 1) &&
           mm_maze_has_wall(maze, cell, sides[way], sides[way] - 3);
}

static mm_node hex_step(const mm_maze *maze, mm_node corner, unsigned way)
{
    (void)maze;
    static const mm_spot steps[] = {{0, 1}, {0, 1}, {1, 0}};
    return step_by(corner, steps, way);
}

static void hex_hub(const mm_network *network, mm_node corner, mm_hub *hub)
{
    collect(network->maze, corner, hex_stands, hex_step, hub);
}

static mm_point hex_place(const mm_network *network, mm_node corner)
{
    return mm_offset(place_by_pitch(network, corner), (mm_point){0, HALF_ROOT_3 / 3},
                     !is_peak(corner));
}

/* Triangles: every other column of a row is a corner, the top left one of the cell with its row and
 * column, which points down. Ways: east, south-east, south-west. */

static bool triangle_stands(const mm_maze *maze, mm_node corner, unsigned way)
{
    static const unsigned sides[] = {1, 0, 2};
    const mm_spot cell = {corner.row, corner.col - (way > 0)};
    return !mm_triangle_points_up((mm_spot){corner.row, corner.col}) &&
           mm_maze_has_wall(maze, cell, sides[way], 2 - sides[way]);
}

static mm_node triangle_step(const mm_maze *maze, mm_node corner, unsigned way)
{
    (void)maze;
    static const mm_spot steps[] = {{0, 2}, {1, 1}, {1, -1}};
    return step_by(corner, steps, way);
}

static void triangle_hub(const mm_network *network, mm_node corner, mm_hub *hub)
{
    collect(network->maze, corner, triangle_stands, triangle_step, hub);
}

/* Rings: a row of corners is the circle inside that ring, with one corner for each of the ring's
 * cells; the last is the rim. Ways: clockwise, inward. */

static int32_t circle_corners(const mm_maze *maze, int32_t row)
{
    return (int32_t)mm_polar_ring_length(MM_MIN((uint32_t)MM_MAX(row, 1), maze->grid.rows - 1));
}

static mm_node polar_step(const mm_maze *maze, mm_node corner, unsigned way)
{
    const int32_t corners = circle_corners(maze, corner.row);
    if (way % MM_FORWARD_WAYS == 0)
        return (mm_node){corner.row, (corner.col + (way == 0 ? 1 : corners - 1)) % corners, 0};
    const int32_t row = corner.row + (way == 1 ? -1 : 1);
    return (mm_node){row, (int32_t)((int64_t)corner.col * circle_corners(maze, row) / corners), 0};
}

static bool polar_stands(const mm_maze *maze, mm_node corner, unsigned way)
{
    const mm_grid *grid = &maze->grid;
    const int32_t rim = (int32_t)grid->rows;
    if (way > 1 || corner.row <= (int32_t)way || corner.row > rim)
        return false;
    if (way == 0 && corner.row == rim)
        return !mm_maze_is_gap(maze, mm_grid_cell(grid, (mm_spot){rim - 1, corner.col}),
                               MM_OUTWARD);
    if (way == 0)
        return !mm_bit(maze->open,
                       mm_grid_link(grid, (mm_spot){corner.row, corner.col}, MM_INWARD).edge);
    const int32_t siblings =
        circle_corners(maze, corner.row) / circle_corners(maze, corner.row - 1);
    const mm_spot within = {corner.row - 1, corner.col / siblings};
    return corner.col % siblings == 0 &&
           !mm_bit(maze->open, mm_grid_link(grid, within, MM_ANTICLOCKWISE).edge);
}

static void polar_hub(const mm_network *network, mm_node corner, mm_hub *hub)
{
    if (corner.row > 0)
        collect(network->maze, corner, polar_stands, polar_step, hub);
}

static int32_t polar_nodes(const mm_network *network, int32_t row)
{
    return circle_corners(network->maze, row);
}

static mm_point polar_place(const mm_network *network, mm_node corner)
{
    return mm_ring_point(&network->maze->grid, corner.row,
                         (double)corner.col / polar_nodes(network, corner.row));
}

mm_network mm_wall_network(const mm_maze *maze)
{
    static const mm_network_kind square = {.hub = square_hub, .place = place_by_pitch};
    static const mm_network_kind hex = {.hub = hex_hub, .place = hex_place};
    static const mm_network_kind triangle = {.hub = triangle_hub, .place = place_by_pitch};
    static const mm_network_kind polar = {polar_hub, polar_place, polar_nodes, 0};
    const int32_t rows = (int32_t)maze->grid.rows + 1;
    const int32_t cols = (int32_t)maze->grid.cols + 1;
    mm_network network = {&square, maze, rows, cols, {1, 1}, .longest_arm = 1};
    if (maze->grid.kind == &mm_hex)
        network = (mm_network){&hex, maze, rows, 2 * cols, {0.5, HALF_ROOT_3}, .longest_arm = 0.6};
    else if (maze->grid.kind == &mm_triangle)
        network =
            (mm_network){&triangle, maze, rows, cols + 1, {HALF_ROOT_3, 1.5}, .longest_arm = 1.8};
    else if (maze->grid.kind == &mm_polar)
        network = (mm_network){&polar, maze, rows, 0, {1, 1}, .longest_arm = 1.7};
    return network;
}
