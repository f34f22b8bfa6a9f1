#include "mesh_view.h"

static unsigned way_by(bool is_forward)
{
    return is_forward ? MM_FREE_WAY : mm_reverse(MM_FREE_WAY);
}

static void corner_hub(const mm_network *network, mm_node node, mm_hub *hub)
{
    const mm_mesh_view *view = network->view;
    const uint32_t point = (uint32_t)node.col;
    const uint32_t count =
        mm_has_branch(view, point) && !node.row ? 2 : MM_MIN(mm_walls_at(view, point), MM_WAYS);
    for (uint32_t i = node.row ? 2 : 0; i < count; i++) {
        const uint32_t other = view->neighbors[view->starts[point] + i];
        mm_hub_add(hub, mm_wall_arrival(view, point, other), way_by(other > point));
    }
    /* The border is a third arm, so two walls that meet on it are not rounded away from it. */
    if (hub->count == 2 && point < view->first_corner)
        mm_hub_add(hub, hub->arms[0].to, way_by(false));
}

static mm_point corner_place(const mm_network *network, mm_node node)
{
    return mm_corner_place(network->view, node);
}

mm_network mm_mesh_wall_network(const mm_maze *maze, const mm_mesh_view *view)
{
    static const mm_network_kind corners = {.hub = corner_hub, .place = corner_place};
    return (mm_network){.kind = &corners,
                        .maze = maze,
                        .longest_arm = view->corners.longest_arm + 1,
                        .view = view,
                        .list = &view->corners};
}

/* The nodes of the passage through a door count from 0 at its first cell. */
static mm_node passage_node(const mm_mesh *mesh, uint32_t wall, uint32_t index)
{
    const mm_mesh_wall *door = &mesh->walls[wall];
    if (index == 0 || index > door->bend_count)
        return (mm_node){0, (int32_t)door->cells[index > 0], 0};
    return (mm_node){(int32_t)index, (int32_t)wall, 0};
}

static void cell_hub(const mm_network *network, mm_cell index, mm_hub *hub)
{
    const mm_mesh *mesh = mm_mesh_of(&network->maze->grid);
    const mm_mesh_cell *cell = &mesh->cells[index];
    for (const mm_side *side = cell->shape.sides; side < cell->shape.sides + cell->shape.side_count;
         side++) {
        const uint32_t wall = cell->doors[side->number];
        if (wall == MM_NONE) {
            if (mm_network_has_gap(network, index, side->number))
                mm_hub_add(hub, (mm_node){0, (int32_t)index, MM_FREE_WAY + 1}, MM_FREE_WAY);
        } else if (mm_bit(network->edges, mesh->walls[wall].edge)) {
            const bool is_first = mesh->walls[wall].cells[0] == index;
            mm_hub_add(hub, passage_node(mesh, wall, is_first ? 1 : mesh->walls[wall].bend_count),
                       way_by(is_first));
        }
    }
}

static void junction_hub(const mm_network *network, mm_node node, mm_hub *hub)
{
    const mm_mesh *mesh = mm_mesh_of(&network->maze->grid);
    if (node.row == 0) {
        cell_hub(network, (mm_cell)node.col, hub);
    } else if (mm_bit(network->edges, mesh->walls[node.col].edge)) {
        mm_hub_add(hub, passage_node(mesh, (uint32_t)node.col, (uint32_t)node.row + 1),
                   way_by(true));
        mm_hub_add(hub, passage_node(mesh, (uint32_t)node.col, (uint32_t)node.row - 1),
                   way_by(false));
    }
}

static mm_point junction_place(const mm_network *network, mm_node node)
{
    const mm_mesh *mesh = mm_mesh_of(&network->maze->grid);
    if (node.row > 0)
        return mm_point_at(mm_passage_place(mesh, &mesh->walls[node.col], (size_t)node.row));
    const mm_point center = mm_point_at(mesh->cells[node.col].center);
    if (!node.stub)
        return center;
    const mm_point mouth = mm_point_at(mesh->cells[node.col].gap.mouth);
    return mm_offset(center, mm_heading(center, mouth),
                     fmax(mm_distance(center, mouth) - network->mouth, MM_SHORTEST_STUB));
}

mm_network mm_mesh_passage_network(const mm_maze *maze, const mm_mesh_view *view,
                                   const mm_bits *edges, double mouth)
{
    static const mm_network_kind junctions = {.hub = junction_hub, .place = junction_place};
    return (mm_network){.kind = &junctions,
                        .maze = maze,
                        .longest_arm = view->junctions.longest_arm + 0.4,
                        .view = view,
                        .list = &view->junctions,
                        .edges = edges,
                        .mouth = mouth};
}
