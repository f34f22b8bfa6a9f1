/* A set of passages as a network of the cells' junctions. A node's column counts junctions. */
#include "network.h"

typedef struct {
    mm_spot spot;
    const mm_cell_shape *shape;
    unsigned index;
} junction;

static junction junction_at(const mm_grid *grid, mm_node node)
{
    const mm_cell_shape *shape = grid->kind->shape(grid, (mm_spot){node.row, node.col});
    const int32_t count = (int32_t)shape->junctions;
    if (count == 1)
        return (junction){{node.row, node.col}, shape, 0};
    return (junction){{node.row, node.col / count}, shape, (unsigned)(node.col % count)};
}

/* Where a passage arrives in the cell that it leads to. */
static mm_node arrival(const mm_grid *grid, mm_link link)
{
    const mm_cell_shape *shape = mm_has_rings(grid->kind) ? grid->kind->shape(grid, link.to) : NULL;
    if (!shape || shape->junctions == 1)
        return (mm_node){link.to.row, link.to.col, 0};
    const mm_side *side = shape->sides;
    while (mm_grid_link(grid, link.to, side->number).edge != link.edge)
        side++;
    return (mm_node){link.to.row, link.to.col * (int32_t)shape->junctions + side->junction, 0};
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

static bool passes(const mm_network *network, mm_spot spot, unsigned side)
{
    const mm_link link = mm_maze_link(network->maze, spot, side);
    return link.cell != MM_NONE && mm_bit(network->edges, link.edge);
}

typedef struct {
    unsigned first, last;
} stretch;

/* The junctions of a cell that its passages must link. An end, and a passage that comes in along
 * the row and stops, reach the middle. */
static stretch linked_junctions(const mm_network *network, junction at, mm_cell cell)
{
    stretch linked = {at.shape->junctions, 0};
    unsigned count = 0;
    bool along_row = false;
    for (const mm_side *side = at.shape->sides; side < at.shape->sides + at.shape->side_count;
         side++) {
        if (!passes(network, at.spot, side->number))
            continue;
        linked =
            (stretch){MM_MIN(linked.first, side->junction), MM_MAX(linked.last, side->junction)};
        along_row = side->way % MM_FORWARD_WAYS == 0;
        count++;
    }
    const unsigned middle = at.shape->junctions / 2;
    if ((count == 1 && along_row) || mm_maze_is_end(network->maze, cell))
        return (stretch){MM_MIN(linked.first, middle), MM_MAX(linked.last, middle)};
    return linked;
}

static void add_passage(const mm_network *network, mm_node node, mm_spot spot, mm_cell cell,
                        mm_side side, mm_hub *hub)
{
    const mm_maze *maze = network->maze;
    const mm_node stub = {node.row, node.col, side.way + 1U};
    const mm_link link = mm_maze_link(maze, spot, side.number);
    if (link.cell == MM_NONE) {
        if (mm_network_has_gap(network, cell, side.number))
            mm_hub_add(hub, stub, side.way);
    } else if (mm_bit(network->edges, link.edge)) {
        if (!maze->tunnel || !mm_bit(maze->tunnel, link.edge))
            mm_hub_add(hub, arrival(&maze->grid, link), side.way);
        else if (!mm_maze_is_crossing(maze, cell))
            mm_hub_add(hub, stub, side.way);
    }
}

/* The sides at either end of a row of junctions also stand for the lines between those, so that all
 * the arms come in clockwise order. */
static void junction_hub(const mm_network *network, mm_node node, mm_hub *hub)
{
    const junction at = junction_at(&network->maze->grid, node);
    const mm_cell cell = mm_grid_cell(&network->maze->grid, at.spot);
    if (!mm_maze_has(network->maze, cell) || is_bare_square(network, cell))
        return;
    const stretch linked =
        at.shape->junctions > 1 ? linked_junctions(network, at, cell) : (stretch){0, 0};
    for (const mm_side *side = at.shape->sides; side < at.shape->sides + at.shape->side_count;
         side++) {
        if (side->junction == at.index)
            add_passage(network, node, at.spot, cell, *side, hub);
        else if (side->way == 0 && linked.first <= at.index && at.index < linked.last)
            mm_hub_add(hub, (mm_node){node.row, node.col + 1, 0}, side->way);
        else if (side->way == mm_reverse(0) && linked.first < at.index && at.index <= linked.last)
            mm_hub_add(hub, (mm_node){node.row, node.col - 1, 0}, side->way);
    }
}

static mm_point junction_place(const mm_network *network, mm_node node)
{
    const mm_grid *grid = &network->maze->grid;
    if (!node.stub && !mm_has_rings(grid->kind))
        return mm_center_point(grid, (mm_spot){node.row, node.col});
    const junction at = junction_at(grid, node);
    const mm_point point = mm_has_rings(grid->kind)
                               ? grid->kind->rings->junction(grid, at.spot, at.index)
                               : mm_center_point(grid, at.spot);
    if (!node.stub)
        return point;
    const mm_side *side = at.shape->sides;
    while (side->way + 1U != node.stub)
        side++;
    const mm_link link = mm_maze_link(network->maze, at.spot, side->number);
    return mm_offset(point,
                     mm_heading(mm_center_point(grid, at.spot), mm_center_point(grid, link.to)),
                     link.cell == MM_NONE ? fmax(at.shape->room - network->mouth, MM_SHORTEST_STUB)
                                          : network->portal);
}

static int32_t ring_junctions(const mm_network *network, int32_t row)
{
    const mm_grid *grid = &network->maze->grid;
    return (int32_t)(mm_grid_row_length(grid, (uint32_t)row) *
                     grid->kind->shape(grid, (mm_spot){row, 0})->junctions);
}

mm_network mm_passage_network(const mm_maze *maze, const mm_bits *edges, double mouth,
                              double portal)
{
    static const mm_network_kind junctions = {junction_hub, junction_place, ring_junctions, 0.5};
    const mm_grid_kind *kind = maze->grid.kind;
    return (mm_network){.kind = &junctions,
                        .maze = maze,
                        .rows = (int32_t)maze->grid.rows,
                        .cols = (int32_t)maze->grid.cols,
                        .pitch = {(double)kind->across.step / 1e6, (double)kind->down.step / 1e6},
                        .longest_arm = kind->longest_passage,
                        .edges = edges,
                        .mouth = mouth,
                        .portal = portal};
}
