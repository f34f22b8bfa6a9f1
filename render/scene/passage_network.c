/* A set of passages as a network of centres. */
#include "network.h"

static mm_node node_at(mm_spot spot)
{
    return (mm_node){spot.row, spot.col, 0};
}

static mm_node stub_of(mm_node node, unsigned way)
{
    return (mm_node){node.row, node.col, way + 1};
}

/* Grids with equal rows: a node for each cell. */

enum { NO_SIDE = MM_MAX_SIDES };

static unsigned side_of_way(const mm_grid_kind *kind, mm_spot spot, unsigned way)
{
    static const uint8_t square[] = {MM_EAST, MM_SOUTH, NO_SIDE, MM_WEST, MM_NORTH, NO_SIDE};
    static const uint8_t triangle[2][MM_WAYS] = {{NO_SIDE, 0, NO_SIDE, 2, NO_SIDE, 1},
                                                 {0, NO_SIDE, 1, NO_SIDE, 2, NO_SIDE}};
    if (kind->sides == MM_WAYS)
        return way;
    return kind->sides == 4 ? square[way] : triangle[mm_triangle_points_up(spot)][way];
}

/* Most cells are off a route, which the squares' four bits show at once. */
static bool is_bare_square(const mm_network *network, mm_cell cell)
{
    const mm_maze *maze = network->maze;
    const size_t cols = maze->grid.cols;
    const size_t east = 2 * (size_t)cell;
    return maze->grid.kind == &mm_square && cell >= cols && cell != maze->start.cell &&
           cell != maze->finish.cell && !mm_bit(network->edges, east) &&
           !mm_bit(network->edges, east + 1) && !mm_bit(network->edges, east - 2) &&
           !mm_bit(network->edges, east - 2 * cols + 1);
}

static void lattice_hub(const mm_network *network, mm_node node, mm_hub *hub)
{
    const mm_maze *maze = network->maze;
    const mm_spot spot = {node.row, node.col};
    const mm_cell cell = mm_grid_cell(&maze->grid, spot);
    if (!mm_maze_has(maze, cell) || is_bare_square(network, cell))
        return;
    for (unsigned way = 0; way < MM_WAYS; way++) {
        const unsigned side = side_of_way(maze->grid.kind, spot, way);
        if (side == NO_SIDE)
            continue;
        const mm_link link = mm_maze_link(maze, spot, side);
        if (link.cell == MM_NONE) {
            if (mm_maze_is_gap(maze, cell, side))
                mm_hub_add(hub, stub_of(node, way), way);
        } else if (mm_bit(network->edges, link.edge)) {
            if (!maze->tunnel || !mm_bit(maze->tunnel, link.edge))
                mm_hub_add(hub, node_at(link.to), way);
            else if (!mm_maze_is_crossing(maze, cell))
                mm_hub_add(hub, stub_of(node, way), way);
        }
    }
}

static mm_point lattice_place(const mm_network *network, mm_node node)
{
    const mm_grid *grid = &network->maze->grid;
    const mm_spot spot = {node.row, node.col};
    const mm_point center = mm_point_at(grid->kind->center(grid, spot));
    if (!node.stub)
        return center;
    const mm_link link =
        mm_maze_link(network->maze, spot, side_of_way(grid->kind, spot, node.stub - 1));
    return mm_offset(center, mm_minus(mm_point_at(grid->kind->center(grid, link.to)), center),
                     link.cell == MM_NONE ? network->mouth : network->portal);
}

/* Rings. So that every arm is a radius or an arc, a cell with two cells outside it has three nodes:
 * its centre, and one under each of those. */

enum { CLOCKWISE_WAY, INWARD_WAY, ANTICLOCKWISE_WAY = 3, OUTWARD_WAY };

static int32_t nodes_per_cell(const mm_grid *grid, int32_t row)
{
    const uint32_t ring = (uint32_t)row;
    return ring > 0 && ring + 1 < grid->rows &&
                   mm_polar_ring_length(ring + 1) > mm_polar_ring_length(ring)
               ? 3
               : 1;
}

static int32_t polar_nodes(const mm_network *network, int32_t row)
{
    return (int32_t)mm_polar_ring_length((uint32_t)row) * nodes_per_cell(&network->maze->grid, row);
}

static mm_node center_node(const mm_grid *grid, mm_spot spot)
{
    const int32_t nodes = nodes_per_cell(grid, spot.row);
    return (mm_node){spot.row, spot.col * nodes + nodes / 2, 0};
}

static bool passes(const mm_network *network, mm_spot spot, unsigned side)
{
    const mm_link link = mm_grid_link(&network->maze->grid, spot, side);
    return link.cell != MM_NONE && mm_bit(network->edges, link.edge);
}

typedef struct {
    int32_t first, last;
} stretch;

/* The nodes of a cell that its passages must link, where -1 and `nodes` are its neighbours'. */
static stretch linked_nodes(const mm_network *network, mm_spot spot, int32_t nodes)
{
    const mm_maze *maze = network->maze;
    const mm_cell cell = mm_grid_cell(&maze->grid, spot);
    const int32_t middle = nodes / 2;
    const int32_t node_of_side[] = {nodes, middle, -1, 0, nodes - 1};
    stretch linked = {nodes + 1, -2};
    for (unsigned side = 0; side < MM_COUNT(node_of_side); side++)
        if (passes(network, spot, side))
            linked = (stretch){MM_MIN(linked.first, node_of_side[side]),
                               MM_MAX(linked.last, node_of_side[side])};
    if (linked.first == nodes || linked.last == -1 || cell == maze->start.cell ||
        cell == maze->finish.cell)
        linked = (stretch){MM_MIN(linked.first, middle), MM_MAX(linked.last, middle)};
    return linked;
}

static void add_inward(const mm_network *network, mm_spot spot, mm_hub *hub)
{
    const mm_grid *grid = &network->maze->grid;
    mm_node parent = center_node(grid, mm_grid_link(grid, spot, MM_INWARD).to);
    if (nodes_per_cell(grid, parent.row) > 1)
        parent.col += spot.col % 2 ? 1 : -1;
    mm_hub_add(hub, parent, INWARD_WAY);
}

static void add_outward(const mm_network *network, mm_spot spot, unsigned side, mm_hub *hub)
{
    const mm_maze *maze = network->maze;
    const mm_grid *grid = &maze->grid;
    if (passes(network, spot, side))
        mm_hub_add(hub, center_node(grid, mm_grid_link(grid, spot, side).to), OUTWARD_WAY);
    else if (mm_maze_is_gap(maze, mm_grid_cell(grid, spot), side))
        mm_hub_add(hub, stub_of(node_at(spot), OUTWARD_WAY), OUTWARD_WAY);
}

static void polar_hub(const mm_network *network, mm_node node, mm_hub *hub)
{
    const int32_t nodes = nodes_per_cell(&network->maze->grid, node.row);
    const mm_spot spot = {node.row, node.col / nodes};
    if (node.row == 0) {
        for (unsigned side = 0; side < MM_MAX_SIDES; side++)
            add_outward(network, spot, side, hub);
        return;
    }
    const int32_t around = polar_nodes(network, node.row);
    const int32_t within = node.col % nodes;
    const stretch linked = linked_nodes(network, spot, nodes);
    if (linked.first <= within && within < linked.last)
        mm_hub_add(hub, (mm_node){node.row, (node.col + 1) % around, 0}, CLOCKWISE_WAY);
    if (within == nodes / 2 && passes(network, spot, MM_INWARD))
        add_inward(network, spot, hub);
    if (linked.first < within && within <= linked.last)
        mm_hub_add(hub, (mm_node){node.row, (node.col + around - 1) % around, 0},
                   ANTICLOCKWISE_WAY);
    if (within != 1)
        add_outward(network, spot, within == 0 ? MM_OUTWARD : MM_OUTWARD_2, hub);
}

static mm_point polar_place(const mm_network *network, mm_node node)
{
    const mm_grid *grid = &network->maze->grid;
    if (node.row == 0)
        return mm_ring_center(grid);
    const int32_t nodes = nodes_per_cell(grid, node.row);
    const int32_t cell = node.col / nodes;
    const double along = cell + (node.col % nodes + 1.0) / (nodes + 1);
    return mm_ring_point(grid, node.row + 0.5 + (node.stub ? network->mouth : 0),
                         along / mm_polar_ring_length((uint32_t)node.row));
}

mm_network mm_passage_network(const mm_maze *maze, const mm_bits *edges, double mouth,
                              double portal)
{
    static const mm_network_kind lattice = {.hub = lattice_hub, .place = lattice_place};
    static const mm_network_kind polar = {polar_hub, polar_place, polar_nodes, 0.5};
    const mm_grid_kind *kind = maze->grid.kind;
    return (mm_network){.kind = mm_has_rings(kind) ? &polar : &lattice,
                        .maze = maze,
                        .rows = (int32_t)maze->grid.rows,
                        .cols = (int32_t)maze->grid.cols,
                        .pitch = {(double)kind->across.step / 1e6, (double)kind->down.step / 1e6},
                        .longest_arm = mm_has_rings(kind) ? 1.7 : 1,
                        .edges = edges,
                        .mouth = mouth,
                        .portal = portal};
}
